package club

import (
	"context"
	"math"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
)

// PageSize is the most rows on a page of a leaderboard.
const PageSize = 10

// Board asks for one page of a leaderboard.
type Board struct {
	Game string
	// Party is set for wins, Mode for high scores, and neither for ratings.
	Party bool
	Mode  match.Mode
	// Edition is which of the game's rules the high scores are from.
	Edition int
	// Season is 0 for the current one.
	Season int
	// Page counts from 1. One that is out of range stands for the nearest.
	Page int
}

// Page is part of a leaderboard.
type Page struct {
	Season Season
	Number int
	More   bool
	Rows   []Row
}

// Row is a member's place on a leaderboard.
type Row struct {
	Rank   int
	Member ids.Member
	// Played counts a member's parties.
	Played int
	// Points is a rating or a score.
	Points              int
	Provisional         bool
	Wins, Losses, Draws int
}

// Leaderboard returns a page of ratings, high scores or wins, best first.
func (c *Club) Leaderboard(ctx context.Context, guild ids.Guild, board Board) (Page, error) {
	reader := c.db.Reader()
	season, err := findSeason(ctx, reader, guild, board.Season)
	if err != nil {
		return Page{}, err
	}
	table := table{reader, store.Ladder{Guild: guild, Season: season.Number, Game: board.Game, Edition: board.Edition}, board.Mode, board.Party}
	number := min(max(board.Page, 1), math.MaxInt32/PageSize)
	rows, err := table.from(ctx, number)
	if err == nil && len(rows) == 0 && number > 1 {
		if number, err = table.lastPage(ctx); err == nil {
			rows, err = table.from(ctx, number)
		}
	}
	if err == nil && len(rows) > 0 && !board.Party { // Wins are ranked as they are counted.
		err = table.shareRanks(ctx, rows)
	}
	return Page{Season: season, Number: number, More: len(rows) > PageSize, Rows: rows[:min(len(rows), PageSize)]}, err
}

// A table is a whole leaderboard.
type table struct {
	db     *store.Store
	ladder store.Ladder
	mode   match.Mode
	party  bool
}

// from returns a page's rows, and the next row if there is one.
func (t table) from(ctx context.Context, page int) (rows []Row, err error) {
	skip := (page - 1) * PageSize
	if t.party {
		winners, err := t.db.Parties().Top(ctx, t.ladder, skip, PageSize+1)
		for _, winner := range winners {
			rows = append(rows, Row{Rank: winner.Rank, Member: winner.Member, Wins: winner.Wins, Played: winner.Played})
		}
		return rows, err
	}
	if t.mode != "" {
		scores, err := t.db.HighScores().Top(ctx, t.ladder, t.mode, skip, PageSize+1)
		for i, best := range scores {
			rows = append(rows, Row{Rank: skip + i + 1, Member: best.Member, Points: best.Score})
		}
		return rows, err
	}
	standings, err := t.db.Standings().Top(ctx, t.ladder, skip, PageSize+1)
	for i, standing := range standings {
		rating := ratingOf(standing)
		rows = append(rows, Row{
			Rank: skip + i + 1, Member: standing.Member, Points: rating.Whole(), Provisional: rating.Provisional(),
			Wins: standing.Wins, Losses: standing.Losses, Draws: standing.Draws,
		})
	}
	return rows, err
}

// shareRanks gives equal points the same rank, as a season's podium will. A tie may have begun on an earlier page.
func (t table) shareRanks(ctx context.Context, rows []Row) (err error) {
	var ahead int
	if t.mode != "" {
		ahead, err = t.db.HighScores().Ahead(ctx, t.ladder, t.mode, rows[0].Points)
	} else {
		ahead, err = t.db.Standings().Ahead(ctx, t.ladder, rows[0].Points)
	}
	rows[0].Rank = ahead + 1
	for i := 1; i < len(rows); i++ {
		if rows[i].Points == rows[i-1].Points {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return err
}

func (t table) lastPage(ctx context.Context) (page int, err error) {
	var rows int
	switch {
	case t.party:
		rows, err = t.db.Parties().Count(ctx, t.ladder)
	case t.mode != "":
		rows, err = t.db.HighScores().Count(ctx, t.ladder, t.mode)
	default:
		rows, err = t.db.Standings().Count(ctx, t.ladder)
	}
	paging, _ := nearestPage(1, rows, PageSize)
	return paging.Last, err
}

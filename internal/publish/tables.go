package publish

import (
	"context"

	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/store"
)

func (g *gatherer) addTables(ctx context.Context) error {
	contests, err := g.db.TablesIn(ctx, g.guild, g.Season.Number)
	if err != nil {
		return err
	}
	for _, contest := range contests {
		table, err := g.table(ctx, contest)
		if err != nil {
			return err
		}
		if len(table.Rows) > 0 {
			g.Tables = append(g.Tables, table)
		}
	}
	return nil
}

// table turns the pages of /leaderboard, so that the two cannot disagree.
func (g *gatherer) table(ctx context.Context, contest store.Contest) (Table, error) {
	table := Table{Board: boardOf(contest), More: true}
	board := club.Board{Game: contest.Game, Party: table.Kind == Wins, Mode: contest.Mode, Edition: contest.Edition, Season: contest.Season}
	for board.Page = 1; table.More && len(table.Rows) < mostRows; board.Page++ {
		page, err := g.club.Leaderboard(ctx, g.guild, board)
		if err != nil {
			return Table{}, err
		}
		for _, line := range page.Rows {
			row := g.row(table.Kind, line)
			if table.Kind == Ratings && len(table.Rows) < chartedLeaders {
				if row.History, err = club.RatingHistory(ctx, g.db, contest.Ladder, line.Member, chartedRatings); err != nil {
					return Table{}, err
				}
			}
			table.Rows = append(table.Rows, row)
		}
		table.More = page.More
	}
	return table, nil
}

func (g *gatherer) row(kind Kind, line club.Row) Row {
	row := Row{Place: g.roster.place(line.Rank, line.Member), Value: line.Points, Provisional: line.Provisional}
	if kind == Ratings {
		row.Record = &Record{Wins: line.Wins, Losses: line.Losses, Draws: line.Draws}
	}
	if kind == Wins {
		row.Value, row.Parties = line.Wins, line.Played
	}
	return row
}

func boardOf(contest store.Contest) Board {
	switch contest.Measure {
	case store.ByWins:
		return Board{Game: contest.Game, Kind: Wins}
	case store.ByScore:
		return Board{Game: contest.Game, Kind: Scores, Mode: string(contest.Mode), Edition: contest.Edition + 1}
	default:
		return Board{Game: contest.Game, Kind: Ratings}
	}
}

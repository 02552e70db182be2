package club

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
)

// Score is what a run scored, and under which edition of its game's rules.
type Score struct{ Points, Edition int }

// Record sets the Verdict of a match that has just ended and stores all that
// follows from it. Call it in the transaction that saves the match, before the
// save. A match that was recorded already is store.ErrConflict.
func Record(ctx context.Context, tx *store.Store, m *match.Record, score Score, at time.Time) error {
	m.Verdict = match.Verdict{}
	if !hasResult(m) {
		return tx.DailyRuns().GiveBack(ctx, m.ID)
	}
	if m.Guild == "" {
		if m.Rules.Mode == "" {
			m.Verdict.Unrated = match.OutsideServer
		}
		return nil
	}
	club, result, err := nextResult(ctx, tx, m, at)
	if err != nil {
		return err
	}
	result = withPlayers(result, m, score)
	switch {
	case result.Mode != "":
		result.Verdict, err = recordRun(ctx, tx, result)
	case result.Level != "":
		result.Verdict.Unrated = match.AgainstComputer
	case lostUnawares(m):
		result.Verdict.Unrated = match.LoserNeverMoved
	default:
		hash := limitHash(club, result.Day, result.Game, result.Members[0], result.Members[1])
		if result.RatedBeforeErasure, err = tx.Limits().Used(ctx, hash); err == nil {
			result.Verdict, err = recordDuel(ctx, tx, result)
		}
	}
	if err != nil {
		return err
	}
	m.Verdict = result.Verdict
	return tx.Results().Add(ctx, result)
}

// hasResult is true of a duel that was decided or drawn, and of a run that its player could see.
// A tournament's tie-break, and a match that it settled away from the board, count only there.
func hasResult(m *match.Record) bool {
	switch {
	case m.Fixture.TieBreak, m.Ending == match.CalledOff, m.Ending == match.Unplayable:
		return false
	case m.Rules.Mode != "":
		return m.Ending != match.Abandoned || !m.Screen.NeverPosted()
	default:
		return m.Ending == match.PlayedOut || m.Winner != ""
	}
}

// lostUnawares is true of a duel whose loser never moved, and so may never have been there.
func lostUnawares(m *match.Record) bool {
	for seat, player := range m.Players {
		if m.Ending != match.PlayedOut && player.Member != m.Winner {
			return !player.Expected && !m.HasMoved(games.Seat(seat))
		}
	}
	return false
}

// MaxPauses is how often a live run may be paused and still count as live.
// With more time to think, it counts as played in steps.
const MaxPauses = 3

// CountedMode is the mode in whose tables a run counts.
func CountedMode(m *match.Record) match.Mode {
	if m.Pauses > MaxPauses {
		return match.Step
	}
	return m.Rules.Mode
}

// nextResult gives a match its place in its club's history.
func nextResult(ctx context.Context, tx *store.Store, m *match.Record, at time.Time) (store.Club, store.Result, error) {
	club, err := establish(ctx, tx, m.Guild)
	if err != nil {
		return club, store.Result{}, err
	}
	if at, err = inZone(at, club.Zone); err != nil {
		return club, store.Result{}, err
	}
	number, err := tx.Results().NextNumber(ctx, m.Guild)
	return club, store.Result{
		Ladder: store.Ladder{Guild: m.Guild, Season: club.Season, Game: m.Rules.Game},
		Number: number, Match: m.ID, Message: m.Screen.Message,
		Day: at.Format(time.DateOnly), FinishedAt: at, Ending: m.Ending, CountsAbsence: true,
	}, err
}

// withPlayers adds who played a duel or a run, and how they did.
func withPlayers(result store.Result, m *match.Record, score Score) store.Result {
	result.Mode, result.Level = CountedMode(m), m.Rules.Level
	result.Members = [2]ids.Member{m.Member(games.First), m.Member(games.Second)}
	switch {
	case result.Mode != "":
		result.Members, result.Score = [2]ids.Member{m.Players[m.Opener].Member}, score.Points
		result.Edition = score.Edition
	case m.Winner == "":
		result.Outcome = store.Drawn
	case m.Winner == result.Members[games.First]:
		result.Outcome = store.FirstWon
	default:
		result.Outcome = store.SecondWon
	}
	if result.Level != "" {
		result.Members[m.Opener.Other()] = ""
	}
	return result
}

func recordRun(ctx context.Context, tx *store.Store, result store.Result) (match.Verdict, error) {
	best, err := tx.HighScores().Get(ctx, result.Ladder, result.Mode, result.Members[0])
	if err != nil {
		return match.Verdict{}, err
	}
	verdict := judgeRun(result, &best)
	if !verdict.PersonalBest {
		return verdict, nil
	}
	return verdict, tx.HighScores().Save(ctx, best)
}

func recordDuel(ctx context.Context, tx *store.Store, result store.Result) (verdict match.Verdict, err error) {
	var sides [2]side
	for seat, member := range result.Members {
		if sides[seat].standing, err = tx.Standings().Get(ctx, result.Ladder, member); err != nil {
			return verdict, err
		}
		if sides[seat].rivalry, err = tx.Rivalries().Get(ctx, result.Ladder, member, result.Members[1-seat]); err != nil {
			return verdict, err
		}
	}
	verdict = judgeDuel(result, &sides)
	return verdict, saveSides(ctx, tx, sides)
}

func saveSides(ctx context.Context, tx *store.Store, sides [2]side) error {
	for _, side := range sides {
		if err := tx.Standings().Save(ctx, side.standing); err != nil {
			return err
		}
		if err := tx.Rivalries().Save(ctx, side.rivalry); err != nil {
			return err
		}
	}
	return nil
}

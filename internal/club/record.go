package club

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// Record sets the Verdict of a match that has just ended and stores all that
// follows from it. Call it in the transaction that saves the match, before the
// save. A match that was recorded already is store.ErrConflict.
func Record(ctx context.Context, tx *store.Store, match *store.Match, score int, at time.Time) error {
	match.Verdict = store.Verdict{}
	if !hasResult(match) {
		return tx.ReturnDailyRun(ctx, match.ID)
	}
	if match.Guild == "" {
		if match.Rules.Mode == "" {
			match.Verdict.Unrated = outsideServer
		}
		return nil
	}
	club, err := establish(ctx, tx, match.Guild)
	if err != nil {
		return err
	}
	local, err := inZone(at, club.Zone)
	if err != nil {
		return err
	}
	result := resultOf(match, club.Season, score, local)
	if result.Number, err = tx.NextResultNumber(ctx, match.Guild); err != nil {
		return err
	}
	switch {
	case result.Mode != "":
		result.Verdict, err = recordRun(ctx, tx, result)
	case result.Level != "":
		result.Verdict.Unrated = againstComputer
	case lostUnawares(match):
		result.Verdict.Unrated = loserNeverMoved
	default:
		hash := limitHash(club, result.Day, result.Kind, result.Members[0], result.Members[1])
		if result.RatedBeforeErasure, err = tx.UsedLimit(ctx, hash); err == nil {
			result.Verdict, err = recordDuel(ctx, tx, result)
		}
	}
	if err != nil {
		return err
	}
	match.Verdict = result.Verdict
	return tx.AddResult(ctx, result)
}

// hasResult is true of a duel that was decided or drawn, and of a run that its player could see.
// A tournament's tie-break, and a match that it settled away from the board, count only there.
func hasResult(match *store.Match) bool {
	switch {
	case match.Fixture.TieBreak, match.Ending == store.CalledOff, match.Ending == store.Unplayable:
		return false
	case match.Rules.Mode != "":
		return match.Ending != store.Abandoned || !match.NeverPosted()
	default:
		return match.Ending == store.PlayedOut || match.Winner != ""
	}
}

// lostUnawares is true of a duel whose loser never moved, and so may never have been there.
func lostUnawares(match *store.Match) bool {
	for seat, player := range match.Players {
		if match.Ending != store.PlayedOut && player.Member != match.Winner {
			return !player.Expected && !match.HasMoved(games.Seat(seat))
		}
	}
	return false
}

// MaxPauses is how often a live run may be paused and still count as live.
// With more time to think, it counts as played in steps.
const MaxPauses = 3

// CountedMode is the mode in whose tables a run counts.
func CountedMode(match *store.Match) store.Mode {
	if match.Pauses > MaxPauses {
		return store.Step
	}
	return match.Rules.Mode
}

func resultOf(match *store.Match, season, score int, at time.Time) store.Result {
	result := store.Result{
		Ladder: store.Ladder{Guild: match.Guild, Season: season, Kind: match.Rules.Kind},
		Match:  match.ID, Message: match.Screen.Message,
		Day: at.Format(time.DateOnly), FinishedAt: at,
		Mode: CountedMode(match), Level: match.Rules.Level, Ending: match.Ending,
		Members: [2]ids.Member{match.Players[games.First].Member, match.Players[games.Second].Member},
	}
	switch {
	case result.Mode != "":
		result.Members, result.Score = [2]ids.Member{match.Players[match.Challenger].Member}, score
	case match.Winner == "":
		result.Outcome = store.Drawn
	case match.Winner == result.Members[games.First]:
		result.Outcome = store.FirstWon
	default:
		result.Outcome = store.SecondWon
	}
	if result.Level != "" {
		result.Members[match.Challenger.Other()] = ""
	}
	return result
}

func recordRun(ctx context.Context, tx *store.Store, result store.Result) (store.Verdict, error) {
	best, err := tx.HighScore(ctx, result.Ladder, result.Mode, result.Members[0])
	if err != nil {
		return store.Verdict{}, err
	}
	verdict := judgeRun(result, &best)
	if !verdict.PersonalBest {
		return verdict, nil
	}
	return verdict, tx.SaveHighScore(ctx, best)
}

func recordDuel(ctx context.Context, tx *store.Store, result store.Result) (verdict store.Verdict, err error) {
	var sides [2]side
	for seat, member := range result.Members {
		if sides[seat].standing, err = tx.Standing(ctx, result.Ladder, member); err != nil {
			return verdict, err
		}
		if sides[seat].rivalry, err = tx.Rivalry(ctx, result.Ladder, member, result.Members[1-seat]); err != nil {
			return verdict, err
		}
	}
	verdict = judgeDuel(result, &sides)
	return verdict, saveSides(ctx, tx, sides)
}

func saveSides(ctx context.Context, tx *store.Store, sides [2]side) error {
	for _, side := range sides {
		if err := tx.SaveStanding(ctx, side.standing); err != nil {
			return err
		}
		if err := tx.SaveRivalry(ctx, side.rivalry); err != nil {
			return err
		}
	}
	return nil
}

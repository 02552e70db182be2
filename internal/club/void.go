package club

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
)

// Refusals of Void.
var (
	ErrNoSuchGame   = locale.Refuse("void.no-such-game")
	ErrAlreadyVoid  = locale.Refuse("void.already")
	ErrVoidUnderway = locale.Refuse("void.underway")
)

// Voided is a game that no longer counts.
type Voided struct {
	Game string
	// Members is empty for a party.
	Members []ids.Member
	// Fixture is set if it was a tournament's. The tournament keeps its result.
	Fixture match.Fixture
	// Underway is true if the tables are still being worked out without it.
	Underway bool
}

// Void leaves a game's season as if it had not been played. The game is given
// by the id of its match or of its message. A void daily run stays spent.
func (c *Club) Void(ctx context.Context, guild ids.Guild, by ids.Member, game string) (Voided, error) {
	var (
		result store.Result
		job    store.JobID
	)
	err := c.manage(ctx, guild, by, func(tx *store.Store, club *store.Club) (_ []store.Deed, err error) {
		if result, err = findToVoid(ctx, tx, guild, strings.TrimSpace(game)); err != nil {
			return nil, err
		}
		club.Rewrites++
		job, err = strikeOut(ctx, tx, result)
		return []store.Deed{{Code: store.VoidedGame, Game: result.Game, Match: result.Match}}, err
	})
	if err != nil {
		return Voided{}, err
	}
	members := slices.DeleteFunc(result.Members[:], func(member ids.Member) bool { return member == "" })
	voided := Voided{Game: result.Game, Members: members, Underway: !c.Jobs.Try(ctx, job)}
	if m, err := c.db.Matches().Get(ctx, result.Match); err == nil { // The game is void, whether or not this can be read.
		voided.Fixture = m.Fixture
	}
	return voided, nil
}

func findToVoid(ctx context.Context, tx *store.Store, guild ids.Guild, game string) (store.Result, error) {
	result, err := tx.Results().Find(ctx, guild, game)
	if errors.Is(err, store.ErrNotFound) {
		return result, ErrNoSuchGame
	}
	if err != nil || !result.Voided {
		return result, err
	}
	job, err := tx.Jobs().OfSeason(ctx, guild, result.Season)
	if job != nil {
		return result, ErrVoidUnderway
	}
	return result, cmp.Or[error](err, ErrAlreadyVoid)
}

// strikeOut marks a result as void, and returns the job that sees to all that rests on it.
func strikeOut(ctx context.Context, tx *store.Store, result store.Result) (store.JobID, error) {
	result.Voided, result.Verdict = true, match.Verdict{}
	if result.Mode == "" {
		result.Verdict.Unrated = match.Voided
	}
	if err := tx.Results().Revise(ctx, result); err != nil {
		return "", err
	}
	job, err := seasonJob(ctx, tx, result.Guild, result.Season)
	if err != nil {
		return "", err
	}
	if !standsAlone(result) {
		job.Voids = append(job.Voids, result.Match)
	}
	return job.ID, tx.Jobs().Save(ctx, job)
}

// standsAlone is true if no rating or high score rests on a result.
func standsAlone(result store.Result) bool {
	return result.Level != "" || result.Outcome == store.Party
}

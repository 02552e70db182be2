package tournaments

import (
	"context"
	"slices"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/matches"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

// tieBreakGame favours neither seat, and cannot be played for a draw.
const tieBreakGame = "rps-duel"

// An arrangement makes a channel's matches agree with its tournament, in one
// transaction. Only a match that has to change is replayed.
type arrangement struct {
	tx    *store.Store
	batch *matches.Batch
	games arcade.List
	t     *tournament.Record
}

func (a arrangement) arrange(ctx context.Context) error {
	live, err := a.tx.Matches().ArrangedIn(ctx, a.t)
	if err != nil {
		return err
	}
	for _, id := range live {
		if err := a.follow(ctx, id); err != nil {
			return err
		}
	}
	for _, table := range a.t.Pending() {
		if a.t.Phase == tournament.Running && !slices.Contains(live, a.t.MatchID(table)) {
			if err := a.open(ctx, table); err != nil {
				return err
			}
		}
	}
	if a.t.IsLeague() {
		return nil // It stops no other game's clock, and must not restart one that a tournament has stopped.
	}
	return a.resumeOtherGames(ctx)
}

// alter changes a match that this transaction has read, and so holds.
func (a arrangement) alter(ctx context.Context, id ids.Match, change func(*match.Match, time.Time)) error {
	return a.batch.Edit(ctx, id, func(m *match.Match) error {
		change(m, clock.Now())
		m.Screen.Change(clock.Now())
		return nil
	})
}

// follow makes a match do as its tournament does.
func (a arrangement) follow(ctx context.Context, id ids.Match) error {
	m, err := a.tx.Matches().Get(ctx, id)
	if err != nil {
		return err
	}
	if a.t.Agrees(m) {
		return nil
	}
	return a.alter(ctx, id, a.t.Impose)
}

// open starts a table's match, and stops the clocks of its players' other games in the channel.
func (a arrangement) open(ctx context.Context, table tournament.Table) error {
	rules, err := a.rulesAt(table)
	if err != nil {
		return err
	}
	m, err := match.Arrange(a.t.MatchAt(table, rules, clock.Now()), a.games, clock.Now())
	if err != nil {
		return err
	}
	if err := a.batch.Create(ctx, m); err != nil {
		return err
	}
	for _, member := range m.Members() {
		live, err := a.tx.Matches().AllOf(ctx, a.t.Channel, member)
		for _, other := range live {
			if err == nil && other.ID != m.ID && other.Phase == match.Playing {
				err = a.setAside(ctx, other)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// rulesAt has a tie-break played at the tournament's own game if the host does not offer the usual one.
func (a arrangement) rulesAt(table tournament.Table) (rules match.Rules, err error) {
	rules = a.t.Rules
	if game := a.games.Find(tieBreakGame); table.TieBreak && game != nil {
		rules, err = match.NewRules(game, game.UsualSetup())
		rules.Clock = a.t.Rules.Clock
	}
	rules.Seed = matches.NewSeed()
	return rules, err
}

func (a arrangement) setAside(ctx context.Context, other *match.Record) error {
	if waits, err := a.waits(ctx, other); err != nil || !waits {
		return err
	}
	return a.alter(ctx, other.ID, (*match.Match).StopClock)
}

// resumeOtherGames restarts the clocks of the entrants' games that need wait no longer.
// A run stays paused until its player steers.
func (a arrangement) resumeOtherGames(ctx context.Context) error {
	paused, err := a.tx.Matches().StoppedClocksIn(ctx, a.t.Channel)
	if err != nil {
		return err
	}
	for _, id := range paused {
		other, err := a.tx.Matches().Get(ctx, id)
		if err != nil {
			return err
		}
		waits, err := a.waits(ctx, other)
		if err == nil && !waits && slices.ContainsFunc(other.Members(), a.isSeeded) {
			err = a.alter(ctx, id, (*match.Match).RestartClock)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (a arrangement) isSeeded(member ids.Member) bool { return a.t.Seed(string(member)) > 0 }

// waits is true while a player of another game, casual or a league's, is on the clock in the tournament.
// So that no one can put off losing a duel, it does not wait for the host, for a
// slow tournament, or for one tournament after another.
func (a arrangement) waits(ctx context.Context, other *match.Record) (bool, error) {
	harmless := len(other.Members()) == 1
	called := slices.ContainsFunc(a.t.Pending(), func(table tournament.Table) bool {
		return slices.ContainsFunc(other.Members(), func(member ids.Member) bool {
			return table.Seats(string(member)) && (harmless || member != a.t.Host)
		})
	})
	switch {
	case !called || a.t.Phase != tournament.Running || a.t.IsLeague():
		return false, nil
	case harmless:
		return true, nil
	case a.t.Rules.Clock > match.SlowClock:
		return false, nil
	default:
		return a.tx.Tournaments().IsFirstSince(ctx, a.t, other.CreatedAt)
	}
}

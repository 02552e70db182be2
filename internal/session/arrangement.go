package session

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

// An arrangement makes a channel's matches agree with its tournament, in one
// transaction. Only a match that has to change is replayed.
type arrangement struct {
	manager *Manager
	tx      *store.Store
	event   *Event
	written []savedMatch
}

func (a *arrangement) arrange(ctx context.Context) error {
	live, err := a.tx.LiveFixtures(ctx, a.event.Channel)
	if err != nil {
		return err
	}
	for _, id := range live {
		if err := a.follow(ctx, id); err != nil {
			return err
		}
	}
	for _, table := range a.event.Draw.Pending() {
		if a.event.Draw.Phase == tournament.Running && !slices.Contains(live, a.event.matchID(table)) {
			if err := a.open(ctx, table); err != nil {
				return err
			}
		}
	}
	return a.resumeCasualGames(ctx)
}

// alter changes a match that this transaction has read, and so holds.
func (a *arrangement) alter(ctx context.Context, id ids.Match, change func(*Match)) error {
	saved, err := a.manager.save(ctx, a.tx, id, func(match *Match) error {
		change(match)
		wantShown(&match.Screen, false)
		return nil
	})
	a.written = append(a.written, saved)
	return err
}

// follow makes a match do as its tournament does.
func (a *arrangement) follow(ctx context.Context, id ids.Match) error {
	stored, err := a.tx.Match(ctx, id)
	if err != nil {
		return err
	}
	phase, table := a.event.verdictOn(stored)
	if phase == stored.Phase {
		return nil
	}
	return a.alter(ctx, id, func(match *Match) {
		switch phase {
		case store.Playing:
			match.restartClock()
		case store.Held:
			match.Phase, match.Deadline = store.Held, time.Time{}
		default:
			match.settle(a.event.Draw, table)
		}
	})
}

// verdictOn is the phase that the draw wants a match in, and its table if it still has one.
func (e *Event) verdictOn(match *store.Match) (store.Phase, tournament.Table) {
	at := slices.IndexFunc(e.Draw.Tables, func(table tournament.Table) bool { return table.Serial == match.Fixture.Serial })
	if at < 0 {
		return store.Finished, tournament.Table{}
	}
	switch table := e.Draw.Tables[at]; {
	case table.Result != tournament.Pending || e.Draw.Phase == tournament.Cancelled:
		return store.Finished, table
	case e.Draw.Phase == tournament.Paused && !e.Draw.Blocked:
		return store.Held, table
	default:
		return store.Playing, table
	}
}

// settle ends a match away from the board. To leave one after a move is to resign it.
func (m *Match) settle(draw *tournament.Tournament, table tournament.Table) {
	ending := store.CalledOff
	if len(m.Turns) > 0 && draw.Player(table.Opponent(table.Winner())).Exit == tournament.Left {
		ending = store.Resigned
	}
	switch table.Result {
	case tournament.FirstWon:
		m.finish(ending, m.Member(games.First))
	case tournament.SecondWon:
		m.finish(ending, m.Member(games.Second))
	default:
		m.finish(store.CalledOff, "")
	}
}

// open starts a table's match, and stops the clocks of its players' casual games.
func (a *arrangement) open(ctx context.Context, table tournament.Table) error {
	match, err := a.event.newMatch(table)
	if err == nil {
		err = a.tx.Create(ctx, match.Match)
	}
	if err != nil {
		return err
	}
	a.written = append(a.written, savedMatch{match: match})
	for _, member := range match.Members() {
		casual, err := a.tx.MatchOf(ctx, a.event.Channel, member)
		if err == nil && casual.Phase == store.Playing {
			err = a.setAside(ctx, casual)
		}
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
	}
	return nil
}

func (a *arrangement) setAside(ctx context.Context, casual *store.Match) error {
	if waits, err := a.waits(ctx, casual); err != nil || !waits {
		return err
	}
	return a.alter(ctx, casual.ID, func(match *Match) {
		if !match.ComputerToMove() {
			match.pause()
		}
	})
}

// resumeCasualGames restarts the clocks of the entrants' duels that need wait no longer.
// A run stays paused until its player steers.
func (a *arrangement) resumeCasualGames(ctx context.Context) error {
	paused, err := a.tx.PausedDuels(ctx, a.event.Channel)
	if err != nil {
		return err
	}
	for _, id := range paused {
		casual, err := a.tx.Match(ctx, id)
		if err != nil {
			return err
		}
		waits, err := a.waits(ctx, casual)
		if err == nil && !waits && slices.ContainsFunc(casual.Members(), a.isSeeded) {
			err = a.alter(ctx, id, (*Match).restartClock)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (a *arrangement) isSeeded(member ids.Member) bool {
	return a.event.Draw.Seed(string(member)) > 0
}

// waits is true while a player of a casual game is on the clock in the tournament.
// So that no one can put off losing a duel, it does not wait for the host, for a
// slow tournament, or for one tournament after another.
func (a *arrangement) waits(ctx context.Context, casual *store.Match) (bool, error) {
	event := a.event
	harmless := len(casual.Members()) == 1
	called := slices.ContainsFunc(event.Draw.Pending(), func(table tournament.Table) bool {
		return slices.ContainsFunc(casual.Members(), func(member ids.Member) bool {
			return table.Seats(string(member)) && (harmless || member != event.Host)
		})
	})
	switch {
	case !called || event.Draw.Phase != tournament.Running:
		return false, nil
	case harmless:
		return true, nil
	case event.Rules.Clock > SlowClock:
		return false, nil
	default:
		return a.tx.IsFirstSince(ctx, event.Tournament, casual.CreatedAt)
	}
}

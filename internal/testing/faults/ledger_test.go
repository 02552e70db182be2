package faults

import (
	"context"
	"errors"
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

// ledger is the database's matches and tournaments at one instant, by id.
type ledger struct {
	matches map[string]*played
	events  map[string]*event
}

// match is a stored match, with every position that it has been through.
type played struct {
	*match.Record
	kind      *arcade.Definition
	positions []games.SeriesState
}

type event struct{ *tournament.Record }

// readLedger finds all that was shown, and all that a command may have made unseen.
func (w *world) readLedger(ctx context.Context, tx *store.Store) ledger {
	var found []ids.Match
	for _, frame := range w.frames {
		found = append(found, ids.Match(subject(frame)))
	}
	for _, sent := range w.commands {
		found = append(found, ids.Match(sent))
	}
	for _, table := range w.tables {
		fixtures, err := tx.Matches().ArrangedIn(ctx, &tournament.Record{Channel: ids.Channel(table.channel.ID)})
		must(w.t, err)
		found = append(found, fixtures...)
	}
	slices.Sort(found)

	l := ledger{map[string]*played{}, map[string]*event{}}
	for _, id := range slices.Compact(found) {
		if stored, err := tx.Matches().Get(ctx, id); !errors.Is(err, store.ErrNotFound) {
			must(w.t, err)
			l.matches[string(id)] = w.replay(stored)
		} else if stored, err := tx.Tournaments().Get(ctx, ids.Tournament(id)); !errors.Is(err, store.ErrNotFound) {
			must(w.t, err)
			l.events[string(id)] = &event{stored}
		}
	}
	return l
}

func (w *world) replay(stored *match.Record) *played {
	kind := builtin.Games().Find(stored.Rules.Game)
	game, err := kind.Decode([]byte(stored.Rules.Options))
	must(w.t, err)
	state, err := games.Series{Game: game, BestOf: stored.Rules.BestOf, ReplayDraws: kind.ReplayDraws}.Start(stored.Rules.Seed)
	must(w.t, err)
	m := &played{Record: stored, kind: kind, positions: []games.SeriesState{state.(games.SeriesState)}}
	for _, turn := range stored.Turns {
		state, err = state.Play(turn.Seat, turn.Move)
		must(w.t, err)
		m.positions = append(m.positions, state.(games.SeriesState))
	}
	return m
}

func (m *played) latest() games.SeriesState { return m.positions[len(m.positions)-1] }

func (m *played) isRun() bool { return m.Rules.Mode != "" }

// decided is true of a match that was won or drawn.
func (m *played) decided() bool {
	return m.Ending == match.PlayedOut || m.Ending == match.Resigned || m.Ending == match.OutOfTime
}

// walkover is true of a match that is left out of the records, because its loser never moved.
func (m *played) walkover() bool {
	byLoser := func(turn games.Turn) bool { return m.Players[turn.Seat].Member != m.Winner }
	return !m.Verdict.Rated && !slices.ContainsFunc(m.Turns, byLoser)
}

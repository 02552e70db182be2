package faults

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/catalog"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

// ledger is the database's matches and tournaments at one instant, by id.
type ledger struct {
	matches map[string]*match
	events  map[string]*event
}

// match is a stored match, with every position that it has been through.
type match struct {
	*store.Match
	kind      *catalog.Kind
	positions []games.SeriesState
}

type event struct {
	*store.Tournament
	draw tournament.Tournament
}

// readLedger finds all that was shown, and all that a command may have made unseen.
func (w *world) readLedger(ctx context.Context, tx *store.Store) ledger {
	var ids []store.MatchID
	for _, frame := range w.frames {
		ids = append(ids, store.MatchID(subject(frame)))
	}
	for _, sent := range w.commands {
		ids = append(ids, store.MatchID(sent))
	}
	for _, table := range w.tables {
		fixtures, err := tx.LiveFixtures(ctx, store.ChannelID(table.channel.ID))
		must(w.t, err)
		ids = append(ids, fixtures...)
	}
	slices.Sort(ids)

	l := ledger{map[string]*match{}, map[string]*event{}}
	for _, id := range slices.Compact(ids) {
		if stored, err := tx.Match(ctx, id); !errors.Is(err, store.ErrNotFound) {
			must(w.t, err)
			l.matches[string(id)] = w.replay(stored)
		} else if stored, err := tx.Tournament(ctx, id); !errors.Is(err, store.ErrNotFound) {
			must(w.t, err)
			l.events[string(id)] = &event{Tournament: stored}
			must(w.t, json.Unmarshal([]byte(stored.Draw), &l.events[string(id)].draw))
		}
	}
	return l
}

func (w *world) replay(stored *store.Match) *match {
	kind, _ := catalog.Find(stored.Rules.Kind)
	game, err := kind.Decode([]byte(stored.Rules.Options))
	must(w.t, err)
	state, err := games.Series{Game: game, BestOf: stored.Rules.BestOf, ReplayDraws: kind.ReplayDraws}.Start(stored.Rules.Seed)
	must(w.t, err)
	m := &match{Match: stored, kind: kind, positions: []games.SeriesState{state.(games.SeriesState)}}
	for _, turn := range stored.Turns {
		state, err = state.Play(turn.Seat, turn.Move)
		must(w.t, err)
		m.positions = append(m.positions, state.(games.SeriesState))
	}
	return m
}

func (m *match) latest() games.SeriesState { return m.positions[len(m.positions)-1] }

func (m *match) isRun() bool { return m.Rules.Mode != "" }

// decided is true of a match that was won or drawn.
func (m *match) decided() bool {
	return m.Ending == store.PlayedOut || m.Ending == store.Resigned || m.Ending == store.OutOfTime
}

// walkover is true of a match that is left out of the records, because its loser never moved.
func (m *match) walkover() bool {
	byLoser := func(turn games.Turn) bool { return m.Players[turn.Seat].Member != m.Winner }
	return !m.Verdict.Rated && !slices.ContainsFunc(m.Turns, byLoser)
}

package faults

import (
	"fmt"
	"maps"
	"strings"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/storetest"
	"github.com/clubcade/clubcade/internal/tournament"
)

// audit holds the bot to its promises.
func (w *world) audit() {
	ctx, failedBefore := w.t.Context(), w.t.Failed()
	// The frames are collected first, so the database has no excuse for being behind them.
	inspect := func(look func(*store.Store, ledger)) {
		w.collectFrames()
		db, err := store.Open(ctx, w.auditedDatabase())
		must(w.t, err)
		defer db.Close()
		must(w.t, db.Reader().Transact(ctx, func(tx *store.Store) error {
			look(tx, w.readLedger(ctx, tx))
			return nil
		}))
	}
	inspect(func(tx *store.Store, l ledger) {
		w.checkShownIsStored(l)
		w.checkPressesCountOnce(l)
		w.checkResultsCountOnce(tx, l)
		w.checkTournamentScores(l)
	})
	if w.t.Failed() && !failedBefore {
		w.t.FailNow()
	}
	eventually(w.t, func() (complaint string) {
		inspect(func(_ *store.Store, l ledger) { complaint = w.staleMessage(l) })
		return complaint
	})
}

// auditedDatabase is a copy of SQLite's file. A bot that is killed then has to recover
// the original by itself, and the file of an older -binary can be migrated to be read.
func (w *world) auditedDatabase() string {
	if w.proxy != nil {
		return w.database
	}
	snapshot := storetest.File(w.t)
	storetest.Exec(w.t, w.database, "PRAGMA busy_timeout = 30000; VACUUM INTO '"+snapshot+"'")
	return snapshot
}

func (w *world) collectFrames() {
	for {
		select {
		case change, open := <-w.changes:
			if !open {
				w.t.Fatal("the suite fell behind with the frames")
			}
			w.frames = append(w.frames, change.Message)
		default:
			return
		}
	}
}

// messages is the last frame of each message.
func (w *world) messages() map[string]sandbox.Message {
	latest := map[string]sandbox.Message{}
	for _, frame := range w.frames {
		latest[frame.ID] = frame
	}
	return latest
}

func (w *world) checkShownIsStored(l ledger) {
	for _, frame := range w.frames {
		id := subject(frame)
		if m := l.matches[id]; id != "" && l.events[id] == nil && (m == nil || !m.passedThrough(frame)) {
			w.t.Errorf("this was shown, but the database has %v:\n%s", m, frame.Text())
		}
	}

	unconfirmed := map[ids.Member]int{}
	for _, m := range l.matches {
		for _, member := range m.Members() {
			if m.Ending == match.Resigned && member != m.Winner {
				unconfirmed[member]++
			}
		}
	}
	for _, message := range w.messages() {
		if member := ids.Member(message.PrivateTo); strings.HasPrefix(message.Content, "You resigned.") {
			if unconfirmed[member]--; unconfirmed[member] < 0 {
				w.t.Errorf("%s was told of a resignation that is not stored", member)
			}
		}
	}
}

// checkPressesCountOnce finds a press of its own for each move that a member made.
func (w *world) checkPressesCountOnce(l ledger) {
	unspent := maps.Clone(w.presses)
	for _, b := range w.blitzes {
		for _, p := range b.pressed() {
			unspent[p.press]++
		}
	}
	for id, m := range l.matches {
		action := ":play:"
		if m.kind.RealTime != nil {
			action = ":steer:"
		}
		for _, turn := range m.Turns {
			member := string(m.Players[turn.Seat].Member)
			if m.IsComputer(turn.Seat) || turn.Move == games.Wait {
				continue
			}
			cause := press{member, id + action + string(turn.Move)}
			if unspent[cause]--; unspent[cause] < 0 {
				w.t.Errorf("%s was played more often than it was pressed in %v", turn.Move, m)
			}
		}
	}
}

// staleMessage describes a message that does not show the stored state, if there is one.
func (w *world) staleMessage(l ledger) string {
	showing, podiums := map[string]int{}, 0
	for _, message := range w.messages() {
		podiums += strings.Count(message.Content, "**Podium")
		id := subject(message)
		showing[id]++
		m, e := l.matches[id], l.events[id]
		switch {
		case id != "" && message.PrivateTo != "":
			return "only one member can see this:\n" + message.Text()
		case m != nil && !m.isOn(message):
			return fmt.Sprintf("the database has %v, but its message says:\n%s", m, message.Text())
		case e != nil && !e.isOn(message, w.members):
			return fmt.Sprintf("the database has %+v, but its message says:\n%s", e.Tournament, message.Text())
		}
	}
	for id, m := range l.matches {
		// A match whose first message never arrived has to be given up.
		if givenUp := m.Phase == match.Finished && !m.decided() && !m.deserted(); givenUp && showing[id] != 0 || !givenUp && showing[id] != 1 {
			return fmt.Sprintf("%d messages show %v", showing[id], m)
		}
	}
	for id, e := range l.events {
		if showing[id] != 1 {
			return fmt.Sprintf("%d messages show the tournament %+v", showing[id], e.Tournament)
		}
		if e.Phase == tournament.Finished {
			podiums--
		}
	}
	return unless(podiums == 0, fmt.Sprintf("the podiums are out by %+d", podiums))
}

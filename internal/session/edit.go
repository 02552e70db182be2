package session

import (
	"context"
	"errors"
	"slices"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// maxRemembered bounds the live matches kept in memory, to spare each move a
// read and a replay. The copies are only guesses: a commit checks the version.
const maxRemembered = 20_000

// load reads a match from the database, and applies any receipt not stored yet.
func (m *Manager) load(ctx context.Context, id ids.Match) (*Match, error) {
	pending := m.receipts.of(id)
	match, err := m.read(ctx, m.store, id)
	if err == nil {
		pending.applyTo(&match.Screen)
	}
	return match, err
}

func (m *Manager) read(ctx context.Context, db *store.Store, id ids.Match) (*Match, error) {
	for {
		stored, err := db.Match(ctx, id)
		if errors.Is(err, store.ErrNotFound) {
			return nil, ErrOver
		}
		if err != nil {
			return nil, err
		}
		match := rebuildStored(stored)
		if err := m.endIfUnplayable(ctx, db, match); !errors.Is(err, store.ErrConflict) {
			return match, err
		}
	}
}

// edit commits what change does to a match. If someone else commits first, it
// runs change again on their result, so of two racing moves one is refused.
func (m *Manager) edit(ctx context.Context, id ids.Match, change func(*Match) error) (*Match, error) {
	saved, err := m.save(ctx, m.store, id, change)
	if err != nil {
		return nil, err
	}
	m.committed(saved)
	return saved.match, nil
}

// A savedMatch is a match as written, and the receipt that went with it.
type savedMatch struct {
	match   *Match
	receipt *receipt
}

// save is edit for a caller with a transaction, who then calls committed.
func (m *Manager) save(ctx context.Context, db *store.Store, id ids.Match, change func(*Match) error) (savedMatch, error) {
	for match, guessed := m.remembered.Get(id); ; guessed = false {
		pending := m.receipts.of(id)
		var err error
		if guessed {
			match = match.clone()
		} else if match, err = m.read(ctx, db, id); err != nil {
			return savedMatch{}, err
		}
		wasLive := match.Phase != store.Finished
		pending.applyTo(&match.Screen)
		match.scheduleBeat()
		if err := change(match); err != nil {
			if guessed {
				continue // Only what is stored can justify a refusal.
			}
			return savedMatch{}, err
		}
		match.scheduleBeat()
		if wasLive && match.Phase == store.Finished {
			err = m.saveEnded(ctx, db, match)
		} else {
			err = db.Save(ctx, match.Match)
		}
		if !errors.Is(err, store.ErrConflict) {
			return savedMatch{match, pending}, err
		}
	}
}

func (m *Manager) committed(saved savedMatch) {
	match := saved.match
	if match.DueAt().IsZero() {
		m.remembered.Remove(match.ID)
	} else {
		m.remembered.Add(match.ID, match)
	}
	if match.Phase == store.Finished {
		m.computer.cancel(match.ID)
		if match.InTournament() {
			m.alarm.ringBy(now())
		}
	}
	m.receipts.forget(match.ID, saved.receipt)
	m.alarm.ringBy(match.DueAt())
}

// clone returns a copy to change. A committed match is shared, and only read.
func (m *Match) clone() *Match {
	match, stored := *m, *m.Match
	stored.Turns = slices.Clip(stored.Turns)
	match.Match = &stored
	return &match
}

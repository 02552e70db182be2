package session

import (
	"context"
	"errors"
	"runtime"
	"sync"

	"github.com/clubcade/clubcade/internal/catalog"
	"github.com/clubcade/clubcade/internal/store"
)

// maxThoughts bounds the matches waiting to think. The rest come due again.
const maxThoughts = 1024

var errThoughtTooLate = errors.New("the match has moved on")

// ComputerToMove is true while a match waits for its computer opponent.
func (m *Match) ComputerToMove() bool {
	return m.Rules.Level != "" && m.Phase == store.Playing && len(m.State.Moves(m.Challenger.Other())) > 0
}

// Position is the match as its computer opponent sees it.
func (m *Match) Position() catalog.Position {
	return catalog.Position{
		State: m.State.Current().State, Turns: m.Turns, Seat: m.Challenger.Other(),
		Level: m.Rules.Level, Seed: m.Rules.Seed,
	}
}

// promptComputer has the computer move now, or as soon as the ticker gets to it.
func (m *Match) promptComputer() error {
	if !m.ComputerToMove() {
		return nil
	}
	if !m.Kind.Computer.Instant {
		m.Deadline = now()
		return nil
	}
	move, err := m.Kind.Computer.Move(context.Background(), m.Position())
	if err != nil {
		return err
	}
	return m.play(m.Challenger.Other(), move)
}

// thoughts are the computer's moves being worked out, or waiting to be.
type thoughts struct {
	// cores leaves one processor, where there is more than one, for clicks.
	cores   chan struct{}
	running sync.WaitGroup

	mu      sync.Mutex
	cancels map[store.MatchID]context.CancelFunc
}

func newThoughts() *thoughts {
	return &thoughts{cores: make(chan struct{}, max(1, runtime.GOMAXPROCS(0)-1)), cancels: map[store.MatchID]context.CancelFunc{}}
}

// start runs think when a core is free, unless the match is thinking already.
func (t *thoughts) start(ctx context.Context, id store.MatchID, think func(context.Context)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.cancels[id] != nil || len(t.cancels) >= maxThoughts {
		return
	}
	ctx, t.cancels[id] = context.WithCancel(ctx)
	t.running.Go(func() {
		select {
		case t.cores <- struct{}{}:
			think(ctx)
			<-t.cores
		case <-ctx.Done():
		}
		t.cancel(id)
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.cancels, id)
	})
}

func (t *thoughts) cancel(id store.MatchID) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if cancel := t.cancels[id]; cancel != nil {
		cancel()
	}
}

// think plays the computer's move. Nothing is stored until it has one, so after
// a crash the match comes due again and it starts over.
func (m *Manager) think(ctx context.Context, asked *Match) {
	defer m.survivePanic(asked.ID)
	move, err := asked.Kind.Computer.Move(ctx, asked.Position())
	if err == nil {
		_, err = m.edit(ctx, asked.ID, func(match *Match) error {
			if !match.ComputerToMove() || len(match.Turns) != len(asked.Turns) {
				return errThoughtTooLate
			}
			wantShown(&match.Screen, false)
			return match.play(match.Challenger.Other(), move)
		})
	}
	if err != nil && ctx.Err() == nil && !errors.Is(err, errThoughtTooLate) {
		m.log.Error("the computer could not move", "match", asked.ID, "error", err)
	}
}

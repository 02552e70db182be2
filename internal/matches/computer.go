package matches

import (
	"context"
	"errors"
	"log/slog"
	"runtime"

	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/scheduler"
)

var errMovedOn = errors.New("the match has moved on")

// computer works out the opponents' moves. Quick ones have a queue of their
// own, so that they never wait behind an expert's.
type computer struct {
	repository    *Repository
	log           *slog.Logger
	quick, expert *moveQueue
}

func newComputer(repository *Repository, log *slog.Logger) *computer {
	// One processor, where there is more than one, is left for clicks.
	cores := max(1, runtime.GOMAXPROCS(0)-1)
	return &computer{repository: repository, log: log, quick: newMoveQueue(cores), expert: newMoveQueue(cores)}
}

// start has the computer move in its turn. Nothing is stored until it has a
// move, so after a crash the match comes due again and it starts over.
func (c *computer) start(ctx context.Context, m *match.Match) {
	queue := c.quick
	if m.AgainstExpert() {
		queue = c.expert
	}
	queue.start(ctx, m.ID, m.Guild, m.Member(m.Opener), func(ctx context.Context) {
		defer scheduler.SurvivePanic(c.log, string(m.ID))
		if err := c.move(ctx, m); err != nil && ctx.Err() == nil && !errors.Is(err, errMovedOn) {
			c.log.Error("the computer could not move", "match", m.ID, "error", err)
		}
	})
}

func (c *computer) move(ctx context.Context, asked *match.Match) error {
	movedOn := func(m *match.Match) bool { return !m.ComputerToMove() || len(m.Turns) != len(asked.Turns) }
	// Another replica may have moved while this one waited for a core.
	if latest, err := c.repository.Load(ctx, asked.ID); err != nil || movedOn(latest) {
		return err
	}
	move, err := asked.Definition.Opponent.Move(ctx, asked.Position())
	if err != nil {
		return err
	}
	_, err = c.repository.Edit(ctx, asked.ID, func(m *match.Match) error {
		if movedOn(m) {
			return errMovedOn
		}
		m.Screen.Change(clock.Now())
		return m.Move(m.Opener.Other(), move, clock.Now())
	})
	return err
}

func (c *computer) cancel(id ids.Match) {
	c.quick.cancel(id)
	c.expert.cancel(id)
}

func (c *computer) wait() {
	c.quick.running.Wait()
	c.expert.running.Wait()
}

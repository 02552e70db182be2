package session

import (
	"context"
	"errors"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
)

const (
	// checkTimeout leaves time to answer the click that asked for the check.
	checkTimeout = time.Second
	// patrolEvery is how often a running tournament checks that one of its boards is still there.
	patrolEvery = 5 * time.Second
)

// patrol checks on one board, and on each in turn as time passes.
func (m *Manager) patrol(ctx context.Context, event *Event) error {
	boards, err := m.store.LiveFixtures(ctx, event.Channel)
	if err == nil && len(boards) > 0 {
		err = m.lookFor(ctx, boards[int(now().UnixMilli()/patrolEvery.Milliseconds()%int64(len(boards)))])
	}
	wait := patrolEvery
	if errors.Is(err, ErrUnreachable) {
		wait, err = permissionBackoff, nil
	}
	next := event.nextDue(wait)
	defer m.alarm.ringBy(next)
	return errors.Join(err, m.store.PostponeTournament(ctx, event.Tournament, next))
}

// lookFor has a tournament's board posted again if it has been deleted. If it is
// there, nothing is replayed, written or edited. It is ErrUnreachable if the bot may
// not read the channel's messages.
func (m *Manager) lookFor(ctx context.Context, id ids.Match) error {
	steward, ok := m.painter.(Steward)
	board, err := m.store.Match(ctx, id)
	if err != nil || !ok {
		return err
	}
	if m.receipts.of(id).applyTo(&board.Screen); board.Screen.Message == "" {
		return nil
	}
	limited, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	switch failure := steward.Look(limited, board.Channel, board.Screen.Message); {
	case errors.Is(failure, ErrUnreachable):
		return failure
	case errors.Is(failure, ErrMessageGone):
		_, err = m.edit(ctx, id, func(match *Match) error {
			if match.Screen.Message == board.Screen.Message {
				match.paintFailed(failure, match.Screen.Token)
			}
			return nil
		})
	}
	return err
}

// checkMessage ends a match if its message has been deleted. Without message
// intents Discord does not say so, and the way to find out is to edit it.
func (m *Manager) checkMessage(ctx context.Context, id ids.Match) {
	brush := m.brushes.take(id, 0)
	if brush == nil {
		return
	}
	defer brush.release()
	match, err := m.load(ctx, id)
	if err == nil && !match.awaitsItsPainter() {
		err = m.check(ctx, match)
	}
	if err != nil {
		m.log.Error("a message could not be checked", "match", id, "error", err)
	}
}

// check spares a tournament's board the edit if it can, because that would clear its ping.
func (m *Manager) check(ctx context.Context, match *Match) error {
	if match.InTournament() {
		if err := m.lookFor(ctx, match.ID); !errors.Is(err, ErrUnreachable) {
			return err
		}
	}
	return m.paint(ctx, match, checkTimeout)
}

// awaitsItsPainter is true if a paint out of turn could do harm: post a
// tournament's board twice, or give up on an answer that is still on its way.
func (m *Match) awaitsItsPainter() bool {
	due := m.Screen.RepaintAt
	return !due.IsZero() && (m.InTournament() || m.NeverPosted() && !reached(due))
}

// Package session runs matches: challenges, turns, deadlines and the ticker.
//
// Every change is committed before it is shown. The caller that made a change
// gets first go at showing it, and the ticker repaints whatever is left behind.
package session

import (
	"context"
	"errors"
	"log/slog"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// Manager runs all the matches in one store.
type Manager struct {
	store      *store.Store
	painter    Painter
	log        *slog.Logger
	remembered *lru.Cache[ids.Match, *Match]
	brushes    brushes
	receipts   receipts
	alarm      *alarm
	computer   *computerQueues
	uptime     uptime
}

// New returns a manager. Deadlines and repaints wait for [Manager.Run].
func New(db *store.Store, painter Painter, log *slog.Logger) *Manager {
	remembered, _ := lru.New[ids.Match, *Match](maxRemembered) // Only a size below 1 fails.
	return &Manager{
		store: db, painter: painter, log: log, remembered: remembered,
		alarm: newAlarm(), computer: newComputerQueues(), uptime: uptime{links: map[int]link{}},
	}
}

// now is the time at the precision that the store keeps.
func now() time.Time { return time.Now().Truncate(time.Millisecond) }

// act commits a member's click on a match.
func (m *Manager) act(ctx context.Context, id ids.Match, click Click, action func(*Match) error) (*Change, error) {
	change := &Change{manager: m}
	if click.Message != "" {
		change.brush = m.brushes.take(id, brushPatience)
	}
	defer change.releaseIfEmpty()

	var err error
	change.Match, err = m.edit(ctx, id, func(match *Match) error {
		if err := match.notice(click); err != nil {
			return err
		}
		if err := action(match); err != nil {
			return err
		}
		wantShown(&match.Screen, change.MayPaint())
		return nil
	})
	if err != nil {
		return nil, err
	}
	return change, nil
}

// Live returns the id of the match that the member who clicked has in that channel.
// A tournament match comes before a casual one.
func (m *Manager) Live(ctx context.Context, click Click) (ids.Match, error) {
	if called, err := m.calledMatch(ctx, click); err != nil {
		return "", err
	} else if called != nil {
		return called.ID, nil
	}
	match, err := m.store.MatchOf(ctx, click.Channel, click.Member)
	if errors.Is(err, store.ErrNotFound) {
		return "", ErrNoGame
	}
	if err != nil {
		return "", err
	}
	if !click.after(string(match.ID)) {
		return "", ErrRepeated // It was meant for an earlier match.
	}
	return match.ID, nil
}

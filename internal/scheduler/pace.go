package scheduler

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/internal/store"
)

// Pace holds back an agenda whose rows may come due by the thousand, so that
// most of the workers and of Discord's global limit are left for games.
type Pace struct {
	// Rows are handed out at most this many at a time, once in Every, over all replicas.
	Rows  int
	Every time.Duration
	// Workers is the most that one process has in hand, however slow Discord is.
	Workers int
	// Lease takes the place of the usual [Lease].
	Lease time.Duration
}

// ServePaced is [Serve] at a pace. Replicas keep one pace between them, so only one agenda may have one.
func ServePaced[K ~string](s *Scheduler, table store.Agenda, pace Pace, serve func(context.Context, K) error) {
	Serve(s, table, serve)
	s.agendas[len(s.agendas)-1].pacer = &pacer{Pace: pace}
}

type pacer struct {
	Pace
	nextTurn time.Time
}

// takeTurn returns how many rows may be handed out now. If none may, ask again at nextTurn.
func (p *pacer) takeTurn(ctx context.Context, db *store.Store, now time.Time, inHand int) (rows int, err error) {
	if now.Before(p.nextTurn) {
		return 0, nil
	}
	p.nextTurn = now.Add(p.Every).Truncate(time.Millisecond) // As now is, or the alarm would ring too soon.
	rows = min(p.Rows, p.Workers-inHand)
	if rows > 0 && db.Shared() {
		if ours, err := db.Replicas().ClaimPace(ctx, now, p.nextTurn); !ours {
			return 0, err
		}
	}
	return rows, nil
}

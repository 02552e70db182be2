package session

import (
	"context"
	"errors"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// serveMatch does what is due for a match: its deadline, the computer's move,
// its repaint and its ping.
func (m *Manager) serveMatch(ctx context.Context, id ids.Match) error {
	var (
		check         linkCheck
		seen          *Match
		repaint, ping bool
	)
	advance := func(match *Match) error {
		seen = match
		if err := m.advance(match, check); err != nil {
			return err
		}
		repaint, ping = claimRepaint(&match.Screen), claim(&match.Ping.DueAt)
		return nil
	}
	match, err := m.edit(ctx, id, advance)
	if errors.Is(err, errLinkUnchecked) {
		check = m.checkLink(ctx, seen)
		match, err = m.edit(ctx, id, advance)
	}
	if errors.Is(err, errOffline) || errors.Is(err, errLinkUnchecked) {
		return nil // It comes due again when its lease ends.
	}
	if err == nil && match.ComputerToMove() {
		m.computer.start(ctx, match, func(ctx context.Context) { m.think(ctx, match) })
	}
	if err == nil && repaint {
		err = m.paint(ctx, match, paintTimeout)
	}
	if err == nil && ping {
		err = m.ping(ctx, match)
	}
	return err
}

// advance does what the passing of time does to a match.
func (m *Manager) advance(match *Match, check linkCheck) error {
	switch link, err := m.uptime.linkOf(match.Guild); {
	case err != nil:
		return err
	case match.onTheClock():
		return match.judgeClock(later(later(link.since, link.sessionAt), m.lastFailure()), check)
	case match.ComputerToMove():
		match.Deadline = now().Add(lease)
	case match.beating() && !reached(match.ClosesAt):
		return match.beat(link.since)
	case reached(match.Deadline):
		match.expire()
	}
	return nil
}

// claimRepaint reports whether a repaint is due, and if so leases it.
func claimRepaint(screen *store.Screen) bool { return claim(&screen.RepaintAt) }

func claim(dueAt *time.Time) bool {
	if !reached(*dueAt) {
		return false
	}
	*dueAt = now().Add(lease)
	return true
}

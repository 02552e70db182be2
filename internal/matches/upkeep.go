package matches

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/scheduler"
	"github.com/clubcade/clubcade/internal/store"
)

// checkTimeout leaves time to answer the click that asked for the check.
const checkTimeout = time.Second

// upkeep is what is done to matches that no member has asked for.
type upkeep struct {
	db         *store.Store
	repository *Repository
	messages   *display.Keeper[ids.Match, *match.Match]
	painter    Painter
	computer   *computer
	uptime     *scheduler.Uptime
	log        *slog.Logger
}

// serve does what is due for a match: its deadline, the computer's move, its repaint and its ping.
func (u *upkeep) serve(ctx context.Context, id ids.Match) error {
	var (
		up            match.Uptime
		link          scheduler.Link
		members       []ids.Member
		repaint, ping bool
	)
	advance := func(m *match.Match) (err error) {
		if link, err = u.uptime.LinkOf(m.Guild); err != nil {
			return err
		}
		now := clock.Now()
		up.UpSince, up.FaultlessSince = link.UpSince, link.FaultlessSince
		if err := m.Advance(up, now); err != nil {
			members = m.Members()
			return err
		}
		repaint, ping = m.Screen.Claim(now), m.ClaimPing(now)
		return nil
	}
	m, err := u.repository.Edit(ctx, id, advance)
	if errors.Is(err, match.ErrUnchecked) {
		up.CheckedAt = clock.Now()
		up.CaughtUp = link.CatchUp(ctx, members) == nil
		m, err = u.repository.Edit(ctx, id, advance)
	}
	if errors.Is(err, scheduler.ErrOffline) || errors.Is(err, match.ErrUnchecked) || errors.Is(err, match.ErrOver) {
		return nil // It comes due again when its lease ends, unless it has been erased.
	}
	if err == nil && m.ComputerToMove() {
		u.computer.start(ctx, m)
	}
	if err == nil && repaint {
		err = u.repaint(ctx, id, display.Patience, display.Timeout)
	}
	if err == nil && ping {
		err = u.ping(ctx, m)
	}
	return err
}

func (u *upkeep) repaint(ctx context.Context, id ids.Match, patience, timeout time.Duration) error {
	err := u.messages.Show(ctx, id, patience, func(m *match.Match) (display.Delivery, error) {
		ctx, cancel := context.WithTimeout(ctx, timeout)
		defer cancel()
		m, err := u.openThread(ctx, m)
		if err != nil {
			return display.Delivery{}, err
		}
		message, err := u.painter.Paint(ctx, m)
		return display.Delivery{Message: message}, err
	})
	if errors.Is(err, display.ErrBusy) {
		return nil
	}
	return err
}

func (u *upkeep) ping(ctx context.Context, m *match.Match) error {
	limited, cancel := context.WithTimeout(ctx, display.Timeout)
	defer cancel()
	up, failure := u.painter.Ping(limited, m)
	if failure != nil && ctx.Err() == nil {
		u.log.Warn("a ping could not be sent", "match", m.ID, "error", failure)
	}
	_, err := u.repository.Edit(ctx, m.ID, func(latest *match.Match) error {
		latest.Pinged(m.Ping.Serial, up, failure, clock.Now())
		return nil
	})
	return err
}

// checkMessage ends a match if its message has been deleted. Without message
// intents Discord does not say so, and the way to find out is to edit it. An
// arranged match is spared the edit if it can be, because that would clear its ping.
func (u *upkeep) checkMessage(ctx context.Context, id ids.Match) {
	m, err := u.repository.Load(ctx, id)
	if err == nil && m.MayRepaintNow(clock.Now()) {
		if m.Arranged() {
			err = u.lookFor(ctx, id)
		}
		if !m.Arranged() || errors.Is(err, display.ErrUnreachable) {
			err = u.repaint(ctx, id, 0, checkTimeout)
		}
	}
	if err != nil {
		u.log.Error("a message could not be checked", "match", id, "error", err)
	}
}

// lookFor replays, writes and edits nothing if the board is there.
func (u *upkeep) lookFor(ctx context.Context, id ids.Match) error {
	record, err := u.db.Matches().Get(ctx, id)
	if err != nil {
		return err
	}
	message := u.repository.WithReceipt(record).Screen.Message
	if message == "" || record.Private() {
		return nil
	}
	limited, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	switch failure := u.painter.Look(limited, record.Place(), message); {
	case errors.Is(failure, display.ErrUnreachable):
		return failure
	case errors.Is(failure, display.ErrGone):
		_, err = u.repository.Edit(ctx, id, func(m *match.Match) error {
			if m.Screen.Message == message {
				m.PaintFailed(failure, m.Screen, clock.Now())
			}
			return nil
		})
	}
	return err
}

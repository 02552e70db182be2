package tournaments

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/scheduler"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

// lookEvery is how often a running tournament checks that one of its boards is still there.
const lookEvery = 5 * time.Second

// upkeep is what is done to tournaments that no member has asked for.
type upkeep struct {
	db         *store.Store
	repository *repository
	messages   *display.Keeper[ids.Tournament, *tournament.Record]
	painter    Painter
	lookFor    func(context.Context, ids.Match) error
	uptime     *scheduler.Uptime
}

// serve moves a tournament on, and repaints its message if that is due.
// Every result asks for a repaint, so without one there is only a board to check.
func (u *upkeep) serve(ctx context.Context, id ids.Tournament) error {
	t, err := u.repository.Latest(ctx, id)
	if err != nil {
		return err
	}
	if t.ReminderIsDue(clock.Now()) {
		return u.remind(ctx, t)
	}
	if t.TimeIsUp(clock.Now()) {
		return u.judgeTime(ctx, t)
	}
	if cue := t.Cue(clock.Now()); cue != tournament.NoCue {
		return u.followCue(ctx, t, cue)
	}
	if changed, err := u.linkThreads(ctx, t); changed || err != nil {
		return err // A change makes it due again at once.
	}
	if t.Phase == tournament.Running && !clock.Reached(t.Screen.RepaintAt, clock.Now()) && len(t.ErasedEntrants()) == 0 && !t.EndIsDue(clock.Now()) {
		return u.checkABoard(ctx, t)
	}
	var repaint bool
	_, err = u.repository.Edit(ctx, id, func(t *tournament.Record) error {
		repaint = t.Screen.Claim(clock.Now())
		return nil
	})
	if err == nil && repaint {
		err = u.messages.Show(ctx, id, display.Patience, func(t *tournament.Record) (display.Delivery, error) { return u.paint(ctx, t) })
	}
	if errors.Is(err, display.ErrBusy) {
		return nil
	}
	return err
}

// checkABoard looks for one board, and for each in turn as time passes.
func (u *upkeep) checkABoard(ctx context.Context, t *tournament.Record) error {
	boards, err := u.db.Matches().ArrangedIn(ctx, t)
	if err == nil && len(boards) > 0 {
		err = u.lookFor(ctx, boards[time.Now().UnixMilli()/lookEvery.Milliseconds()%int64(len(boards))])
	}
	wait, leased := lookEvery, t.DueAt
	if errors.Is(err, display.ErrUnreachable) {
		wait, err = display.PermissionBackoff, nil
	}
	t.Schedule(wait, clock.Now())
	defer u.repository.wakeBy(t.DueAt)
	return errors.Join(err, u.db.Tournaments().Postpone(ctx, t.ID, leased, t.DueAt))
}

// paint shows the standings, and then whatever else the tournament has to say.
func (u *upkeep) paint(ctx context.Context, t *tournament.Record) (display.Delivery, error) {
	ctx, cancel := context.WithTimeout(ctx, display.Timeout)
	defer cancel()
	message, failure := u.painter.PaintStandings(ctx, t)
	switch {
	case t.OwesCall():
		failure = cmp.Or(failure, u.callToPlay(ctx, t))
	case t.Phase == tournament.Finished && failure == nil:
		failure = u.paintPodium(ctx, t)
	case t.Phase == tournament.Paused && t.Blocked && t.OrderToken.Works(time.Now()):
		failure = cmp.Or(u.tellBlocked(ctx, t), failure)
	}
	return display.Delivery{Message: message}, failure
}

func (u *upkeep) paintPodium(ctx context.Context, t *tournament.Record) error {
	podium, failure := u.painter.PaintPodium(ctx, t)
	if podium == "" || podium == t.PodiumMessage {
		return failure
	}
	_, err := u.repository.Edit(ctx, t.ID, func(latest *tournament.Record) error {
		latest.PodiumMessage = podium
		return nil
	})
	return cmp.Or(failure, err)
}

// tellBlocked uses up the order's token, so that the host is told once.
func (u *upkeep) tellBlocked(ctx context.Context, t *tournament.Record) error {
	if err := u.painter.TellBlocked(ctx, t); err != nil {
		return err
	}
	_, err := u.repository.Edit(ctx, t.ID, func(latest *tournament.Record) error {
		if latest.OrderToken.Value == t.OrderToken.Value {
			latest.OrderToken = display.Token{}
		}
		return nil
	})
	return err
}

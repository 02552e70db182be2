package tournaments

import (
	"context"
	"errors"
	"reflect"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/matches"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

// repository reads tournaments and commits changes to them.
type repository struct {
	db       *store.Store
	games    arcade.List
	matches  *matches.Repository
	receipts display.Receipts[ids.Tournament]
	wakeBy   func(time.Time)
}

func found(t *tournament.Record, err error) (*tournament.Record, error) {
	if errors.Is(err, store.ErrNotFound) {
		return nil, ErrNoTournament
	}
	return t, err
}

// Latest implements [display.Source].
func (r *repository) Latest(ctx context.Context, id ids.Tournament) (*tournament.Record, error) {
	pending := r.receipts.Of(id)
	t, err := found(r.db.Tournaments().Get(ctx, id))
	if err == nil {
		pending.ApplyTo(&t.Screen, clock.Now())
	}
	return t, err
}

// Edit implements [display.Source].
func (r *repository) Edit(ctx context.Context, id ids.Tournament, change func(*tournament.Record) error) (*tournament.Record, error) {
	return r.editIn(ctx, id, func(_ *store.Store, t *tournament.Record) error { return change(t) })
}

// editIn commits a change to a tournament together with all that follows from
// it: the next round, the matches that it needs and those that it no longer does.
func (r *repository) editIn(ctx context.Context, id ids.Tournament, change func(*store.Store, *tournament.Record) error) (t *tournament.Record, err error) {
	guild, err := r.db.Tournaments().GuildOf(ctx, id)
	if err != nil {
		return nil, err
	}
	var (
		batch   *matches.Batch
		pending *display.Receipt
	)
	err = r.db.TransactIn(ctx, guild, func(tx *store.Store) error {
		batch, pending = r.matches.In(tx), r.receipts.Of(id)
		t, err = update(ctx, tx, id, lookEvery, func(t *tournament.Record) error {
			pending.ApplyTo(&t.Screen, clock.Now())
			wasOver := t.Over()
			t.Tidy(clock.Now())
			if game := r.games.Find(t.Rules.Game); game == nil || game.Revision != t.Rules.Revision {
				_ = t.Cancel() // It is refused if the tournament is over anyway.
			}
			if err := change(tx, t); err != nil {
				return err
			}
			if t.Advance(); wasOver {
				return nil // The channel's matches may belong to a later tournament by now.
			}
			return arrangement{tx: tx, batch: batch, games: r.games, t: t}.arrange(ctx)
		})
		return err
	})
	if err != nil {
		return nil, err
	}
	batch.Committed()
	r.receipts.Drop(id, pending)
	r.wakeBy(t.DueAt)
	return t, nil
}

// hear tells a tournament how one of its matches ended, and makes it due. If the
// tournament itself has ended the match, it saves its own result over this one.
func (r *repository) hear(ctx context.Context, tx *store.Store, m *match.Match) error {
	if !m.Arranged() || m.Ending == match.CalledOff {
		return nil
	}
	_, err := update(ctx, tx, m.Fixture.Tournament, 0, func(t *tournament.Record) error {
		if t.IsNight() {
			t.HearRun(m)
		} else {
			t.Hear(&m.Record, clock.Now())
		}
		return nil
	})
	return err
}

// update saves what change does to a tournament, and asks for a repaint if there is something new to see.
func update(ctx context.Context, tx *store.Store, id ids.Tournament, dueWithin time.Duration, change func(*tournament.Record) error) (*tournament.Record, error) {
	t, err := found(tx.Tournaments().Get(ctx, id))
	if err != nil {
		return nil, err
	}
	before, options := t.Snapshot(), t.Rules.Options
	if err := change(t); err != nil {
		return nil, err
	}
	if t.LacksReminder() {
		if err := planReminder(ctx, tx, t); err != nil {
			return nil, err
		}
	}
	withheld := t.Screen == display.Screen{}
	changed := !reflect.DeepEqual(before, t.Snapshot())
	if !withheld && (changed || options != t.Rules.Options) {
		t.Screen.Change(clock.Now())
	}
	if changed && (t.Phase == tournament.Finished || before.Phase == tournament.Finished) {
		if err := tx.Honours().FixTournament(ctx, t, clock.Now()); err != nil {
			return nil, err
		}
	}
	if changed && t.Phase == tournament.Finished {
		if err := club.AnnouncePodium(ctx, tx, t); err != nil {
			return nil, err
		}
	}
	t.Schedule(dueWithin, clock.Now())
	return t, tx.Tournaments().Save(ctx, t)
}

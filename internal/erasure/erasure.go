// Package erasure removes a member or a server from the records, after ending what they have going.
package erasure

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/clubcade/clubcade/internal/announcements"
	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/matches"
	"github.com/clubcade/clubcade/internal/scheduler"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournaments"
)

const (
	// patience is how long an erasure waits for the messages of what it ended.
	patience = 15 * time.Second
	poll     = 100 * time.Millisecond
)

// Eraser erases from one store.
type Eraser struct {
	db          *store.Store
	records     *club.Club
	matches     *matches.Service
	tournaments *tournaments.Service
	news        *announcements.Service
	schedule    *scheduler.Scheduler
	log         *slog.Logger
}

// New returns an eraser, and has the scheduler drop what it keeps of a day's limits when the day ends.
func New(db *store.Store, records *club.Club, played *matches.Service, held *tournaments.Service, news *announcements.Service, schedule *scheduler.Scheduler, log *slog.Logger) *Eraser {
	scheduler.Serve(schedule, store.DueLimits, db.Limits().Drop)
	return &Eraser{db: db, records: records, matches: played, tournaments: held, news: news, schedule: schedule, log: log}
}

// Member erases a member from every server. If it is not done, it will be.
func (e *Eraser) Member(ctx context.Context, member ids.Member) (done bool, err error) {
	if err := e.tournaments.Forget(ctx, member); err != nil {
		return false, err
	}
	if err := e.matches.ResignAll(ctx, member); err != nil {
		return false, err
	}
	e.news.Uncrown(ctx, member)
	defer e.schedule.WakeBy(clock.Now())
	return e.records.Forget(ctx, member)
}

// Guild deletes all that is stored about a server. Whatever is live there is
// first ended, and given a while to show it. The buttons of a message that was
// not repainted by then say that the game is over. If it is not done, it will be.
func (e *Eraser) Guild(ctx context.Context, guild ids.Guild) (done bool, err error) {
	// Tournaments come first, or they would pair their next round.
	if err := errors.Join(e.tournaments.CancelAll(ctx, guild), e.matches.AbandonAll(ctx, guild)); err != nil {
		e.log.Warn("some games are erased without being ended first", "guild", guild, "error", err)
	}
	if err := e.awaitRepaints(ctx, guild); err != nil {
		return false, err
	}
	defer e.matches.Repository.DropGuild(guild)
	return e.records.Erase(ctx, guild)
}

func (e *Eraser) awaitRepaints(ctx context.Context, guild ids.Guild) error {
	for giveUp := clock.Now().Add(patience); time.Now().Before(giveUp); {
		if waiting, err := e.db.DueIn(ctx, guild, giveUp); err != nil || waiting == 0 {
			return err
		}
		select {
		case <-time.After(poll):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// Package announcements posts what a club is to be told, once each, and moves its champions' role.
package announcements

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/internal/announcements/fault"
	"github.com/clubcade/clubcade/internal/backoff"
	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/scheduler"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/phrase"
)

// pace comes to 15 a second. That leaves games two thirds of Discord's 50, and even
// if every post were refused, it stays under the 10,000 refusals in 10 minutes that get an address banned.
var pace = scheduler.Pace{Rows: 5, Every: 334 * time.Millisecond, Workers: 32, Lease: 15 * time.Second}

const (
	// timeout ends an attempt well inside its lease.
	timeout = 10 * time.Second
	// maxFailures comes to over a week of a fault. After it, /club settings tries again.
	maxFailures = 200
)

// Poster words and sends messages. What only a manager can put right is a [fault.Fault].
type Poster interface {
	// Announce posts whatever part of the news is not in the channel yet. It
	// returns the first message's id if that is there, even with an error.
	Announce(ctx context.Context, channel ids.Channel, news News) (ids.Message, error)
	// AnnounceByToken posts the news after the answer to the press that caused it.
	AnnounceByToken(ctx context.Context, news News) error
	// Correct edits news that has been posted.
	Correct(ctx context.Context, news News) error
	// TellFault says what is wrong, in private, after the answer to an interaction.
	TellFault(ctx context.Context, to store.Origin, found fault.Fault) error
}

// Service serves every club's announcements.
type Service struct {
	db       *store.Store
	games    arcade.List
	poster   Poster
	roles    Roles
	schedule *scheduler.Scheduler
	log      *slog.Logger
}

// New returns a service, and has the scheduler hand it what comes due.
func New(db *store.Store, games arcade.List, poster Poster, roles Roles, schedule *scheduler.Scheduler, log *slog.Logger) *Service {
	s := &Service{db: db, games: games, poster: poster, roles: roles, schedule: schedule, log: log}
	scheduler.ServePaced(schedule, store.DueAnnouncements, pace, s.serve)
	return s
}

// Hasten tries at once whatever a club has waiting, for a manager who may just have put things right.
func (s *Service) Hasten(ctx context.Context, guild ids.Guild) {
	if err := s.db.Announcements().Hasten(ctx, guild); err != nil {
		s.log.Warn("announcements have to wait their turn", "guild", guild, "error", err)
	}
	s.schedule.WakeBy(clock.Now())
}

// serve does what an announcement asks, and stores when it is next due, if ever.
func (s *Service) serve(ctx context.Context, id string) error {
	a, err := s.db.Announcements().Get(ctx, id)
	if a == nil {
		return err
	}
	if a.Kind == store.SeasonPost || a.Kind == store.RoleMove {
		// The champions may yet change. It comes due again when its lease ends.
		if settling, err := s.db.Jobs().Underway(ctx, store.SettleSeason, a.Guild); err != nil || settling {
			return err
		}
	}
	settings, err := s.db.Clubs().Get(ctx, a.Guild)
	if err != nil {
		return err
	}
	if a.TriedAt.IsZero() && a.Message == "" {
		a.Language = languageOf(a, settings)
	}
	attempt, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	var next time.Time
	switch a.Kind {
	case store.MorningPost:
		next, err = s.postMorning(attempt, a, settings)
	case store.PodiumPost:
		err = s.postPodium(attempt, a, settings)
	case store.SeasonPost:
		err = s.postSeason(attempt, a, settings)
	case store.RoleMove:
		err = s.moveRole(attempt, a, settings)
	default: // A newer replica added it, and will have it when the lease ends.
		return nil
	}
	if a.DueAt = next; err == nil {
		a.Failures = 0
	} else {
		a.Failures++
		a.DueAt = clock.Earliest(next, retryAt(err, a.Failures))
		s.log.Info("an announcement has to wait", "id", id, "cause", err)
	}
	defer s.schedule.WakeBy(clock.Now())
	return s.db.Announcements().Save(ctx, a)
}

// languageOf is the club's, or else that of the manager who set up the announcements or, without them, who caused this one.
func languageOf(a *store.Announcement, settings store.Club) phrase.Language {
	if settings.Announcements == "" {
		return cmp.Or(settings.Language, a.Origin.Language)
	}
	return cmp.Or(settings.Language, settings.AnnouncerLanguage)
}

// retryAt is zero if there is no use in trying until the settings are touched.
func retryAt(failure error, failures int) time.Time {
	if told, ok := errors.AsType[display.WaitError](failure); ok {
		return clock.Now().Add(told.After + time.Millisecond) // The store rounds times down.
	}
	found, isFault := errors.AsType[fault.Fault](failure)
	switch {
	case !isFault:
		return clock.Now().Add(backoff.Delay(time.Second, 10*time.Minute, failures))
	case found.Code == fault.ChannelGone, failures >= maxFailures:
		return time.Time{}
	default:
		return clock.Now().Add(backoff.Delay(display.PermissionBackoff, time.Hour, failures))
	}
}

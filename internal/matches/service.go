// Package matches runs the matches in one store: it commits what members and the
// passing of time do to them, and keeps their messages current. What each of those
// does to a match is for package match to say.
package matches

import (
	"context"
	"errors"
	"log/slog"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/scheduler"
	"github.com/clubcade/clubcade/internal/store"
)

// A receipt is held this long for the match's next commit, with which it costs nothing.
const (
	beatTakesReceipt       = arcade.ChatBeat + 200*time.Millisecond
	quickReplyTakesReceipt = 500 * time.Millisecond
)

// Painter shows a match when there is no click to answer. Its failures are those of package display.
type Painter interface {
	// Paint edits the match's message, or posts an arranged match's, and returns its id.
	Paint(ctx context.Context, m *match.Match) (ids.Message, error)
	// Ping deletes the match's ping, and posts another if anyone is called, or posts a
	// daily run's result. It returns the one that is up afterwards, even if it fails.
	Ping(ctx context.Context, m *match.Match) (display.Delivery, error)
	// Look fails as a paint would if a message is gone, and leaves it as it is.
	Look(ctx context.Context, channel ids.Channel, message ids.Message) error
	// OpenThread takes one step towards a pending thread, and returns how that stands. It is zero if there will be none.
	OpenThread(ctx context.Context, m *match.Match) (match.Thread, error)
}

// Service is what members can do to matches.
type Service struct {
	Repository *Repository
	// Messages is how an answer to a click shows a match.
	Messages *display.Keeper[ids.Match, *match.Match]
	History  History

	db     *store.Store
	upkeep *upkeep
}

// New returns a service, and has the scheduler serve its matches.
func New(db *store.Store, offered arcade.List, painter Painter, schedule *scheduler.Scheduler, log *slog.Logger) *Service {
	remembered, _ := lru.New[ids.Match, *match.Match](maxRemembered) // Only a size below 1 fails.
	repository := &Repository{db: db, games: offered, log: log, remembered: remembered, OnEnd: []EndHook{addToHistory}}
	messages := &display.Keeper[ids.Match, *match.Match]{Source: repository, Receipts: &repository.receipts, WakeBy: schedule.WakeBy, Log: log}
	computer := newComputer(repository, log)
	upkeep := &upkeep{db: db, repository: repository, messages: messages, painter: painter, computer: computer, uptime: schedule.Uptime, log: log}
	remind := scheduler.Serve(schedule, store.DueMatches, upkeep.serve)
	schedule.Flush(messages)

	messages.OnShown = func(m *match.Match) (hold time.Duration) {
		switch {
		case m.Beating():
			remind(m.ID, clock.Now().Add(arcade.ChatBeat))
			return beatTakesReceipt
		case m.Arranged():
			return 0 // Its tournament reads the stored row.
		default:
			return quickReplyTakesReceipt
		}
	}
	repository.afterCommit = func(m *match.Match) {
		if m.Phase == match.Finished {
			computer.cancel(m.ID)
		}
		if m.Phase == match.Finished && m.Arranged() {
			schedule.WakeBy(clock.Now()) // Whoever arranged it has heard, and may be due.
		}
		remind(m.ID, m.NextBeat())
		schedule.WakeBy(m.DueAt())
	}
	return &Service{Repository: repository, Messages: messages, History: History{db: db, repository: repository}, db: db, upkeep: upkeep}
}

// Wait returns once the computer has stopped thinking. Call it after the scheduler has stopped.
func (s *Service) Wait() { s.upkeep.computer.wait() }

// Do commits a member's click on a match.
func (s *Service) Do(ctx context.Context, id ids.Match, click match.Click, action match.Action) (*match.Match, error) {
	return s.Repository.Edit(ctx, id, func(m *match.Match) error {
		played := len(m.Turns)
		if err := m.Do(action, click, clock.Now()); err != nil || len(m.Turns) == played {
			return err
		}
		return s.refuseExpert(ctx, m)
	})
}

// Steer commits a press in a live match, which the next beat shows.
func (s *Service) Steer(ctx context.Context, id ids.Match, click match.Click, move games.Move) error {
	_, err := s.Repository.Edit(ctx, id, func(m *match.Match) error { return m.Steer(move, click, clock.Now()) })
	return err
}

// Reopen moves a private run to a new message, which the answer to the click is to show.
func (s *Service) Reopen(ctx context.Context, id ids.Match, click match.Click) error {
	_, err := s.Repository.Edit(ctx, id, func(m *match.Match) error {
		if click.ID == ids.Interaction(id) || click.ID == m.Players[games.First].Click {
			return ErrDuplicate
		}
		return match.Reopen(m, click, clock.Now())
	})
	return err
}

// Live returns the match that the member who clicked has in that channel. An
// arranged match comes before a casual one.
func (s *Service) Live(ctx context.Context, click match.Click) (ids.Match, error) {
	record, err := s.arrangedAt(ctx, click)
	if errors.Is(err, store.ErrNotFound) {
		record, err = s.db.Matches().CasualOf(ctx, click.Channel, click.Member)
	}
	switch {
	case errors.Is(err, store.ErrNotFound):
		return "", errNoGame
	case err != nil:
		return "", err
	case !record.Arranged() && !click.ID.After(ids.Interaction(record.ID)):
		return "", match.ErrRepeated // It was meant for an earlier match.
	default:
		return record.ID, nil
	}
}

// Missed makes up for a click that reached the bot too late to be played.
func (s *Service) Missed(ctx context.Context, click match.Click) error {
	id, err := s.Live(ctx, click)
	if err == nil {
		_, err = s.Do(ctx, id, click.Elsewhere(), match.Missed)
	}
	return unlessRefusal(err)
}

// ResignAll gives up everything that a member has going, in every channel.
func (s *Service) ResignAll(ctx context.Context, member ids.Member) error {
	live, err := s.db.Matches().LiveOf(ctx, member)
	for _, id := range live {
		_, failure := s.Repository.Edit(ctx, id, func(m *match.Match) error {
			m.Screen.Change(clock.Now())
			return match.Resign(m, match.Click{Member: member}, clock.Now())
		})
		err = errors.Join(err, unlessRefusal(failure))
	}
	return err
}

// AbandonAll ends a server's live matches with no result.
func (s *Service) AbandonAll(ctx context.Context, guild ids.Guild) error {
	live, err := s.db.Matches().LiveIn(ctx, guild)
	for _, id := range live {
		_, failure := s.Repository.Edit(ctx, id, func(m *match.Match) error {
			m.Abandon(clock.Now())
			m.Screen.Change(clock.Now())
			return nil
		})
		err = errors.Join(err, failure)
	}
	return err
}

// LookFor has an arranged match's board posted again if it has been deleted. It
// is display.ErrUnreachable if the bot may not read the channel's messages.
func (s *Service) LookFor(ctx context.Context, id ids.Match) error { return s.upkeep.lookFor(ctx, id) }

func unlessRefusal(err error) error {
	if errors.As(err, new(games.Refusal)) {
		return nil
	}
	return err
}

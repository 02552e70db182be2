// Package tournaments runs the tournaments in one store. It opens the matches
// that their pairings need, hears how those end, and keeps their messages current.
package tournaments

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/matches"
	"github.com/clubcade/clubcade/internal/scheduler"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

var errOneTournament = locale.Refuse("refusal.one-tournament")

// Painter shows a tournament when there is no click to answer. Its failures are those of package display.
type Painter interface {
	// PaintStandings edits or posts the tournament's own message, and returns its id.
	PaintStandings(ctx context.Context, t *tournament.Record) (ids.Message, error)
	// PaintPodium does the same for the podium.
	PaintPodium(ctx context.Context, t *tournament.Record) (ids.Message, error)
	// CallToPlay pings those who have yet to finish an arcade night's round.
	CallToPlay(ctx context.Context, t *tournament.Record) error
	// TellCue pings a lobby's host and entrants about its start time.
	TellCue(ctx context.Context, t *tournament.Record, cue tournament.Cue) error
	// RemindLeague posts a league's weekly reminder.
	RemindLeague(ctx context.Context, t *tournament.Record) error
	// TellBlocked follows up the host's last order, to say that boards cannot be shown.
	TellBlocked(ctx context.Context, t *tournament.Record) error
}

// Service is what members can do to tournaments.
type Service struct {
	// Messages is how an answer to a click shows a tournament.
	Messages *display.Keeper[ids.Tournament, *tournament.Record]

	db         *store.Store
	repository *repository
}

// New returns a service, and has the scheduler serve its tournaments.
func New(db *store.Store, offered arcade.List, played *matches.Service, painter Painter, schedule *scheduler.Scheduler, log *slog.Logger) *Service {
	repository := &repository{db: db, games: offered, matches: played.Repository, wakeBy: schedule.WakeBy}
	messages := &display.Keeper[ids.Tournament, *tournament.Record]{Source: repository, Receipts: &repository.receipts, WakeBy: schedule.WakeBy, Log: log}
	upkeep := &upkeep{db: db, repository: repository, messages: messages, painter: painter, lookFor: played.LookFor, uptime: schedule.Uptime}
	played.Repository.OnEnd = append(played.Repository.OnEnd, repository.hear)
	played.History.Withhold = repository.withhold
	scheduler.Serve(schedule, store.DueTournaments, upkeep.serve)
	schedule.Flush(messages)
	return &Service{Messages: messages, db: db, repository: repository}
}

// Open opens a lobby, which the answer to the click is to show.
func (s *Service) Open(ctx context.Context, click match.Click, lobby *tournament.Tournament, rules match.Rules) (ids.Tournament, error) {
	now := clock.Now()
	t := &tournament.Record{
		ID: ids.Tournament(click.ID), Guild: click.Guild, Channel: click.Channel, CreatedAt: now, Rules: rules, Host: click.Member,
		Tournament: *lobby, Screen: display.Screen{Token: click.Token, Access: click.Access},
	}
	t.Threaded = click.MayThread
	t.Screen.Change(now)
	t.Screen.Claim(now)
	t.Schedule(0, now)
	switch err := s.db.Tournaments().Create(ctx, t); {
	case err == nil:
		s.repository.wakeBy(t.DueAt)
		return t.ID, nil
	case errors.Is(err, store.ErrBeingErased):
		return "", err
	case !errors.Is(err, store.ErrExists):
		return "", fmt.Errorf("%w: %w", matches.ErrMayExist, err)
	}
	if _, err := s.Get(ctx, t.ID); err == nil {
		return "", matches.ErrDuplicate
	}
	if t.IsLeague() {
		return "", errOneLeague
	}
	return "", errOneTournament
}

// Get returns a tournament.
func (s *Service) Get(ctx context.Context, id ids.Tournament) (*tournament.Record, error) {
	return s.repository.Latest(ctx, id)
}

// Join enters the member who pressed a button on a tournament's message.
func (s *Service) Join(ctx context.Context, id ids.Tournament, click match.Click) (*tournament.Record, error) {
	return s.repository.Edit(ctx, id, func(t *tournament.Record) error {
		if !t.IsLeague() || t.Phase == tournament.Lobby { // Later, a league has Join on other messages too.
			t.Screen.Message = cmp.Or(t.Screen.Message, click.Message)
		}
		err := t.Join(string(click.Member))
		t.See(string(click.Member), clock.Now())
		return err
	})
}

// Leave takes a member out of a tournament, at their own wish.
func (s *Service) Leave(ctx context.Context, id ids.Tournament, member ids.Member) error {
	_, err := s.repository.editIn(ctx, id, func(tx *store.Store, t *tournament.Record) error { return leave(ctx, tx, t, member) })
	return err
}

// leave gives up the member's match. If they have moved in it, it was played and not forfeited.
func leave(ctx context.Context, tx *store.Store, t *tournament.Record, member ids.Member) error {
	m, err := matchOf(ctx, tx, t, member)
	if err != nil {
		return err
	}
	if m != nil {
		if seat, _ := m.SeatOf(member); m.HasMoved(seat) {
			t.Report(m.Fixture.Serial, [...]tournament.Result{games.First: tournament.SecondWon, games.Second: tournament.FirstWon}[seat])
		}
	}
	return t.Leave(string(member))
}

// matchOf is the match that a member is playing in a tournament, or nil.
func matchOf(ctx context.Context, tx *store.Store, t *tournament.Record, member ids.Member) (*match.Record, error) {
	m, err := tx.Matches().InRoomOf(ctx, t, member)
	if errors.Is(err, store.ErrNotFound) || err == nil && m.Fixture.Tournament != t.ID {
		return nil, nil
	}
	return m, err
}

// Forget takes a member who is about to be erased out of every unfinished tournament, and off its message.
func (s *Service) Forget(ctx context.Context, member ids.Member) error {
	entered, err := s.db.Tournaments().LiveOf(ctx, member)
	for _, id := range entered {
		_, failure := s.repository.editIn(ctx, id, func(tx *store.Store, t *tournament.Record) error {
			if err := leave(ctx, tx, t, member); err != nil && !errors.As(err, new(games.Refusal)) {
				return err
			}
			alias := ids.NewAlias()
			t.Rename(string(member), string(alias))
			if t.Host == member {
				t.Host = alias
			}
			t.Screen.Change(clock.Now())
			return nil
		})
		err = errors.Join(err, failure)
	}
	return err
}

// CancelAll cancels a server's lobbies and unfinished tournaments.
func (s *Service) CancelAll(ctx context.Context, guild ids.Guild) error {
	live, err := s.db.Tournaments().LiveIn(ctx, guild)
	for _, id := range live {
		_, failure := s.repository.Edit(ctx, id, (*tournament.Record).Cancel)
		err = errors.Join(err, failure)
	}
	return err
}

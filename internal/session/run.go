package session

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// A run is a match of a real-time game. In live mode a press only records an
// intent, and the ticker plays it on the next beat. A beat waits for the frame
// before it to be delivered, so no one dies on a frame they could not have seen.
const (
	// IdleAfter is how long a live run goes on without a press.
	IdleAfter = 20 * time.Second
	// A frame that took over slowDelivery may find its player looking away, so
	// it is held for longer, unless they press.
	slowDelivery = 2500 * time.Millisecond
	slowHold     = 3 * time.Second
)

// Run is what a member asks to play alone.
type Run struct {
	Kind  *arcade.Definition
	Game  games.Game
	Mode  store.Mode
	Style store.Style
	// Daily is set if this is the member's counted run of the day.
	Daily club.Daily
}

// Start makes a run, which waits for its first press.
func (m *Manager) Start(ctx context.Context, click Click, token Token, run Run) (*Change, error) {
	rules, err := rulesFor(run.Kind, run.Game)
	if err != nil {
		return nil, err
	}
	rules.Mode, rules.Style = run.Mode, run.Style
	rules.Daily, rules.Seed = run.Daily.Day, run.Daily.Seed
	return m.create(ctx, click, token, store.Match{Rules: rules, ClosesAt: run.Daily.Ends}, "")
}

// Steer records a press in a live run, and resumes the run if it is paused. Of
// several presses in one beat the last counts. There is nothing to paint yet.
func (m *Manager) Steer(ctx context.Context, id ids.Match, click Click, move games.Move) (*Change, error) {
	match, err := m.edit(ctx, id, func(match *Match) error {
		if err := match.notice(click); err != nil {
			return err
		}
		seat, err := match.admit(click)
		if errors.Is(err, ErrRepeated) {
			return nil // A later press has overtaken it.
		}
		if err != nil {
			return err
		}
		if match.Rules.Mode != store.Live || !slices.Contains(match.State.Moves(seat), move) {
			return errNoSuchControl
		}
		match.Draft, match.PressedAt = string(move), now()
		if match.Phase == store.Paused {
			match.resume()
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return &Change{Match: match, manager: m}, nil
}

// resume leaves a whole beat, in which the press's token arrives for the next frame.
func (m *Match) resume() {
	m.Phase, m.Screen.ShownAt = store.Playing, now()
	if m.outOfReach() {
		m.Screen.RepaintAt = now().Add(arcade.ChatBeat)
	}
}

// Pause stops a live run until its next press.
func (m *Manager) Pause(ctx context.Context, id ids.Match, click Click) (*Change, error) {
	return m.act(ctx, id, click, func(match *Match) error {
		if _, err := match.admit(click); err != nil {
			return err
		}
		if match.Rules.Mode != store.Live {
			return errNoSuchControl
		}
		match.pauseToThink()
		return nil
	})
}

// pauseToThink is a pause of the player's own making, of which a live run has only a few.
func (m *Match) pauseToThink() {
	if m.beating() {
		m.Pauses++
	}
	m.pause()
}

func (m *Match) pause() {
	m.enter(store.Paused)
	m.Draft = ""
}

func (m *Match) beating() bool { return m.Rules.Mode == store.Live && m.Phase == store.Playing }

// scheduleBeat derives a live run's deadline from the state of its message.
func (m *Match) scheduleBeat() {
	switch screen := m.Screen; {
	case !m.beating():
	case m.outOfReach():
		m.pause()
	case screen.Shown != screen.Wanted:
		m.Deadline = time.Time{}
	case screen.ShownAt.Sub(screen.ChangedAt) > slowDelivery && m.PressedAt.Before(screen.ShownAt):
		m.Deadline = screen.ShownAt.Add(slowHold)
	default:
		m.Deadline = screen.ShownAt.Add(arcade.ChatBeat)
	}
}

// beat moves a live run on if it is time, or pauses it if its player has not
// pressed lately, or not since the bot came up.
func (m *Match) beat(upSince time.Time) error {
	switch {
	case m.PressedAt.Before(upSince):
		m.pause()
	case reached(m.PressedAt.Add(IdleAfter)):
		m.pauseToThink()
	case !reached(m.Deadline):
		return nil
	default:
		move := games.Wait
		if m.Draft != "" {
			move = games.Move(m.Draft)
		}
		if err := m.play(games.First, move); err != nil {
			return err
		}
	}
	wantShown(&m.Screen, false)
	return nil
}

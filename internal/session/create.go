package session

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

func rulesFor(kind *arcade.Definition, game games.Game) (store.Rules, error) {
	options, err := json.Marshal(game)
	return store.Rules{Kind: kind.Name, Revision: kind.Revision, Options: string(options), BestOf: 1}, err
}

func newSeed() uint64 {
	var seed [8]byte
	rand.Read(seed[:])
	return binary.LittleEndian.Uint64(seed[:])
}

// create makes a match for the member who clicked, from the rules and the seat
// that they asked for. The token is the click's own: if the bot dies just after
// answering, nothing else can find the message.
func (m *Manager) create(ctx context.Context, click Click, token Token, asked store.Match, opponent ids.Member) (*Change, error) {
	if asked.Rules.Daily == "" {
		asked.Rules.Seed = newSeed()
	}
	asked.ID, asked.Guild, asked.Channel, asked.CreatedAt = ids.Match(click.ID), click.Guild, click.Channel, now()
	asked.Screen = store.Screen{Token: token.Value, TokenExpiry: token.Expiry, Access: click.Access}
	match, err := rebuild(&asked)
	if err != nil {
		return nil, err
	}
	seat := match.Challenger
	match.Players[seat].Member, match.Players[seat.Other()].Member = click.Member, opponent
	switch {
	case match.Solo():
		match.enter(store.Paused)
	case match.Rules.Level != "":
		match.enter(store.Playing)
	default:
		match.enter(store.Invited)
	}
	if err := m.refuseMirror(ctx, match); err != nil {
		return nil, err
	}
	if err := match.promptComputer(); err != nil {
		return nil, err
	}
	wantShown(&match.Screen, true)

	// Until the click is answered its token cannot paint, and trying would end the match.
	change := &Change{manager: m, brush: m.brushes.take(match.ID, 0)}
	if !change.MayPaint() {
		return nil, ErrDuplicate
	}
	defer change.releaseIfEmpty()
	err = m.seat(ctx, click, false, func() error { return inDoubt(m.store.Create(ctx, match.Match)) })
	if errors.Is(err, store.ErrExists) {
		return nil, ErrDuplicate
	}
	if err != nil {
		return nil, err
	}
	m.committed(savedMatch{match: match})
	change.Match = match
	return change, nil
}

// inDoubt marks any failure to create a row but the store's own refusals.
func inDoubt(err error) error {
	if err == nil || store.IsRefusal(err) {
		return err
	}
	return fmt.Errorf("%w: %w", ErrMayExist, err)
}

// seat runs sit, which gives the member who clicked a seat. If another match
// holds them, it tries to clear that one away and runs sit once more.
func (m *Manager) seat(ctx context.Context, click Click, withdrawOwn bool, sit func() error) error {
	if called, err := m.calledMatch(ctx, click); err != nil {
		return err
	} else if called != nil {
		m.checkMessage(ctx, called.ID)
		return m.busyIn(called)
	}
	for cleared := false; ; cleared = true {
		err := sit()
		if errors.Is(err, store.ErrTooMany) {
			return errTooMany
		}
		if !errors.As(err, new(store.SeatedError)) {
			return err
		}
		blocker, err := m.store.MatchOf(ctx, click.Channel, click.Member)
		switch {
		case errors.Is(err, store.ErrNotFound): // It has just ended.
		case err != nil:
			return err
		case cleared:
			return m.busyIn(blocker)
		case withdrawOwn && blocker.Phase == store.Invited:
			click.Message = ""
			if _, err := m.Decline(ctx, blocker.ID, click); err != nil && !errors.As(err, new(games.Refusal)) {
				return err
			}
		default:
			m.checkMessage(ctx, blocker.ID)
		}
	}
}

// calledMatch is the tournament match that the member who clicked has in that channel, or nil.
func (m *Manager) calledMatch(ctx context.Context, click Click) (*store.Match, error) {
	called, err := m.store.MatchOf(ctx, store.TournamentRoom(click.Channel), click.Member)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	return called, err
}

func (m *Manager) busyIn(match *store.Match) error { return BusyError{m.WithMessage(match)} }

// WithMessage completes a stored match, whose message may so far be known only to its receipt.
func (m *Manager) WithMessage(match *store.Match) *store.Match {
	m.receipts.of(match.ID).applyTo(&match.Screen)
	return match
}

package session

import (
	"context"
	"errors"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// Challenge is what a member asks to play, and against whom.
type Challenge struct {
	Kind   *arcade.Definition
	Game   games.Game
	BestOf int
	Clock  time.Duration
	Style  store.Style
	// Opponent is empty if anyone may accept.
	Opponent ids.Member
	// Level is set if the opponent is the computer, which needs no asking.
	Level string
}

func (c Challenge) rules() (store.Rules, error) {
	rules, err := rulesFor(c.Kind, c.Game)
	rules.BestOf, rules.Clock, rules.Style, rules.Level = c.BestOf, c.Clock, c.Style, c.Level
	return rules, err
}

// Challenge makes a match that waits to be accepted.
func (m *Manager) Challenge(ctx context.Context, click Click, token Token, challenge Challenge) (*Change, error) {
	if challenge.Opponent == click.Member {
		return nil, ErrSelfChallenge
	}
	rules, err := challenge.rules()
	if err != nil {
		return nil, err
	}
	return m.create(ctx, click, token, store.Match{Rules: rules}, challenge.Opponent)
}

// Rematch challenges the other player of a finished match, with sides swapped.
// If they have asked for one already, it accepts theirs. After a run, it starts another.
func (m *Manager) Rematch(ctx context.Context, id ids.Match, click Click, token Token) (*Change, error) {
	old, err := m.load(ctx, id)
	if err != nil {
		return nil, err
	}
	seat, seated := old.seatOf(click.Member)
	switch {
	case !seated || old.Channel != click.Channel:
		return nil, ErrNotYours
	case old.Phase != store.Finished:
		return nil, ErrStillPlaying
	case old.Unplayable != nil:
		return nil, errUnplayable
	case old.spillsOver(click, seat):
		return nil, ErrDoubleClick
	case old.Solo():
		old.Rules.Daily = ""
		return m.create(ctx, click, token, store.Match{Rules: old.Rules}, "")
	}
	opponent := old.Member(seat.Other())
	if opponent.Forgotten() {
		return nil, ErrOver
	}

	theirs, err := m.store.MatchOf(ctx, click.Channel, opponent)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	if err == nil && theirs.Phase == store.Invited && theirs.Players[seat.Other()].Member == click.Member && sameGame(theirs.Rules, old.Rules) {
		click.Message, click.Frame = "", 0 // The press was not on their challenge.
		return m.Accept(ctx, theirs.ID, click)
	}
	return m.create(ctx, click, token, store.Match{Rules: old.Rules, Challenger: seat.Other()}, opponent)
}

func sameGame(a, b store.Rules) bool {
	a.Seed = b.Seed
	return a == b
}

// Accept starts the game.
func (m *Manager) Accept(ctx context.Context, id ids.Match, click Click) (change *Change, err error) {
	err = m.seat(ctx, click, true, func() error {
		change, err = m.act(ctx, id, click, func(match *Match) error {
			if err := match.stillInvited(); err != nil {
				return err
			}
			target := &match.Players[match.Challenger.Other()]
			switch {
			case click.Member == match.Member(match.Challenger):
				return ErrOwnChallenge
			case target.Member != "" && target.Member != click.Member:
				return ErrNotChallenged
			}
			target.Member, target.Click = click.Member, click.ID
			match.enter(store.Playing)
			match.callIfSlow(match.Challenger.Other())
			if reached(match.CreatedAt.Add(attentionSpan)) {
				match.call(match.Challenger)
			}
			return nil
		})
		return err
	})
	return change, err
}

// Decline turns a challenge down or, for its maker, withdraws it.
func (m *Manager) Decline(ctx context.Context, id ids.Match, click Click) (*Change, error) {
	return m.act(ctx, id, click, func(match *Match) error { return match.decline(click.Member) })
}

func (m *Match) decline(member ids.Member) error {
	if err := m.stillInvited(); err != nil {
		return err
	}
	switch target := m.Member(m.Challenger.Other()); {
	case member == m.Member(m.Challenger):
		m.finish(store.Withdrawn, "")
	case member == target:
		m.finish(store.Declined, "")
	case target == "":
		return ErrOpenChallenge
	default:
		return ErrNotChallenged
	}
	return nil
}

func (m *Match) stillInvited() error {
	switch m.Phase {
	case store.Invited:
		return nil
	case store.Finished:
		return ErrOver
	default:
		return ErrAccepted
	}
}

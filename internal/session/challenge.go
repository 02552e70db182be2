package session

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/catalog"
	"github.com/clubcade/clubcade/internal/store"
)

// Challenge is what a member asks to play, and against whom.
type Challenge struct {
	Kind   *catalog.Kind
	Game   games.Game
	BestOf int
	Clock  time.Duration
	// Opponent is empty if anyone may accept.
	Opponent store.MemberID
}

// Challenge makes a match that waits to be accepted. The token is the click's
// own: if the bot dies just after answering, nothing else can find the message.
func (m *Manager) Challenge(ctx context.Context, click Click, token Token, challenge Challenge) (*Change, error) {
	if challenge.Opponent == click.Member {
		return nil, ErrSelfChallenge
	}
	options, err := json.Marshal(challenge.Game)
	if err != nil {
		return nil, err
	}
	rules := store.Rules{
		Kind:     challenge.Kind.Name,
		Revision: challenge.Kind.Revision,
		Options:  string(options),
		BestOf:   challenge.BestOf,
		Clock:    challenge.Clock,
	}
	return m.invite(ctx, click, token, rules, games.First, challenge.Opponent)
}

// Rematch challenges the other player of a finished match, with sides swapped.
// If they have asked for one already, it accepts theirs.
func (m *Manager) Rematch(ctx context.Context, id store.MatchID, click Click, token Token) (*Change, error) {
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
	}
	opponent := old.Member(seat.Other())

	theirs, err := m.store.MatchOf(ctx, click.Channel, opponent)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	if err == nil && theirs.Phase == store.Invited && theirs.Players[seat.Other()].Member == click.Member && sameGame(theirs.Rules, old.Rules) {
		click.Message, click.Frame = "", 0 // The press was not on their challenge.
		return m.Accept(ctx, theirs.ID, click)
	}
	return m.invite(ctx, click, token, old.Rules, seat.Other(), opponent)
}

func sameGame(a, b store.Rules) bool {
	a.Seed = b.Seed
	return a == b
}

func (m *Manager) invite(ctx context.Context, click Click, token Token, rules store.Rules, seat games.Seat, opponent store.MemberID) (*Change, error) {
	rules.Seed = rand.Uint64()
	match, err := rebuild(&store.Match{
		ID:         store.MatchID(click.ID),
		Guild:      click.Guild,
		Channel:    click.Channel,
		CreatedAt:  now(),
		Rules:      rules,
		Challenger: seat,
		Screen:     store.Screen{Token: token.Value, TokenExpiry: token.Expiry, Access: click.Access},
	})
	if err != nil {
		return nil, err
	}
	match.Players[seat].Member, match.Players[seat.Other()].Member = click.Member, opponent
	match.enter(store.Invited)
	wantShown(&match.Screen, true)

	err = m.seat(ctx, click, false, func() error { return m.store.Create(ctx, match.Match) })
	if errors.Is(err, store.ErrExists) {
		return nil, ErrDuplicate
	}
	if err != nil {
		return nil, err
	}
	m.committed(savedMatch{match: match})
	return &Change{Match: match, manager: m, brush: m.brushes.take(match.ID, 0)}, nil
}

// Accept starts the game.
func (m *Manager) Accept(ctx context.Context, id store.MatchID, click Click) (change *Change, err error) {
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
			target.Member = click.Member
			match.enter(store.Playing)
			return nil
		})
		return err
	})
	return change, err
}

// Decline turns a challenge down or, for its maker, withdraws it.
func (m *Manager) Decline(ctx context.Context, id store.MatchID, click Click) (*Change, error) {
	return m.act(ctx, id, click, func(match *Match) error { return match.decline(click.Member) })
}

func (m *Match) decline(member store.MemberID) error {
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

// seat runs sit, which gives the member who clicked a seat. If another match
// holds them, it tries to clear that one away and runs sit once more.
func (m *Manager) seat(ctx context.Context, click Click, withdrawOwn bool, sit func() error) error {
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
			m.receipts.of(blocker.ID).applyTo(&blocker.Screen)
			return BusyError{blocker}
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

package matches

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/phrase"
)

var (
	errNoGame  = locale.Refuse("refusal.no-game")
	errTooMany = locale.Refuse("refusal.too-many-games", phrase.Number("count", store.MaxOpenMatches))

	// ErrDuplicate says that a click was delivered twice. The first copy answers it.
	ErrDuplicate = errors.New("the click has been handled already")
	// ErrMayExist marks a failure to start a game whose commit may have landed all the
	// same. The scheduler would then draw the game over the click's answer.
	ErrMayExist = errors.New("the game may have been stored")
)

// BusyError says that the member already has a match in the channel.
type BusyError struct{ Match *match.Record }

func (e BusyError) Error() string { return fmt.Sprintf("the member is in match %s", e.Match.ID) }

// NewSeed returns a seed that no one can foresee.
func NewSeed() uint64 {
	var seed [8]byte
	rand.Read(seed[:])
	return binary.LittleEndian.Uint64(seed[:])
}

// Open makes a match for the member who clicked, which the answer is to show.
func (s *Service) Open(ctx context.Context, click match.Click, plan match.Plan) (*match.Match, error) {
	if plan.Rules.Daily == "" {
		plan.Rules.Seed = NewSeed()
	}
	m, err := match.Open(plan, s.Repository.games, click, clock.Now())
	if err == nil {
		err = s.refuseExpert(ctx, m)
	}
	if err != nil {
		return nil, err
	}
	return m, s.seat(ctx, click, false, func() error {
		batch := s.Repository.In(s.db)
		return created(batch, batch.Create(ctx, m))
	})
}

// created finishes a batch that makes a match, and says what its failure means.
func created(batch *Batch, err error) error {
	switch {
	case err == nil:
		batch.Committed()
		return nil
	case errors.Is(err, store.ErrExists):
		return ErrDuplicate
	case store.IsRefusal(err), errors.Is(err, errHasSequel):
		return err
	default:
		return fmt.Errorf("%w: %w", ErrMayExist, err)
	}
}

// Join seats the member who clicked in a lobby, and withdraws any that they are waiting in.
func (s *Service) Join(ctx context.Context, id ids.Match, click match.Click) (joined *match.Match, err error) {
	err = s.seat(ctx, click, true, func() error {
		joined, err = s.Do(ctx, id, click, match.Join)
		return err
	})
	return joined, err
}

// seat runs sit, which gives the member who clicked a seat. If another match
// holds them, it tries to clear that one away and runs sit once more.
func (s *Service) seat(ctx context.Context, click match.Click, leaveLobby bool, sit func() error) error {
	if arranged, err := s.arrangedAt(ctx, click); err == nil {
		s.upkeep.checkMessage(ctx, arranged.ID)
		return BusyError{s.Repository.WithReceipt(arranged)}
	} else if !errors.Is(err, store.ErrNotFound) {
		return err
	}
	for cleared := false; ; cleared = true {
		err := sit()
		if errors.Is(err, store.ErrTooMany) {
			return errTooMany
		}
		if !errors.As(err, new(store.SeatedError)) {
			return err
		}
		switch blocker, err := s.db.Matches().CasualOf(ctx, click.Channel, click.Member); {
		case errors.Is(err, store.ErrNotFound): // It has just ended.
		case err != nil:
			return err
		case cleared:
			return BusyError{s.Repository.WithReceipt(blocker)}
		case leaveLobby && blocker.Phase == match.Lobby:
			if _, err := s.Do(ctx, blocker.ID, click.Elsewhere(), match.Leave); unlessRefusal(err) != nil {
				return err
			}
		default:
			s.upkeep.checkMessage(ctx, blocker.ID)
		}
	}
}

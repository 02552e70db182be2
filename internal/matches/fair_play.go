package matches

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
)

// correspondenceClock is a clock so long that a member cannot be asked to keep
// away from the computer until the game is over.
const correspondenceClock = time.Hour

var errNoAdvice = locale.Refuse("refusal.no-advice")

// RefuseAdvice fails if a member has a rated match of some game going, in any
// channel, in which the computer's analysis or its expert's play would help them.
func (s *Service) RefuseAdvice(ctx context.Context, member ids.Member, game string) error {
	live, err := s.db.Matches().LiveOf(ctx, member)
	if err != nil {
		return err
	}
	for _, id := range live {
		m, err := s.db.Matches().Get(ctx, id)
		if err != nil {
			return err
		}
		rated := m.Guild != "" && m.Rules.Level == "" && m.Phase != match.Lobby
		if rated && m.Rules.Game == game && m.Rules.Clock < correspondenceClock {
			return errNoAdvice
		}
	}
	return nil
}

// refuseExpert keeps a member from copying a rated opponent's moves to the expert.
func (s *Service) refuseExpert(ctx context.Context, m *match.Match) error {
	if !m.AgainstExpert() {
		return nil
	}
	return s.RefuseAdvice(ctx, m.Member(m.Opener), m.Rules.Game)
}

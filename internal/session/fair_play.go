package session

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// correspondenceClock is a clock so long that a member cannot be asked to keep
// away from the computer until the game is over.
const correspondenceClock = time.Hour

// RefuseAdvice fails if a member has a rated game of some kind going, in any
// channel, in which the computer's analysis or its expert's play would help them.
func (m *Manager) RefuseAdvice(ctx context.Context, member ids.Member, kind string) error {
	live, err := m.store.MatchesOf(ctx, member)
	if err != nil {
		return err
	}
	for _, id := range live {
		match, err := m.store.Match(ctx, id)
		if err != nil {
			return err
		}
		rated := match.Guild != "" && match.Rules.Level == "" && match.Phase != store.Invited
		if rated && match.Rules.Kind == kind && match.Rules.Clock < correspondenceClock {
			return errNoAdvice
		}
	}
	return nil
}

// refuseMirror keeps a member from copying a rated opponent's moves to the expert.
func (m *Manager) refuseMirror(ctx context.Context, match *Match) error {
	if !match.againstExpert() {
		return nil
	}
	return m.RefuseAdvice(ctx, match.Member(match.Challenger), match.Rules.Kind)
}

package matches

import (
	"context"
	"errors"
	"slices"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
)

var (
	errNothingFinished = locale.Refuse("refusal.nothing-finished")
	errNoSuchFinished  = locale.Refuse("refusal.no-such-finished")
)

// History finds finished matches.
type History struct {
	// Withhold, if set, refuses a match that may not be looked at yet.
	Withhold func(context.Context, *match.Match) error

	db         *store.Store
	repository *Repository
}

// addToHistory leaves out a match in which no member moved, as it has nothing to show.
func addToHistory(ctx context.Context, tx *store.Store, m *match.Match) error {
	if !slices.ContainsFunc(m.Turns, func(turn games.Turn) bool { return !m.IsComputer(turn.Seat) }) {
		return nil
	}
	return tx.Matches().AddToHistory(ctx, &m.Record, clock.Now(), m.Members()...)
}

// Last returns the last match that the member who clicked has finished in that
// server, of one of the named games or, if none is named, of any.
func (h History) Last(ctx context.Context, click match.Click, games ...string) (*match.Match, error) {
	finished, err := h.db.Matches().History(ctx, click.Guild, click.Member)
	if err != nil {
		return nil, err
	}
	for _, last := range finished {
		if len(games) == 0 || slices.Contains(games, last.Game) {
			m, err := h.repository.Load(ctx, last.Match)
			return h.showable(ctx, m, err)
		}
	}
	return nil, errNothingFinished
}

// Find returns a finished match, if it was played where the click was made.
func (h History) Find(ctx context.Context, click match.Click, id ids.Match) (*match.Match, error) {
	m, err := h.repository.Load(ctx, id)
	if errors.Is(err, match.ErrOver) || err == nil &&
		(m.Guild != click.Guild || m.Guild == "" && m.Channel != click.Channel || m.Phase != match.Finished || !m.Began()) {
		return nil, errNoSuchFinished
	}
	return h.showable(ctx, m, err)
}

func (h History) showable(ctx context.Context, m *match.Match, err error) (*match.Match, error) {
	if err == nil && m.Unplayable != nil {
		return nil, match.ErrUnplayable
	}
	if err == nil && h.Withhold != nil {
		err = h.Withhold(ctx, m)
	}
	return m, err
}

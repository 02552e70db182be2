package tournaments

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

// The refusals where a channel has not had what was asked for.
var (
	ErrNoTournament = locale.Refuse("refusal.no-tournament")
	ErrNoLeague     = locale.Refuse("league.refusal.none")
)

// Which picks between a channel's league and its other tournament. If it is empty, the likelier is meant.
type Which string

// The choices.
const (
	TheLeague     Which = "league"
	TheTournament Which = "tournament"
	// TheLobby is the one that has yet to start, if only one has.
	TheLobby Which = "lobby"
)

// stillMeant is how long a tournament that has ended comes before an older league,
// so that a second /tournament cancel does not end a whole term's play.
const stillMeant = time.Hour

// In returns the latest league, or the latest tournament of another format, where a click was made.
// A match's thread counts as part of its channel, and there the match's own tournament is the likelier.
func (s *Service) In(ctx context.Context, click match.Click, which Which) (*tournament.Record, error) {
	t, missing := s.inChannel(ctx, click.Channel, which)
	if click.Parent == "" || !isMissing(missing) {
		return t, missing
	}
	for _, kind := range []Which{TheTournament, TheLeague} {
		outer, err := s.inChannel(ctx, click.Parent, kind)
		switch {
		case isMissing(err):
		case err != nil:
			return nil, err
		case outer.HasThread(click.Channel):
			return s.inChannel(ctx, click.Parent, cmp.Or(which, kind))
		}
	}
	return nil, missing
}

func isMissing(err error) bool { return errors.Is(err, ErrNoTournament) || errors.Is(err, ErrNoLeague) }

func (s *Service) inChannel(ctx context.Context, channel ids.Channel, which Which) (*tournament.Record, error) {
	other, noOther := s.db.Tournaments().LatestIn(ctx, channel)
	league, err := s.db.Tournaments().LatestLeagueIn(ctx, channel)
	switch noLeague := errors.Is(err, store.ErrNotFound); {
	case noLeague && which == TheLeague:
		return nil, ErrNoLeague
	case noLeague, which == TheTournament:
		return found(other, noOther)
	case err != nil, which == TheLeague, errors.Is(noOther, store.ErrNotFound):
		return league, err
	case noOther != nil:
		return nil, noOther
	case leagueIsMeant(league, other, which):
		return league, nil
	default:
		return other, nil
	}
}

func leagueIsMeant(league, other *tournament.Record, which Which) bool {
	switch {
	case which == TheLobby && league.Phase == tournament.Lobby:
		return other.Phase != tournament.Lobby
	case !other.Over():
		return false
	case league.Over():
		return league.Screen.ChangedAt.After(other.Screen.ChangedAt)
	default:
		return !league.CreatedAt.Before(other.Screen.ChangedAt) || time.Since(other.Screen.ChangedAt) > stillMeant
	}
}

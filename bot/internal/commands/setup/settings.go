// Package setup reads what a game is to be from a command's options and the
// club's settings, for each feature that starts games.
package setup

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

// Settings finds the settings that hold where a request was made.
type Settings struct {
	Club *club.Club
	// RPSMoves is the host's list, for a club that has none.
	RPSMoves rps.List
}

// For returns the settings. A direct message has the defaults.
func (s Settings) For(ctx context.Context, req *interact.Request) (settings club.Settings, err error) {
	if req.Guild != "" {
		settings, err = s.Club.Settings(ctx, req.Guild)
	}
	if settings.RPSMoves == nil {
		settings.RPSMoves = s.RPSMoves
	}
	return settings, err
}

// ForNewGame also refuses a channel in which the club does not play. A thread goes by its parent.
func (s Settings) ForNewGame(ctx context.Context, req *interact.Request) (club.Settings, error) {
	settings, err := s.For(ctx, req)
	allowed := settings.Channels
	if err == nil && len(allowed) > 0 && !slices.Contains(allowed, req.Channel) && !slices.Contains(allowed, req.Place.Parent) {
		err = locale.Refuse("setup.wrong-channel", phrase.With("channels", words.Channels(allowed...)))
	}
	return settings, err
}

// UsualClock is the time for a turn, unless a command gives another.
func UsualClock(settings club.Settings) time.Duration { return cmp.Or(settings.Clock, 5*time.Minute) }

package tournaments

import (
	"context"

	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

// followCue does what a lobby's start time calls for. It tells the entrants first, so that
// a crash cannot lose the ping. The start needs none, because the first round calls its players.
func (u *upkeep) followCue(ctx context.Context, t *tournament.Record, cue tournament.Cue) error {
	if cue != tournament.Begin {
		limited, cancel := context.WithTimeout(ctx, display.Timeout)
		defer cancel()
		if err := u.painter.TellCue(limited, t, cue); err != nil && !display.IsFinal(err) {
			return err
		}
	}
	_, err := u.repository.editIn(ctx, t.ID, func(tx *store.Store, latest *tournament.Record) error {
		return withRatings(ctx, tx, latest, func(latest *tournament.Record, rating func(string) float64) error {
			return latest.Follow(cue, rating, clock.Now())
		})
	})
	return err
}

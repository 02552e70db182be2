package tournaments

import (
	"context"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/tournament"
)

// linkThreads has the standings follow their matches' threads, which come and go without the tournament being told.
func (u *upkeep) linkThreads(ctx context.Context, t *tournament.Record) (changed bool, err error) {
	if !t.Threaded || t.Phase != tournament.Running {
		return false, nil
	}
	var inPlay []ids.Match
	for _, table := range t.Pending() {
		inPlay = append(inPlay, t.MatchID(table))
	}
	threads, err := u.db.Matches().ThreadsOf(ctx, inPlay)
	if err != nil || !t.Link(threads) {
		return false, err
	}
	_, err = u.repository.Edit(ctx, t.ID, func(latest *tournament.Record) error {
		latest.Link(threads)
		return nil
	})
	return true, err
}

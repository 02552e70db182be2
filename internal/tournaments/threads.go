package tournaments

import (
	"context"
	"errors"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

// At returns the latest tournament of the channel in which a click was made. A match's thread counts as part of its channel.
func (s *Service) At(ctx context.Context, click match.Click) (*tournament.Record, error) {
	t, err := s.db.Tournaments().LatestIn(ctx, click.Channel)
	if errors.Is(err, store.ErrNotFound) && click.Parent != "" {
		if outer, failure := s.In(ctx, click.Parent); failure != nil || outer.HasThread(click.Channel) {
			return outer, failure
		}
	}
	return found(t, err)
}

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

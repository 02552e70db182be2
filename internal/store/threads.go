package store

import (
	"context"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
)

// InThread returns the live match that a member has in a thread of its own, or ErrNotFound.
func (t Matches) InThread(ctx context.Context, thread ids.Channel, member ids.Member) (*match.Record, error) {
	return t.find(ctx, "(SELECT match_id FROM seats WHERE member_id = ? AND (SELECT thread_id FROM matches WHERE id = match_id) = ?)", member, thread)
}

// ThreadsOf returns the threads that some matches are played in.
func (t Matches) ThreadsOf(ctx context.Context, matches []ids.Match) (map[ids.Match]ids.Channel, error) {
	if len(matches) == 0 {
		return nil, nil
	}
	type pair struct {
		match  ids.Match
		thread ids.Channel
	}
	args := make([]any, len(matches))
	for i, id := range matches {
		args[i] = id
	}
	pairs, err := queryAll(ctx, t.db, func(p *pair) []any { return []any{&p.match, &p.thread} },
		"SELECT id, thread_id FROM matches WHERE NOT thread_pending AND id IN "+placeholders(1, len(args)), args...)
	threads := make(map[ids.Match]ids.Channel, len(pairs))
	for _, p := range pairs {
		threads[p.match] = p.thread
	}
	return threads, err
}

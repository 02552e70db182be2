package matches

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/keylock"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
)

// maxRemembered bounds the live matches kept in memory, to spare each move a
// read and a replay. The copies are only guesses: a commit checks the version.
const maxRemembered = 20_000

// longestQueue is how long a change to a party waits for those before it, until it races them.
const longestQueue = 5 * time.Second

// Repository reads matches and commits changes to them.
type Repository struct {
	// OnEnd is set before the first match is touched.
	OnEnd []EndHook

	db       *store.Store
	games    arcade.List
	log      *slog.Logger
	receipts display.Receipts[ids.Match]
	// afterCommit is told of each match once its change is safe.
	afterCommit func(*match.Match)

	parties     keylock.Locks[ids.Match]
	remembering sync.Mutex
	remembered  *lru.Cache[ids.Match, *match.Match]
}

// Load reads a match from the database, or refuses with match.ErrOver.
func (r *Repository) Load(ctx context.Context, id ids.Match) (*match.Match, error) {
	pending := r.receipts.Of(id)
	m, err := r.read(ctx, r.db, id)
	if err != nil {
		return nil, err
	}
	r.remember(m.Clone())
	pending.ApplyTo(&m.Screen, clock.Now())
	return m, nil
}

// Latest is Load, unless this process remembers the match.
func (r *Repository) Latest(ctx context.Context, id ids.Match) (*match.Match, error) {
	pending := r.receipts.Of(id)
	shared, ok := r.remembered.Get(id)
	if !ok {
		return r.Load(ctx, id)
	}
	m := *shared
	pending.ApplyTo(&m.Screen, clock.Now())
	return &m, nil
}

// WithReceipt completes a record, whose message may so far be known only to its receipt.
func (r *Repository) WithReceipt(record *match.Record) *match.Record {
	r.receipts.Of(record.ID).ApplyTo(&record.Screen, clock.Now())
	return record
}

// read also frees the players of a live match that cannot be replayed.
func (r *Repository) read(ctx context.Context, db *store.Store, id ids.Match) (*match.Match, error) {
	for {
		record, err := db.Matches().Get(ctx, id)
		if errors.Is(err, store.ErrNotFound) {
			return nil, match.ErrOver
		}
		if err != nil {
			return nil, err
		}
		m := match.Replay(*record, r.games)
		if m.Unplayable == nil || m.Phase == match.Finished {
			return m, nil
		}
		r.log.Warn("a match cannot be replayed, so it ends with no result", "error", m.Unplayable)
		m.Finish(match.Unplayable, "", clock.Now())
		m.Screen.Change(clock.Now())
		if err := r.saveEnded(ctx, db, m); !errors.Is(err, store.ErrConflict) {
			r.afterCommit(m)
			return m, err
		}
	}
}

// Edit commits what change does to a match. If someone else commits first, it
// runs change again on their result, so of two racing moves one is refused.
// The match that it returns is shared, and only to be read.
func (r *Repository) Edit(ctx context.Context, id ids.Match, change func(*match.Match) error) (m *match.Match, err error) {
	// A party's presses queue up. Were they to race, all but one would have to start over, again and again.
	if known, ok := r.remembered.Peek(id); ok && known.Rules.ForGroup() {
		if r.parties.Do(id, longestQueue, func() { m, err = r.edit(ctx, id, change) }) {
			return m, err
		}
	}
	return r.edit(ctx, id, change)
}

func (r *Repository) edit(ctx context.Context, id ids.Match, change func(*match.Match) error) (*match.Match, error) {
	batch := Batch{repository: r, tx: r.db}
	if err := batch.Edit(ctx, id, change); err != nil {
		return nil, err
	}
	batch.Committed()
	return batch.written[0].match, nil
}

// remember never puts an older version in a newer one's place, since what is remembered gets painted.
func (r *Repository) remember(m *match.Match) {
	r.remembering.Lock()
	defer r.remembering.Unlock()
	switch known, ok := r.remembered.Peek(m.ID); {
	case ok && known.Version > m.Version:
	case m.DueAt().IsZero():
		r.remembered.Remove(m.ID)
	default:
		r.remembered.Add(m.ID, m)
	}
}

// DropGuild forgets the copies of a server's matches, which have been erased.
func (r *Repository) DropGuild(guild ids.Guild) {
	for _, m := range r.remembered.Values() {
		if m.Guild == guild {
			r.remembered.Remove(m.ID)
		}
	}
}

package matches

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

// beginRun leaves match 1 beating, halfway between two beats.
func beginRun(t *testing.T, s *Service) {
	game := builtin.Games().Find("frogger")
	rules := ok(match.NewRules(game, game.UsualSetup()))
	rules.Mode = match.Live
	ok(s.Open(t.Context(), command(1, "A"), match.Plan{Rules: rules}))
	time.Sleep(time.Minute)
	ok(0, s.Steer(t.Context(), "1", command(2, "A"), games.Wait))
	time.Sleep(2500 * time.Millisecond)
}

func TestAFrameIsOneWriteAndSoIsAPress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		writes, shown := new(atomic.Int64), new(board)
		db := ok(store.Open(t.Context(), storetest.File(t)))
		db.Observe(func(time.Duration) { writes.Add(1) })
		s := replicasOn(t, db, &painter{board: shown})[0]
		beginRun(t, s)
		writes.Store(0)
		before := shown.movesShown()
		for press := range 5 {
			ok(0, s.Steer(t.Context(), "1", command(3+press, "A"), games.Wait))
			time.Sleep(2 * time.Second)
		}
		if frames := shown.movesShown() - before; frames != 10 || writes.Load() != 15 {
			t.Errorf("10 s with 5 presses took %d frames and %d writes, want 10 and 15", frames, writes.Load())
		}
	})
}

func (b *board) movesShown() int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.moves
}

package session

import (
	"context"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/catalog"
	"github.com/clubcade/clubcade/internal/store"
)

func TestOneMembersManyGamesDoNotKeepTheComputerFromAnothers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const thought = time.Second
		pool, start := newThoughts(), time.Now()
		pool.cores = make(chan struct{}, 1)
		for game := range store.MaxOpenMatches {
			pool.start(t.Context(), store.MatchID(strconv.Itoa(game)), "A", func(context.Context) { time.Sleep(thought) })
		}
		synctest.Wait()
		var waited time.Duration
		pool.start(t.Context(), "other", "B", func(context.Context) { waited = time.Since(start) })
		pool.running.Wait()
		if waited != thought {
			t.Errorf("B waited %v, want %v: one of A's thoughts", waited, thought)
		}
	})
}

// A match that waits for a core comes due again, and so waits on every replica.
func TestAMoveThatAnotherReplicaHasMadeIsNotWorkedOutAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := replicas(t, &lagging{wall: new(wall)})[0]
		challenge := tictactoe()
		challenge.Opponent, challenge.Level = "bot", challenge.Kind.Computer.DefaultLevel
		ok(m.Challenge(t.Context(), command(1, "A"), Token{}, challenge)).Done(t.Context(), Delivery{Shown: true, Message: "1"})
		waiting := ok(m.Play(t.Context(), "1", command(2, "A"), "1,1")).Match.clone()
		time.Sleep(time.Minute)

		waiting.Kind = &catalog.Kind{Computer: &catalog.Computer{Move: func(context.Context, catalog.Position) (games.Move, error) {
			t.Error("it thought again")
			return "2,2", nil
		}}}
		m.think(t.Context(), waiting)
		if turns := ok(m.load(t.Context(), "1")).Turns; len(turns) != 2 {
			t.Errorf("want one move each: %v", turns)
		}
	})
}

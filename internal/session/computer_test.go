package session

import (
	"context"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

func TestOneMembersManyGamesDoNotKeepTheComputerFromAnothers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const thought = time.Second
		pool, start := newMoveQueue(1), time.Now()
		for game := range store.MaxOpenMatches {
			pool.start(t.Context(), ids.Match(strconv.Itoa(game)), "club", "A", func(context.Context) { time.Sleep(thought) })
		}
		synctest.Wait()
		var waited time.Duration
		pool.start(t.Context(), "other", "club", "B", func(context.Context) { waited = time.Since(start) })
		pool.running.Wait()
		if waited != thought {
			t.Errorf("B waited %v, want %v: one of A's thoughts", waited, thought)
		}
	})
}

func TestOneServersManyGamesDoNotKeepTheComputerFromAnothers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const thought = time.Second
		queues, start := &computerQueues{quick: newMoveQueue(1), expert: newMoveQueue(1)}, time.Now()
		ask := func(id string, guild ids.Guild, level string, think func()) {
			stored := &store.Match{ID: ids.Match(id), Guild: guild, Rules: store.Rules{Level: level}}
			stored.Players[games.First].Member = ids.Member(id)
			queues.start(t.Context(), &Match{Match: stored, Kind: tictactoe().Kind}, func(context.Context) { think() })
			synctest.Wait()
		}
		for game := range 20 {
			ask(strconv.Itoa(game), "busy", "best", func() { time.Sleep(thought) })
		}
		easy, best := time.Hour, time.Hour
		ask("easy", "busy", "easy", func() { easy = time.Since(start) })
		ask("best", "quiet", "best", func() { best = time.Since(start) })
		queues.wait()
		if easy != 0 || best != thought {
			t.Errorf("an easy move waited %v and another server's best %v, want 0 and %v", easy, best, thought)
		}
	})
}

// A match that waits for a core comes due again, and so waits on every replica.
func TestAMoveThatAnotherReplicaHasMadeIsNotWorkedOutAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := replicas(t, &lagging{wall: new(wall)})[0]
		challenge := tictactoe()
		challenge.Opponent, challenge.Level = "bot", challenge.Kind.Opponent.DefaultLevel
		ok(m.Challenge(t.Context(), command(1, "A"), Token{}, challenge)).Done(t.Context(), Delivery{Shown: true, Message: "1"})
		waiting := ok(m.Play(t.Context(), "1", command(2, "A"), "1,1")).Match.clone()
		time.Sleep(time.Minute)

		waiting.Kind = &arcade.Definition{Opponent: &arcade.Opponent{Move: func(context.Context, arcade.Position) (games.Move, error) {
			t.Error("it thought again")
			return "2,2", nil
		}}}
		m.think(t.Context(), waiting)
		if turns := ok(m.load(t.Context(), "1")).Turns; len(turns) != 2 {
			t.Errorf("want one move each: %v", turns)
		}
	})
}

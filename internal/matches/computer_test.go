package matches

import (
	"context"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
)

func TestOneMembersManyGamesDoNotKeepTheComputerFromAnothers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue, start := newMoveQueue(1), time.Now()
		for game := range store.MaxOpenMatches {
			queue.start(t.Context(), ids.Match(strconv.Itoa(game)), "club", "A", func(context.Context) { time.Sleep(time.Second) })
		}
		synctest.Wait()
		var waited time.Duration
		queue.start(t.Context(), "other", "club", "B", func(context.Context) { waited = time.Since(start) })
		queue.running.Wait()
		if waited != time.Second {
			t.Errorf("B waited %v, want 1s: one of A's moves", waited)
		}
	})
}

func TestOneServersManyGamesDoNotKeepTheComputerFromAnothers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := replicas(t, &painter{board: new(board)})[0]
		s.upkeep.computer.quick, s.upkeep.computer.expert = newMoveQueue(1), newMoveQueue(1)
		game := *s.Repository.games.Find("tictactoe")
		game.Opponent = &arcade.Opponent{Expert: "best", Move: func(_ context.Context, p arcade.Position) (games.Move, error) {
			if p.Level == "best" {
				time.Sleep(time.Second)
			}
			return "1,1", nil
		}}
		s.Repository.games = arcade.List{&game}
		ask := func(id int, guild ids.Guild, level string) ids.Match {
			click := command(id, ids.Member(strconv.Itoa(id)))
			click.Guild = guild
			rules := ok(match.NewRules(&game, game.UsualSetup()))
			rules.Clock, rules.Level = turn, level
			defer time.Sleep(30 * time.Millisecond)
			return ok(s.Open(t.Context(), click, match.Plan{Rules: rules, Opponent: "bot", OpponentStarts: true})).ID
		}
		for id := range 20 {
			ask(id, "busy", "best")
		}
		easy, best := ask(20, "busy", "easy"), ask(21, "quiet", "best")
		hasMoved := func(id ids.Match) bool { return len(ok(s.Repository.Load(t.Context(), id)).Turns) == 1 }
		if !hasMoved(easy) {
			t.Error("an easy move waits behind the expert's")
		}
		if time.Sleep(2 * time.Second); !hasMoved(best) {
			t.Error("another server waits behind more than one of the busy server's moves")
		}
	})
}

// A match that waits for a core comes due again, and so waits on every replica.
func TestAMoveThatAnotherReplicaHasMadeIsNotWorkedOutAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := replicas(t, &painter{board: new(board)})[0]
		begin(t, s, "medium")
		waiting := ok(s.Do(t.Context(), "1", command(2, "A"), match.Play("1,1"))).Clone()
		time.Sleep(time.Minute)

		waiting.Definition = &arcade.Definition{Opponent: &arcade.Opponent{Move: func(context.Context, arcade.Position) (games.Move, error) {
			t.Error("it thought again")
			return "2,2", nil
		}}}
		err := s.upkeep.computer.move(t.Context(), waiting)
		if turns := ok(s.Repository.Load(t.Context(), "1")).Turns; err != nil || len(turns) != 2 {
			t.Errorf("want one move each: %v, %v", turns, err)
		}
	})
}

package e2e

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

func TestReplicasTakeOverFromOneAnother(t *testing.T) { playWhileReplicasDie(t, 20, 5) }

// BenchmarkReplicas reports the longest that any run went without a frame.
func BenchmarkReplicas(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(playWhileReplicasDie(b, 1000, 100).Seconds(), "longest-gap-s")
	}
}

// playWhileReplicasDie plays duels to a draw beside live runs, and kills and
// replaces a replica in the middle of every round.
func playWhileReplicasDie(t testing.TB, duelCount, runCount int) (longestGap time.Duration) {
	c := newCluster(t)
	duels, runs := newCrowd(t, c.Chat, duelCount), newCrowd(t, c.Chat, runCount)
	duels.challenge()
	duels.accept()
	runs.each(func(i int, pair chattest.Chat) error {
		answer, err := answered(pair.Command(pair.A, pair.Channel, "frogger"))
		runs.boards[i] = answer.Message
		return err
	})
	pressInRuns := func(button string) {
		runs.each(func(i int, pair chattest.Chat) error { return insist(pair, pair.A, runs.boards[i], button) })
	}
	stopWatching := watchFrames(c, runs.boards)

	for round, move := range drawnGame {
		pressInRuns("Wait")
		duels.each(func(i int, pair chattest.Chat) error {
			if i == duelCount/2 {
				if err := c.replace(round % len(c.processes)); err != nil {
					return err
				}
			}
			return insist(pair, []sandbox.Member{pair.A, pair.B}[round%2], duels.boards[i], move)
		})
		for _, board := range duels.boards {
			c.Until(func() bool { return chattest.Taken(c.Now(board)) == round+1 }, func() string {
				return fmt.Sprintf("after round %d:\n%s", round+1, c.Now(board).Content)
			})
		}
	}

	pressInRuns("Wait")
	for i, run := range runs.boards {
		runs.boards[i] = c.Now(run)
	}
	for _, run := range runs.boards {
		c.Until(func() bool { return c.Now(run).Edits > run.Edits }, func() string { return "this run has stopped:\n" + run.Content })
	}
	longestGap = stopWatching()
	pressInRuns("Quit")
	for _, run := range runs.boards {
		c.Until(func() bool { return c.Now(run).Rows[0][0].Disabled }, func() string { return "this run did not end:\n" + c.Now(run).Content })
	}
	checkStored(c, duels, runs)
	return longestGap
}

// insist presses a button until the press is answered, as a member would.
func insist(chat chattest.Chat, member sandbox.Member, message sandbox.Message, name string) (err error) {
	for range 5 {
		if _, err = answered(chat.Tap(member, message, name)); err == nil {
			break
		}
	}
	return err
}

func watchFrames(c *cluster, runs []sandbox.Message) (stop func() (longestGap time.Duration)) {
	lastFrame := map[string]time.Time{}
	for _, run := range runs {
		lastFrame[run.ID] = time.Now()
	}
	changes, cancel := c.Subscribe(1 << 15) // It has room for every change, so none is missed.
	var watcher sync.WaitGroup
	var longest time.Duration
	watcher.Go(func() {
		for change := range changes {
			if last, isRun := lastFrame[change.Message.ID]; isRun {
				longest = max(longest, change.Message.EditedAt.Sub(last))
				lastFrame[change.Message.ID] = change.Message.EditedAt
			}
		}
	})
	return func() time.Duration {
		cancel()
		watcher.Wait()
		return longest
	}
}

// checkStored finds whatever was lost or doubled.
func checkStored(c *cluster, duels, runs *crowd) {
	t := c.t
	db, err := store.Open(t.Context(), c.database)
	must(t, err)
	defer db.Close()
	lastGame := func(pair chattest.Chat) *match.Record {
		finished, err := db.Matches().History(t.Context(), ids.Guild(c.GuildID()), ids.Member(pair.A.ID))
		if err != nil || len(finished) == 0 {
			t.Fatalf("no finished game: %v", err)
		}
		m, err := db.Matches().Get(t.Context(), finished[0].Match)
		must(t, err)
		return m
	}
	for i, pair := range duels.pairs {
		pair.Says(c.Now(duels.boards[i]), "It is a draw")
		if turns := lastGame(pair).Turns; len(turns) != len(drawnGame) {
			t.Errorf("a duel is stored as %v", turns)
		}
	}
	for i, pair := range runs.pairs {
		if beats, frames := len(lastGame(pair).Turns), c.Now(runs.boards[i]).Edits; beats == 0 || beats >= frames {
			t.Errorf("a run had %d beats, and %d frames with its last", beats, frames)
		}
	}

	raw := storetest.Connect(t, c.database)
	defer raw.Close()
	for query, want := range map[string]int{
		"SELECT count(*) FROM results":                                         len(duels.pairs) + len(runs.pairs),
		"SELECT count(*) FROM standings WHERE draws = 1 AND wins + losses = 0": 2 * len(duels.pairs),
		"SELECT count(*) FROM seats":                                           0,
	} {
		var got int
		if err := raw.QueryRowContext(t.Context(), query).Scan(&got); err != nil || got != want {
			t.Errorf("%s gives %d, %v; want %d", query, got, err, want)
		}
	}
}

package e2e

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/clubcade/clubcade/internal/chattest"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/sandbox/sandboxtest"
	"github.com/clubcade/clubcade/internal/store/storetest"
)

// cluster is three replicas on one PostgreSQL, behind the stand-in's load balancer.
type cluster struct {
	chattest.Chat
	t         testing.TB
	database  string
	processes [3]*exec.Cmd
	endpoints [3]string
}

func newCluster(t testing.TB) *cluster {
	if os.Getenv("TEST_DATABASE_URL") == "" {
		t.Skip("replicas need PostgreSQL: set TEST_DATABASE_URL")
	}
	discord := sandboxtest.Start(t, sandbox.Config{}, sandboxtest.WithoutSchema)
	// A replica that is killed answers nothing, and cannot tell the others what it has spent.
	discord.Expect(sandbox.LateAnswer, sandbox.InvalidBody, sandbox.RateLimited)
	c := &cluster{Chat: chattest.New(t, discord), t: t, database: storetest.URL(t)}
	var starting errgroup.Group
	for i := range c.processes {
		t.Cleanup(func() { c.kill(i) })
		starting.Go(func() error { return c.start(i) })
	}
	if err := starting.Wait(); err != nil {
		t.Fatal(err)
	}
	c.DeliverTo(c.endpoints[:]...)
	return c
}

func (c *cluster) start(i int) error {
	process := exec.Command(*binary, "serve")
	process.Dir = c.t.TempDir()
	process.Env = []string{
		"DISCORD_TOKEN=" + c.Token(), "DISCORD_API_URL=" + c.APIURL, "DISCORD_PUBLIC_KEY=" + c.PublicKey(),
		"DATABASE_URL=" + c.database, "HTTP_ADDR=127.0.0.1:0",
	}
	log, err := process.StderrPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		return err
	}
	c.processes[i] = process
	lines, last := bufio.NewScanner(log), ""
	for ; lines.Scan(); last = lines.Text() {
		if address := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(lines.Text()); address != "" {
			c.endpoints[i] = "http://" + address + "/interactions"
			go io.Copy(io.Discard, log) //nolint:errcheck // It ends with the process.
			return nil
		}
	}
	return fmt.Errorf("the replica stopped: %s", last)
}

func (c *cluster) kill(i int) {
	if process := c.processes[i]; process != nil && process.Process.Kill() == nil {
		_ = process.Wait() // It reports the kill.
	}
}

func (c *cluster) replace(i int) {
	c.kill(i)
	if err := c.start(i); err != nil {
		c.t.Fatal(err)
	}
	c.DeliverTo(c.endpoints[:]...)
}

// insist presses a button until the press is answered, as a member would.
func insist(chat chattest.Chat, t testing.TB, member sandbox.Member, message sandbox.Message, name string) {
	for range 5 {
		if press, err := chat.Tap(member, message, name); err == nil {
			if _, err := press.Wait(t.Context()); err == nil {
				return
			}
		}
	}
	t.Errorf("five presses of %s went unanswered", name)
}

// Duels are played to a draw beside live runs, and a replica is replaced in the
// middle of every round.
func TestReplicasTakeOverFromOneAnother(t *testing.T) {
	const duels, runs = 20, 5
	c := newCluster(t)
	pairs, boards := make([]chattest.Chat, duels+runs), make([]sandbox.Message, duels+runs)
	for i := range pairs {
		if pairs[i] = c.WithNewPlayers().In(sandbox.ChannelOptions{}); i < duels {
			boards[i] = pairs[i].Duel("tictactoe")
		} else {
			boards[i] = pairs[i].Run(pairs[i].A, "frogger")
		}
	}

	for round, move := range drawnGame {
		var clicks errgroup.Group
		clicks.SetLimit(32)
		for i, pair := range pairs {
			if i == duels/2 {
				c.replace(round % len(c.processes))
			}
			member, button := []sandbox.Member{pair.A, pair.B}[round%2], move
			if i >= duels {
				member, button = pair.A, "Wait"
			}
			clicks.Go(func() error {
				insist(pair, t, member, boards[i], button)
				return nil
			})
		}
		_ = clicks.Wait() // insist reports its own failures.
		for _, board := range boards[:duels] {
			c.Until(func() bool { return chattest.Taken(c.Now(board)) == round+1 }, func() string {
				return fmt.Sprintf("after round %d:\n%s", round+1, c.Now(board).Content)
			})
		}
	}

	for i, pair := range pairs[:duels] {
		pair.Says(c.Now(boards[i]), "It is a draw")
	}
	for _, pair := range pairs[:duels] {
		pair.Says(pair.Run(pair.A, "stats"), "W–L–D 0–0–1")
	}
	for _, run := range boards[duels:] {
		before := c.Now(run)
		c.Until(func() bool { return c.Now(run).Edits > before.Edits || before.Rows[0][0].Disabled }, func() string {
			return "this run has stopped:\n" + before.Content
		})
	}
}

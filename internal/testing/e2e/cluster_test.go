package e2e

import (
	"bufio"
	"fmt"
	"io"
	"os/exec"
	"regexp"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
	"github.com/clubcade/clubcade/internal/testing/storetest"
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
	database := storetest.Postgres(t)
	discord := sandboxtest.Start(t, sandbox.Config{}, sandboxtest.WithoutSchema)
	// A replica that is killed answers nothing, and cannot tell the others what it has spent.
	discord.Expect(sandbox.LateAnswer, sandbox.InvalidBody, sandbox.RateLimited)
	c := &cluster{Chat: chattest.New(t, discord), t: t, database: database}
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

func (c *cluster) replace(i int) error {
	c.kill(i)
	err := c.start(i)
	c.DeliverTo(c.endpoints[:]...)
	return err
}

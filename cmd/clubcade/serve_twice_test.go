//go:build unix

package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
)

func TestOneSQLiteFileServesOneBot(t *testing.T) {
	dir := t.TempDir()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	command := func(discord *sandboxtest.Discord, database string, args ...string) *exec.Cmd {
		process := exec.CommandContext(ctx, "clubcade", args...)
		process.Dir = dir
		process.Env = []string{"DISCORD_API_URL=" + discord.APIURL, "DISCORD_TOKEN=" + discord.Token(), "DATABASE_URL=" + database}
		return process
	}
	serve := func(discord *sandboxtest.Discord) (kill func()) {
		process := command(discord, "club.db", "serve")
		if err := process.Start(); err != nil {
			t.Fatal(err)
		}
		if err := discord.AwaitConnected(ctx); err != nil {
			t.Fatalf("the bot did not connect: %v", err)
		}
		return func() { _, _ = process.Process.Kill(), process.Wait() }
	}
	first, second := sandboxtest.Start(t, sandbox.Config{}), sandboxtest.Start(t, sandbox.Config{})

	kill := serve(first)
	if err := os.Symlink("club.db", filepath.Join(dir, "link.db")); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{"club.db", "link.db"} {
		if output, err := command(second, path, "serve").CombinedOutput(); err == nil || !strings.Contains(string(output), "another clubcade is using it") {
			t.Errorf("a second bot on %s ended with %v:\n%s", path, err, output)
		}
	}
	if output, err := command(second, "club.db", "backup", "copy.db").CombinedOutput(); err != nil {
		t.Errorf("a backup beside the bot ended with %v:\n%s", err, output)
	}

	kill()
	serve(second)() // A bot that is killed leaves no lock behind.
}

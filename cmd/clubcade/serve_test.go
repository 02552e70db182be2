//go:build unix

package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
)

func TestServeTakesItsSettingsAndStopsOnASignal(t *testing.T) {
	for name, test := range map[string]struct {
		args   []string
		signal syscall.Signal
	}{
		"serve, SIGTERM":     {[]string{"serve"}, syscall.SIGTERM},
		"no command, SIGINT": {nil, syscall.SIGINT},
	} {
		t.Run(name, func(t *testing.T) {
			discord, dir := sandboxtest.Start(t, sandbox.Config{}), t.TempDir()
			dotenv := "DISCORD_TOKEN=Bot " + discord.Token() + "\nDISCORD_GUILD_ID=" + discord.GuildID() +
				"\nDATABASE_URL=games.db\nRPS_MOVES=odd,even\n"
			if err := os.WriteFile(filepath.Join(dir, ".env"), []byte(dotenv), 0o600); err != nil {
				t.Fatal(err)
			}

			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			var stdout, stderr strings.Builder
			process := exec.CommandContext(ctx, "clubcade", test.args...) // TestMain puts it on the PATH.
			process.Dir, process.Env = dir, []string{"DISCORD_API_URL=" + discord.APIURL}
			process.Stdout, process.Stderr = &stdout, &stderr
			if err := process.Start(); err != nil {
				t.Fatal(err)
			}
			if err := discord.AwaitConnected(ctx); err != nil {
				t.Errorf("the bot did not connect: %v", err)
			}
			if err := process.Process.Signal(test.signal); err != nil {
				t.Error(err)
			}
			if err := process.Wait(); err != nil {
				t.Fatalf("%v\n%s", err, &stderr)
			}

			if !strings.Contains(stdout.String(), "client_id="+discord.BotUser().ID) {
				t.Errorf("standard output has no invite link:\n%s", &stdout)
			}
			if log := stderr.String(); !strings.Contains(log, "warning: RPS_MOVES") || strings.Contains(log, discord.Token()) {
				t.Errorf("standard error should warn of RPS_MOVES and hold no token:\n%s", log)
			}
			if len(discord.Commands(discord.GuildID())) == 0 {
				t.Error("no commands were registered in DISCORD_GUILD_ID")
			}
			if _, err := os.Stat(filepath.Join(dir, "games.db")); err != nil {
				t.Error(err)
			}
		})
	}
}

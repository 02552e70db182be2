package e2e

import (
	"fmt"
	"os/exec"
	"slices"
	"sync"
	"testing"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

func serveShards(t *testing.T, chat chattest.Chat, env ...string) (kill func()) {
	t.Helper()
	process := exec.Command(*binary, "serve")
	process.Dir, process.Stderr = t.TempDir(), t.Output()
	process.Env = slices.Concat(env, []string{"DISCORD_TOKEN=" + chat.Token(), "DISCORD_API_URL=" + chat.APIURL})
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	kill = sync.OnceFunc(func() {
		_ = process.Process.Kill() // It fails if the process has already ended.
		_ = process.Wait()         // It reports the kill.
	})
	t.Cleanup(kill)
	return kill
}

func awaitShards(chat chattest.Chat, want ...int) {
	chat.Until(func() bool { return slices.Equal(chat.Gateway().Shards, want) }, func() string {
		return fmt.Sprintf("shards %v are connected, want %v", chat.Gateway().Shards, want)
	})
}

func playOnShards(chat chattest.Chat, count int, shards ...int) {
	for _, shard := range shards {
		there := chat.WithNewPlayers().In(sandbox.ChannelOptions{Guild: chat.AddGuildOn(shard, count)})
		there.Says(there.Play(there.Duel("tictactoe"), drawnGame...), "It is a draw")
	}
}

func TestWithNoSettingItRunsTheRecommendedShards(t *testing.T) {
	chat := chattest.New(t, sandboxtest.Start(t, sandbox.Config{Shards: 2, MaxConcurrency: 2}))
	serveShards(t, chat)
	awaitShards(chat, 0, 1)
	playOnShards(chat, 2, 0, 1)
}

// Each process has a shard in each bucket, and the stand-in fails the test if
// two in one bucket identify within 5 s.
func TestTwoProcessesSplitTheShards(t *testing.T) {
	database := "DATABASE_URL=" + storetest.Postgres(t)
	chat := chattest.New(t, sandboxtest.Start(t, sandbox.Config{MaxConcurrency: 2}))
	kill := serveShards(t, chat, database, "DISCORD_SHARDS=4", "DISCORD_SHARD_IDS=0-1")
	serveShards(t, chat, database, "DISCORD_SHARDS=4", "DISCORD_SHARD_IDS=2, 3")
	awaitShards(chat, 0, 1, 2, 3)
	playOnShards(chat, 4, 0, 1, 2, 3)
	kill()
	awaitShards(chat, 2, 3)
	playOnShards(chat, 4, 2, 3)
}

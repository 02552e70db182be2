package e2e

import (
	"flag"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
)

var peerFolder = flag.String("peer", "", "the folder in which npm installed discord-tictactoe and discord.js")

// BenchmarkPeer gives the same 1,000 duels to npm's discord-tictactoe and to clubcade.
func BenchmarkPeer(b *testing.B) {
	if *peerFolder == "" {
		b.Skip("give -peer")
	}
	for b.Loop() {
		theirs, ours := playOut(b, peer(b), "tie", 1000), playOut(b, exec.Command(*binary), "draw", 1000)
		theirs.report(b, "peer-")
		ours.report(b, "our-")
		b.ReportMetric(theirs.cpuPerMove.Seconds()/ours.cpuPerMove.Seconds(), "×-less-cpu")
		b.ReportMetric(theirs.peakMiB/ours.peakMiB, "×-less-memory")
		b.ReportMetric(theirs.p99.Seconds()/ours.p99.Seconds(), "×-less-p99")
	}
}

// BenchmarkOpenDuels compares a move among 10,000 open duels with one among 1,000.
func BenchmarkOpenDuels(b *testing.B) {
	for b.Loop() {
		few, many := playOut(b, exec.Command(*binary), "draw", 1000), playOut(b, exec.Command(*binary), "draw", 10_000)
		few.report(b, "1k-")
		many.report(b, "10k-")
		b.ReportMetric(many.cpuPerMove.Seconds()/few.cpuPerMove.Seconds(), "×-more-cpu")
	}
}

func peer(b *testing.B) *exec.Cmd {
	script, err := filepath.Abs("testdata/peer.js")
	if err != nil {
		b.Fatal(err)
	}
	node := exec.Command("node", script)
	node.Env = []string{"NODE_ENV=production", "NODE_PATH=" + filepath.Join(*peerFolder, "node_modules")}
	return node
}

type cost struct {
	cpuPerMove, p99 time.Duration
	peakMiB         float64
}

func p99(waits []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(waits))[len(waits)*99/100]
}

func (c cost) report(b *testing.B, prefix string) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(c.cpuPerMove.Seconds()*1000, prefix+"cpu-ms/move")
	b.ReportMetric(c.p99.Seconds()*1000, prefix+"p99-ms")
	b.ReportMetric(c.peakMiB, prefix+"peak-MiB")
}

// playOut opens the duels on a bot, and measures its process as they are played to draws.
func playOut(b *testing.B, bot *exec.Cmd, wordForDraw string, duels int) cost {
	discord := sandboxtest.Start(b, sandbox.Config{NoRateLimits: true}, sandboxtest.WithoutSchema)
	h := &host{Chat: chattest.New(b, discord), t: b, folder: b.TempDir()}
	crowd := newCrowd(b, h.Chat, duels) // First, so that GUILD_CREATE lists the channels.

	defer func() {
		if h.kill(); b.Failed() {
			b.Log(&h.output)
		}
	}()
	h.launch(bot)
	h.Until(func() bool { return len(h.Commands("")) > 0 }, func() string { return "the bot registered no command" })

	// The peer listens for a press only some time after its reply, and we store what was shown.
	const settle = 2 * time.Second
	crowd.challenge()
	time.Sleep(settle)
	crowd.accept()
	time.Sleep(settle)

	before := h.cpu()
	waits := crowd.playToDraws()
	time.Sleep(settle)
	cpu := h.cpu() - before

	for _, board := range crowd.boards {
		h.Says(h.Now(board), wordForDraw)
	}
	return cost{cpuPerMove: cpu / time.Duration(len(waits)), p99: p99(waits), peakMiB: h.mebibytes(peak)}
}

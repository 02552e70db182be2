package e2e

import (
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
)

// BenchmarkMove plays 200 3×3 duels a round at a time, one click after another,
// and measures the bot's own process.
func BenchmarkMove(b *testing.B) {
	const duels = 200
	h := newHost(b, sandbox.Config{NoRateLimits: true}, sandboxtest.WithoutSchema)
	idle := h.mebibytes(resident)

	var moves, requests int
	var cpu time.Duration
	for b.Loop() {
		pairs, boards := make([]chattest.Chat, duels), make([]sandbox.Message, duels)
		for i := range pairs {
			pairs[i] = h.WithNewPlayers().In(sandbox.ChannelOptions{})
			boards[i] = pairs[i].Duel("tictactoe")
		}
		cpuBefore, requestsBefore := h.cpu(), h.Counts().Requests
		for _, move := range drawnGame {
			for i, pair := range pairs {
				pair.Play(boards[i], move)
			}
		}
		moves += duels * len(drawnGame)
		cpu += h.cpu() - cpuBefore
		requests += h.Counts().Requests - requestsBefore
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(cpu.Seconds()*1000/float64(moves), "cpu-ms/move")
	b.ReportMetric(float64(requests)/float64(moves), "requests/move")
	b.ReportMetric(idle, "idle-MiB")
	b.ReportMetric(h.mebibytes(peak), "peak-MiB")
}

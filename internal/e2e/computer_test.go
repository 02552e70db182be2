package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/chattest"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/sandbox/sandboxtest"
)

// setThinking gives the computer a position that takes it its whole budget.
func setThinking(chat chattest.Chat) sandbox.Message {
	board := chat.Run(chat.A, "tictactoe", sandbox.Int("width", 10), sandbox.String("level", "best"))
	chat.Move(chat.A, 5, 5)
	return board
}

func TestAGameKilledWhileTheComputerThinksCarriesOn(t *testing.T) {
	h := newHost(t, sandbox.Config{})
	board := h.Eventually(setThinking(h.Chat), "x 5, y 5")
	h.crashAndRestart()
	h.Says(h.Eventually(board, chattest.ToMove(h.A)), "🅾️")
}

// BenchmarkClicksWhileThinking times other members' clicks for as long as any
// of twenty games is still thinking.
func BenchmarkClicksWhileThinking(b *testing.B) {
	h := newHost(b, sandbox.Config{NoRateLimits: true}, sandboxtest.WithoutSchema)
	var waits []time.Duration
	for b.Loop() {
		boards := make([]sandbox.Message, 20)
		for i := range boards {
			boards[i] = setThinking(h.WithNewPlayers())
		}
		for slices.ContainsFunc(boards, func(board sandbox.Message) bool { return !strings.Contains(h.Now(board).Content, "🅾️") }) {
			board := h.Duel("tictactoe")
			for _, move := range drawnGame {
				waits = append(waits, h.Answer(h.Tap(h.LastMentioned(h.Now(board)), board, move)).After)
			}
		}
	}
	slices.Sort(waits)
	b.ReportMetric(float64(len(waits)), "clicks")
	b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(waits[len(waits)-1].Seconds()*1000, "slowest-ms")
}

package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
)

// nearlyThinking starts a game in which A's move to 1,1 takes the computer its whole budget.
func nearlyThinking(chat chattest.Chat) sandbox.Message {
	board := chat.Run(chat.A, "tictactoe", sandbox.Int("width", 10), sandbox.String("level", "best"))
	chat.Move(chat.A, 5, 5)
	chat.Eventually(board, "🧿") // Its first reply is quick.
	return board
}

func TestAGameKilledWhileTheComputerThinksCarriesOn(t *testing.T) {
	h := newHost(t, sandbox.Config{})
	board := nearlyThinking(h.Chat)
	h.Move(h.A, 1, 1)
	h.Says(h.Eventually(board, "x 1, y 1"), "is thinking")
	h.crashAndRestart()
	h.Says(h.Eventually(board, chattest.ToMove(h.A)), "🧿")
}

// BenchmarkClicksWhileThinking times other members' clicks for as long as any
// of twenty games is still thinking.
func BenchmarkClicksWhileThinking(b *testing.B) {
	h := newHost(b, sandbox.Config{NoRateLimits: true}, sandboxtest.WithoutSchema)
	var waits []time.Duration
	for b.Loop() {
		players, boards := make([]chattest.Chat, 20), make([]sandbox.Message, 20)
		for i := range boards {
			players[i] = h.WithNewPlayers()
			boards[i] = nearlyThinking(players[i])
		}
		for _, player := range players {
			player.Move(player.A, 1, 1)
		}
		for slices.ContainsFunc(boards, func(board sandbox.Message) bool { return strings.Contains(h.Now(board).Content, "thinking") }) {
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

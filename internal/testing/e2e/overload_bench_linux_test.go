package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
)

// BenchmarkOverload has many members each start a game at the same moment.
func BenchmarkOverload(b *testing.B) {
	for _, members := range []int{2000, 20_000} {
		b.Run(fmt.Sprint(members), func(b *testing.B) {
			h := newHost(b, sandbox.Config{NoRateLimits: true, History: members}, sandboxtest.WithoutSchema)
			h.Expect(sandbox.LateAnswer, sandbox.DeadToken)
			for b.Loop() {
				reportAnswers(b, burst(h, members))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(h.mebibytes(peak), "peak-MiB")
		})
	}
}

func burst(h *host, members int) (commands []*sandbox.Interaction) {
	for range members {
		command, err := h.Command(h.AddMember("A"), h.Channel, "tictactoe")
		must(h.t, err)
		commands = append(commands, command)
	}
	return commands
}

func reportAnswers(b *testing.B, commands []*sandbox.Interaction) {
	var served, busy, late float64
	for _, command := range commands {
		switch answer, err := command.Wait(b.Context()); {
		case err != nil:
			late++
		case strings.Contains(answer.Message.Content, "too busy"):
			busy++
		default:
			served++
		}
	}
	b.ReportMetric(served, "served")
	b.ReportMetric(busy, "told-busy")
	b.ReportMetric(late, "late")
}

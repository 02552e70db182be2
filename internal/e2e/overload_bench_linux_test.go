package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/sandbox/sandboxtest"
)

// BenchmarkOverload has many members each start a game at the same moment.
func BenchmarkOverload(b *testing.B) {
	for _, members := range []int{2000, 20_000} {
		b.Run(fmt.Sprint(members), func(b *testing.B) {
			h := newHost(b, sandbox.Config{NoRateLimits: true, History: members}, sandboxtest.WithoutSchema)
			h.Expect(sandbox.LateAnswer, sandbox.DeadToken)
			var served, busy, late float64
			for b.Loop() {
				commands := make([]*sandbox.Interaction, members)
				for i := range commands {
					var err error
					commands[i], err = h.Command(h.AddMember("A"), h.Channel, "tictactoe")
					must(h.t, err)
				}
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
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(served, "served")
			b.ReportMetric(busy, "told-busy")
			b.ReportMetric(late, "late")
			b.ReportMetric(h.mebibytes(peak), "peak-MiB")
		})
	}
}

package e2e

import (
	"fmt"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
)

// BenchmarkRuns keeps many runs of Frogger going in one channel, under the
// stand-in's default rate limits. Each player presses every five seconds.
func BenchmarkRuns(b *testing.B) {
	const window, pressEvery = 20 * time.Second, 5 * time.Second
	for _, count := range []int{0, 30, 100, 1000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			h := newHost(b, sandbox.Config{}, sandboxtest.WithoutSchema)
			players, runs := make([]sandbox.Member, count), make([]sandbox.Message, count)
			for i := range runs {
				players[i] = h.AddMember("player")
				runs[i] = h.Run(players[i], "frogger")
			}
			play := func(length time.Duration) {
				start := time.Now()
				for press := range count * int(length/pressEvery) {
					time.Sleep(time.Until(start.Add(time.Duration(press) * pressEvery / time.Duration(count))))
					_, err := h.Tap(players[press%count], runs[press%count], "left")
					must(h.t, err)
				}
				time.Sleep(time.Until(start.Add(length)))
			}
			play(pressEvery)
			h.measureFrames(b, runs, func() { play(window) })
		})
	}
}

// measureFrames reports what the bot uses, and how often it redraws some messages, during play.
func (h *host) measureFrames(b *testing.B, messages []sandbox.Message, play func()) {
	for i := range messages {
		messages[i] = h.Now(messages[i])
	}
	cpuBefore := h.cpu()
	for b.Loop() {
		play()
	}
	cpu, seconds := h.cpu()-cpuBefore, b.Elapsed().Seconds()
	frames, fewest := 0, int(seconds)
	for _, message := range messages {
		drawn := h.Now(message).Edits - message.Edits
		frames, fewest = frames+drawn, min(fewest, drawn)
	}

	b.ReportMetric(0, "ns/op")
	b.ReportMetric(cpu.Seconds()*1000/seconds, "cpu-ms/s")
	b.ReportMetric(h.mebibytes(peak), "peak-MiB")
	if len(messages) > 0 {
		b.ReportMetric(cpu.Seconds()*1000/float64(frames), "cpu-ms/frame")
		b.ReportMetric(float64(frames)/seconds, "frames/s")
		b.ReportMetric(float64(fewest)/seconds, "slowest-frames/s")
	}
}

package e2e

import (
	"fmt"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
)

// BenchmarkParties keeps many races of eight going in one channel, under the
// stand-in's default rate limits. Each player presses every two seconds.
func BenchmarkParties(b *testing.B) {
	const seats, window, pressEvery = 8, 20 * time.Second, 2 * time.Second
	for _, count := range []int{0, 10, 50, 100} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			h := newHost(b, sandbox.Config{}, sandboxtest.WithoutSchema)
			races := make([]chattest.Party, count)
			for i := range races {
				races[i] = h.PartyOf("frogger", seats)
			}
			play := func(length time.Duration) {
				start, players := time.Now(), count*seats
				for press := range players * int(length/pressEvery) {
					time.Sleep(time.Until(start.Add(time.Duration(press) * pressEvery / time.Duration(players))))
					race := races[press%count]
					_, err := h.Tap(race.Players[press/count%seats], race.Message, "left")
					must(b, err)
				}
				time.Sleep(time.Until(start.Add(length)))
			}
			play(match.CountdownTime + time.Second)

			var messages []sandbox.Message
			for _, race := range races {
				messages = append(messages, race.Message)
			}
			h.measureFrames(b, messages, func() { play(window) })
		})
	}
}

package gateway

import (
	"math/rand/v2"
	"time"

	"golang.org/x/time/rate"

	"github.com/clubcade/clubcade/internal/backoff"
)

const (
	shortestBackOff = 250 * time.Millisecond
	longestBackOff  = time.Minute
	// stableAfter is how long a connection must last for its end to be news.
	stableAfter = 30 * time.Second

	// Discord resets the token after 1,000 identifies in a day. These allow a
	// session 730. Config.URL holds back what all sessions and restarts add up to.
	identifyEvery = 2 * time.Minute
	identifyBurst = 10
)

// pace spaces out the attempts to connect.
type pace struct {
	failures   int // in a row
	identifies *rate.Limiter
}

func newPace() pace {
	return pace{identifies: rate.NewLimiter(rate.Every(identifyEvery), identifyBurst)}
}

// backOff doubles with each short-lived connection. It is jittered, so that
// the bots that an outage cut off do not all return at once.
func (p *pace) backOff(readyAt time.Time) time.Duration {
	if !readyAt.IsZero() && time.Since(readyAt) >= stableAfter {
		p.failures = 0
	}
	p.failures++
	ceiling := backoff.Delay(shortestBackOff, longestBackOff, p.failures)
	return between(ceiling/2, ceiling)
}

func (p *pace) countIdentify() { p.identifies.Reserve() }

// untilIdentify is how long until the day's allowance has another identify.
func (p *pace) untilIdentify() time.Duration {
	return time.Duration(max(1-p.identifies.Tokens(), 0) * float64(identifyEvery))
}

func between(least, most time.Duration) time.Duration { return least + rand.N(most-least) }

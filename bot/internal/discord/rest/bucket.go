package rest

import (
	"math"
	"net/http"
	"strconv"
	"time"
)

// A bucket is what we know of one rate limit: that of a channel, say, or of an
// interaction's token. Once resetAt has passed we know nothing, so one request
// goes ahead alone and the rest wait for the headers that it brings back.
type bucket struct {
	remaining int
	resetAt   time.Time
	inFlight  int
	answered  chan struct{} // closed by the next answer; nil while nobody waits
}

func (b *bucket) known(now time.Time) bool { return now.Before(b.resetAt) }

func (b *bucket) idle(now time.Time) bool { return b.inFlight == 0 && !b.known(now) }

// wait is how long the bucket is known to stay empty.
func (b *bucket) wait(now time.Time) time.Duration {
	if b.known(now) && b.remaining <= 0 {
		return b.resetAt.Sub(now)
	}
	return 0
}

// take counts a request and returns nil, unless it must wait for an answer.
func (b *bucket) take(now time.Time) (answered <-chan struct{}) {
	if b.known(now) || b.inFlight == 0 {
		b.remaining--
		b.inFlight++
		return nil
	}
	if b.answered == nil {
		b.answered = make(chan struct{})
	}
	return b.answered
}

func (b *bucket) finish(now time.Time, a *answer) {
	b.inFlight--
	if b.answered != nil {
		close(b.answered)
		b.answered = nil
	}

	remaining, err := strconv.Atoi(a.header.Get("X-Ratelimit-Remaining"))
	resetAt := now.Add(seconds(a.header.Get("X-Ratelimit-Reset-After")))
	switch {
	case err == nil && b.known(now):
		// Answers overtake one another, so the lowest count is the newest.
		b.remaining, b.resetAt = min(b.remaining, remaining), later(b.resetAt, resetAt)
	case err == nil:
		b.remaining, b.resetAt = remaining-b.inFlight, resetAt
	case !b.known(now) && a.status >= http.StatusOK && a.status < http.StatusMultipleChoices:
		// A route that states no limit need not take requests one at a time.
		b.remaining, b.resetAt = math.MaxInt, now.Add(time.Second)
	}
}

// seconds reads a number such as "1.25". Anything else is no time at all.
func seconds(number string) time.Duration {
	duration, _ := time.ParseDuration(number + "s")
	return duration
}

package rest

import (
	"context"
	"maps"
	"sync"
	"time"
)

const (
	globalLimit = 50
	// globalWindow is a second, and a margin for requests that bunch up on the way.
	globalWindow = 1100 * time.Millisecond
	sweepEvery   = 5 * time.Second
)

// A limiter holds requests back until Discord would accept them. It matters
// because too many answers of 429 get the bot's address banned.
type limiter struct {
	mu        sync.Mutex // never held while waiting
	buckets   map[string]*bucket
	nextSweep time.Time

	// The global limit, from which interaction routes are exempt.
	pausedUntil time.Time
	slots       [globalLimit]time.Time // when each is free again, as a ring
	nextSlot    int
}

// acquire waits for the request's turn. A release must follow if it succeeds.
func (l *limiter) acquire(ctx context.Context, r request) *Error {
	for ctx.Err() == nil {
		wait, answered := l.tryAcquire(r)
		var waited <-chan time.Time
		switch {
		case answered != nil:
		case wait <= 0:
			return nil
		case hasTime(ctx, wait):
			waited = time.After(wait)
		default:
			return &Error{Kind: RateLimited, RetryAfter: wait, Detail: "the rate limit outlasts the time left"}
		}
		select {
		case <-waited:
		case <-answered:
		case <-ctx.Done():
		}
	}
	return &Error{Kind: Transient, Detail: ctx.Err().Error(), cause: ctx.Err()}
}

// tryAcquire takes a turn, or says what to wait for: a time, or another
// request's answer.
func (l *limiter) tryAcquire(r request) (wait time.Duration, answered <-chan struct{}) {
	if r.bucket == "" {
		return 0, nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	b := l.bucket(r.bucket, now)

	wait = b.wait(now)
	if r.asBot() {
		wait = max(wait, l.pausedUntil.Sub(now), l.slots[l.nextSlot].Sub(now))
	}
	if wait > 0 {
		return wait, nil
	}
	if answered := b.take(now); answered != nil {
		return 0, answered
	}
	if r.asBot() {
		l.slots[l.nextSlot] = now.Add(globalWindow)
		l.nextSlot = (l.nextSlot + 1) % globalLimit
	}
	return 0, nil
}

// bucket finds or makes a bucket, and now and then forgets the idle ones.
func (l *limiter) bucket(name string, now time.Time) *bucket {
	if now.After(l.nextSweep) {
		l.nextSweep = now.Add(sweepEvery)
		maps.DeleteFunc(l.buckets, func(_ string, b *bucket) bool { return b.idle(now) })
	}
	if l.buckets[name] == nil {
		l.buckets[name] = new(bucket)
	}
	return l.buckets[name]
}

// release ends a turn and learns from its answer.
func (l *limiter) release(r request, a *answer, failure *Error) {
	if r.bucket == "" {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	b := l.buckets[r.bucket]
	b.finish(now, a)

	if failure == nil || failure.Kind != RateLimited {
		return
	}
	until := now.Add(failure.RetryAfter)
	b.remaining, b.resetAt = 0, later(b.resetAt, until)
	if failure.global {
		l.pausedUntil = later(l.pausedUntil, until)
	}
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

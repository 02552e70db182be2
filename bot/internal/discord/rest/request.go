package rest

import (
	"context"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/segmentio/encoding/json"

	"github.com/clubcade/clubcade/internal/backoff"
)

const (
	maxAttempts  = 4
	firstPause   = 200 * time.Millisecond // so that all attempts fit in an interaction's 3 s
	longestPause = time.Second
)

type request struct {
	method, url string
	body        body
	// bucket names the rate limit that the request counts against, if any.
	bucket string
	// interactionToken, if set, is in the URL and takes the place of the bot's token.
	interactionToken string
	// once marks a request that would show twice if Discord received it twice.
	once bool
}

func (r request) asBot() bool { return r.interactionToken == "" }

// persist sends a request when the rate limits allow, and again while a retry could
// help and ctx leaves time for it. It returns the body of the answer.
func (c *Client) persist(ctx context.Context, r request) ([]byte, error) {
	if r.body.err != nil {
		return nil, &Error{Kind: Invalid, Detail: r.body.err.Error()}
	}
	for attempts := 1; ; attempts++ {
		body, failure := c.try(ctx, r)
		if failure == nil {
			return body, nil
		}

		backOff := backoff.Delay(firstPause, longestPause, attempts)
		pause := max(failure.RetryAfter, backOff/2+rand.N(backOff/2))
		if attempts == maxAttempts || !worthRetrying(r, failure) || !hasTime(ctx, pause) {
			return nil, failure
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			failure.cause = ctx.Err()
			return nil, failure
		}
	}
}

// try sends a request once, when its turn comes, and learns from the answer.
func (c *Client) try(ctx context.Context, r request) ([]byte, *Error) {
	if failure := c.limits.acquire(ctx, r); failure != nil {
		return nil, failure
	}
	if failure := c.trouble.holdBack(r); failure != nil {
		c.limits.release(r, new(answer), nil)
		return nil, failure
	}
	a := c.attempt(ctx, r)
	failure := c.failureOf(ctx, r, a)
	c.trouble.noteAnswer(r, a, failure)
	c.limits.release(r, a, failure)
	if a.status == http.StatusTooManyRequests && c.onRateLimit != nil {
		c.onRateLimit()
	}
	return a.body, failure
}

func worthRetrying(r request, failure *Error) bool {
	return failure.Kind == RateLimited || failure.Kind == Transient && (!r.once || failure.unsent)
}

type impatience struct{}

// Impatient makes a request fail instead of waiting for a rate limit or a
// retry, for a caller who would have something newer to send by then.
func Impatient(ctx context.Context) context.Context {
	return context.WithValue(ctx, impatience{}, true)
}

// hasTime reports whether ctx allows for a wait.
func hasTime(ctx context.Context, wait time.Duration) bool {
	if ctx.Value(impatience{}) != nil {
		return false
	}
	deadline, bounded := ctx.Deadline()
	return !bounded || wait < time.Until(deadline)
}

// fetch does a request and decodes its answer. No body gives the zero value.
func fetch[T any](ctx context.Context, c *Client, r request) (T, error) {
	var value T
	data, err := c.do(ctx, r)
	if err != nil || len(data) == 0 {
		return value, err
	}
	if json.Unmarshal(data, &value) != nil {
		return value, &Error{Kind: Transient, Detail: "the answer is not the JSON that Discord sends"}
	}
	return value, nil
}

// send does a request whose answer says nothing that we need.
func (c *Client) send(ctx context.Context, r request) error {
	_, err := c.do(ctx, r)
	return err
}

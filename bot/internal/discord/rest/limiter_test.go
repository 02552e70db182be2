package rest

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func slowly(http.ResponseWriter, *http.Request) { time.Sleep(100 * time.Millisecond) }

func TestAWaitBeyondTheDeadlineFailsAtOnce(t *testing.T) {
	for name, limited := range map[string]http.HandlerFunc{
		"in the body": always(429, `{"retry_after":30}`),
		"in a header": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Retry-After", "30")
			w.WriteHeader(http.StatusTooManyRequests)
		},
	} {
		t.Run(name, func(t *testing.T) {
			play(t, limited, func(s *script) {
				start := time.Now()
				for range 2 {
					err := s.EditMessage(s.within(3*time.Second), "1", "9", hello)
					if KindOf(err) != RateLimited || RetryAfter(err) != 30*time.Second {
						s.Errorf("got %v, retry after %v", err, RetryAfter(err))
					}
				}
				if time.Since(start) > 0 || len(s.requests()) != 1 {
					s.Errorf("took %v and %d requests", time.Since(start), len(s.requests()))
				}
			})
		})
	}
}

func TestWhatA429HoldsBack(t *testing.T) {
	const pause = 10 * time.Second
	for _, c := range []struct {
		name, body            string
		sameChannel, anyOther time.Duration
	}{
		{"its channel", `{"retry_after":10}`, pause, 0},
		{"every channel", `{"retry_after":10,"global":true}`, pause, pause},
		{"a channel with old messages", `{"retry_after":10,"code":30046}`, pause, 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			play(t, atFirst(always(429, c.body)), func(s *script) {
				wait := func(channel string) time.Duration {
					return RetryAfter(s.EditMessage(s.within(time.Second), channel, "9", hello))
				}
				if first, same, other := wait("1"), wait("1"), wait("2"); first != pause || same != c.sameChannel || other != c.anyOther {
					s.Errorf("told to wait %v, then %v in that channel and %v in another", first, same, other)
				}
				if _, err := s.EditOriginal(s.within(time.Second), pressToken, hello); err != nil {
					s.Errorf("an interaction route was held back: %v", err)
				}
			})
		})
	}
}

func TestNeverMoreThanFiftyInASecond(t *testing.T) {
	play(t, always(200, ""), func(s *script) {
		together(s, 200, s.edit)
		sent := s.requests()
		for i := range len(sent) - 50 {
			if gap := sent[i+50].at - sent[i].at; gap < time.Second || gap > 1200*time.Millisecond {
				s.Fatalf("requests %d and %d are %v apart", i, i+50, gap)
			}
		}
	})
}

func TestGamesDoNotQueueBehindEachOther(t *testing.T) {
	play(t, slowly, func(s *script) {
		start := time.Now()
		together(s, 60, func(i int) error { return errorOf(s.EditOriginal(s.Context(), fmt.Sprint("token", i), hello)) })
		if took := time.Since(start); took != 100*time.Millisecond {
			s.Errorf("60 edits of 100 ms took %v", took)
		}
	})
}

func TestARouteWithoutLimitsIsNotTakenInSingleFile(t *testing.T) {
	play(t, slowly, func(s *script) {
		start := time.Now()
		together(s, 20, func(int) error { return s.edit(1) })
		if took := time.Since(start); took != 200*time.Millisecond {
			s.Errorf("20 edits of 100 ms took %v, want one alone and then the rest", took)
		}
	})
}

func TestNothingIsKeptPerInteraction(t *testing.T) {
	play(t, always(200, ""), func(s *script) {
		for i := range 300 {
			in := Interaction{ID: fmt.Sprint(i), Token: fmt.Sprint("token", i)}
			if err := errors.Join(s.Acknowledge(s.Context(), in), s.DeleteOriginal(s.Context(), in.Token)); err != nil {
				s.Fatal(err)
			}
			time.Sleep(time.Second)
		}
		if kept := len(s.limits.buckets); kept > 10 {
			s.Errorf("%d buckets are kept", kept)
		}
	})
}

func TestConnectionsAreReused(t *testing.T) {
	play(t, slowly, func(s *script) {
		pool, dials := s.http.Transport.(rebased).Transport, new(atomic.Int32)
		dial := pool.DialContext
		pool.DialContext = func(ctx context.Context, network, addr string) (net.Conn, error) {
			dials.Add(1)
			return dial(ctx, network, addr)
		}
		for range 5 {
			together(s, 32, func(int) error { return s.Acknowledge(s.Context(), press) })
			synctest.Wait()
		}
		if dials.Load() != 32 {
			s.Errorf("%d connections for 32 requests at a time", dials.Load())
		}
	})
}

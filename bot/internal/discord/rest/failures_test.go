package rest

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"
)

func TestKindsAndRetries(t *testing.T) {
	for _, c := range []struct {
		status, code int
		kind         Kind
		attempts     int
	}{
		{404, 10003, Gone, 1}, {404, 10008, Gone, 1},
		{404, 10015, TokenExpired, 1}, {401, 50027, TokenExpired, 1},
		{404, 10062, Answered, 1}, {400, 40060, Answered, 1},
		{403, 50001, Forbidden, 1}, {403, 50013, Forbidden, 1},
		{400, 50083, ThreadClosed, 1}, {403, 160005, ThreadClosed, 1},
		{401, 0, BadToken, 1}, {400, 50035, Invalid, 1},
		{429, 0, RateLimited, 4}, {429, 30046, RateLimited, 4}, {400, 30046, RateLimited, 4},
		{500, 0, Transient, 4}, {502, 0, Transient, 4}, {503, 0, Transient, 4},
	} {
		t.Run(fmt.Sprint(c.status, " ", c.code), func(t *testing.T) {
			play(t, always(c.status, fmt.Sprintf(`{"code":%d}`, c.code)), func(s *script) {
				err := fmt.Errorf("wrapped: %w", s.edit(1))
				if KindOf(err) != c.kind || len(s.requests()) != c.attempts {
					s.Errorf("%v after %d attempts, want %q after %d", err, len(s.requests()), c.kind, c.attempts)
				}
			})
		})
	}
}

func TestA401ForAnInteractionDoesNotBlameTheBotToken(t *testing.T) {
	play(t, always(401, ""), func(s *script) {
		if err := s.Acknowledge(s.Context(), press); KindOf(err) != Invalid {
			s.Error(err)
		}
	})
}

func TestPassingFaultsAreRetriedUnlessAMessageCouldShowTwice(t *testing.T) {
	for name, c := range map[string]struct {
		fault     http.HandlerFunc
		ambiguous bool
	}{
		"500": {always(500, "<html>"), true}, "hang-up": {hangUp, true}, "silence": {stall, true},
		"429": {always(429, `{"retry_after":0.5}`), false},
	} {
		t.Run(name, func(t *testing.T) {
			play(t, atFirst(c.fault), func(s *script) {
				if _, err := s.EditOriginal(s.Context(), pressToken, hello); err != nil {
					s.Errorf("edit: %v", err)
				}
			})
			play(t, atFirst(c.fault), func(s *script) {
				if _, err := s.FollowUp(s.Context(), pressToken, hello); (err != nil) != c.ambiguous {
					s.Errorf("follow-up: %v after %d attempts", err, len(s.requests()))
				}
			})
		})
	}
}

func TestAFollowUpThatNeverLeftIsRetried(t *testing.T) {
	play(t, always(200, `{"id":"8"}`), func(s *script) {
		pool := s.http.Transport.(rebased).Transport
		dial := pool.DialContext
		pool.DialContext = func(context.Context, string, string) (net.Conn, error) {
			pool.DialContext = dial
			return nil, &net.OpError{Op: "dial", Err: errors.New("refused")}
		}
		if id, err := s.FollowUp(s.Context(), pressToken, hello); id != "8" {
			s.Errorf("got %q, %v", id, err)
		}
	})
}

func TestNoTokenInErrorsOrLogs(t *testing.T) {
	var logged strings.Builder
	defer log.SetOutput(log.Writer())
	log.SetOutput(&logged)
	for _, fault := range []http.HandlerFunc{
		hangUp, stall, always(429, `{"retry_after":9}`), always(429, "<html>$URL"), always(502, "$URL"),
		always(404, `{"message":"no route $URL"}`), always(200, "$URL"),
	} {
		play(t, fault, func(s *script) {
			_, err := s.EditOriginal(s.within(3*time.Second), pressToken, hello)
			if text := fmt.Sprintf("%v %#v %v", err, err, errors.Unwrap(err)); err == nil || strings.Contains(text, "secret") {
				s.Error(text)
			}
		})
	}
	if logged.Len() > 0 {
		t.Errorf("discordgo logged %s", &logged)
	}
}

func TestCancellingEndsAWait(t *testing.T) {
	play(t, always(429, `{"retry_after":60}`), func(s *script) {
		for _, wait := range []string{"to retry", "for the bucket"} {
			ctx, cancel := context.WithCancel(s.Context())
			time.AfterFunc(time.Second, cancel)
			start := time.Now()
			if err := s.EditMessage(ctx, "1", "9", hello); !errors.Is(err, context.Canceled) || time.Since(start) != time.Second {
				s.Errorf("waiting %s: %v after %v", wait, err, time.Since(start))
			}
		}
	})
}

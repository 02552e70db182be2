package sandbox_test

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
)

func TestRouteLimits(t *testing.T) {
	scenario(t, sandbox.Config{}, func(r *rig) {
		in := r.play()
		r.answer(in, 4, board).is(204, 0)
		for path, wait := range map[string]string{
			messagesIn(r.channel) + "/" + in.Messages()[0].ID: "5",
			r.webhook(in) + "/messages/@original":             "2",
		} {
			for _, remaining := range []string{"4", "3", "2", "1", "0"} {
				equal(r.t, r.call("PATCH", path, hello).is(200, 0).header.Get("X-RateLimit-Remaining"), remaining)
			}
			refused := r.call("PATCH", path, hello).is(429, 0)
			equal(r.t, []string{refused.header.Get("Retry-After"), refused.at("retry_after"), refused.at("global")}, []string{wait, wait, "false"})
			time.Sleep(must(time.ParseDuration(wait + "s")))
			r.call("PATCH", path, hello).is(200, 0)
		}
		r.blamed(sandbox.RateLimited, sandbox.RateLimited)
	})
}

func TestGlobalLimitSparesInteractionRoutes(t *testing.T) {
	scenario(t, sandbox.Config{}, func(r *rig) {
		time.Sleep(time.Second)
		for range 50 {
			r.call("GET", "/users/@me", "").is(200, 0)
		}
		equal(r.t, r.post(hello).is(429, 0).header.Get("X-RateLimit-Global"), "true")
		r.answer(r.play(), 4, hello).is(204, 0)
		r.blamed(sandbox.RateLimited)
	})
}

func TestWrongTokensEndInABan(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := sandbox.New(sandbox.Config{})
		defer s.Close()
		get := func(path, token string) int {
			request, answer := httptest.NewRequest("GET", path, nil), httptest.NewRecorder()
			request.Header = http.Header{"Authorization": {"Bot " + token}}
			s.ServeHTTP(answer, request)
			return answer.Code
		}
		equal(t, get("/api/v9/users/@me", s.Token()), 404)
		for range 10_000 {
			if status := get("/api/v10/users/@me", "wrong"); status != 401 {
				t.Fatal(status)
			}
		}
		equal(t, get("/api/v10/users/@me", s.Token()), 429)
		time.Sleep(10 * time.Minute)
		equal(t, get("/api/v10/users/@me", s.Token()), 200)
	})
}

func TestFaults(t *testing.T) {
	for name, c := range map[string]struct {
		fault               sandbox.Fault
		status, code, posts int
		takes               time.Duration
	}{
		"status":        {fault: sandbox.Fault{Status: 502}, status: 502},
		"code":          {fault: sandbox.Fault{Code: sandbox.CodeTooManyOldEdits}, status: 429, code: 30046},
		"retry":         {fault: sandbox.Fault{RetryAfter: time.Minute}, status: 429},
		"delay":         {fault: sandbox.Fault{Delay: time.Minute}, status: 200, posts: 1, takes: time.Minute},
		"drop":          {fault: sandbox.Fault{Drop: true}},
		"answer lost":   {fault: sandbox.Fault{Drop: true, AfterApplying: true}, posts: 1},
		"hang":          {fault: sandbox.Fault{Hang: true}, takes: time.Hour},
		"another route": {fault: sandbox.Fault{Status: 500, Match: sandbox.Request.IsWebhook}, status: 200, posts: 1},
	} {
		t.Run(name, func(t *testing.T) {
			scenario(t, unlimited, func(r *rig) {
				r.Client.Timeout = time.Hour
				r.Inject(c.fault)
				start := time.Now()
				r.post(hello).is(c.status, c.code)
				equal(r.t, time.Since(start), c.takes)
				equal(r.t, len(r.Messages(r.channel, r.a)), c.posts)
				r.post(hello).is(200, 0)
			})
		})
	}
}

func TestAnswerLostToAFaultIsNoViolation(t *testing.T) {
	scenario(t, unlimited, func(r *rig) {
		r.Inject(sandbox.Fault{Status: 500, Times: sandbox.Forever})
		in := r.play()
		r.answer(in, 4, hello).is(500, 0)
		r.answer(in, 4, hello).is(500, 0)
		equal(r.t, failure(in.Wait(r.t.Context())), sandbox.ErrNoAnswer)
		r.ClearFaults()
		r.post(hello).is(200, 0)
		r.blamed()
	})
}

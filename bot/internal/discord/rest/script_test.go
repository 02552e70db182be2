package rest

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/bot/internal/discord/rest/resttest"
)

const botToken, pressToken = "secret-of-the-bot", "secret-of-the-press"

var (
	press = Interaction{ID: "7", Token: pressToken}
	hello = Message{Content: "hello"}
)

// A script is a client whose requests one handler answers.
type script struct {
	*testing.T
	*Client
	mu       sync.Mutex
	received []received
}

type received struct {
	*http.Request
	body string
	at   time.Duration // since the test began
}

func play(t *testing.T, respond http.HandlerFunc, test func(*script)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		s, start := &script{T: t}, time.Now()
		dial := resttest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			s.mu.Lock()
			s.received = append(s.received, received{r, string(body), time.Since(start)})
			s.mu.Unlock()
			respond(w, r)
		}))
		var err error
		if s.Client, err = New(Config{Token: botToken, APIURL: "http://discord.test/base/v10/", Dial: dial}); err != nil {
			t.Fatal(err)
		}
		defer s.Close()
		s.appID.Store(new("1"))
		test(s)
	})
}

func (s *script) requests() []received {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.received)
}

func (s *script) within(limit time.Duration) context.Context {
	ctx, cancel := context.WithTimeout(s.Context(), limit)
	s.Cleanup(cancel)
	return ctx
}

func (s *script) edit(channel int) error {
	return s.EditMessage(s.Context(), fmt.Sprint(channel), "9", hello)
}

// together makes n calls at once, all of which must succeed.
func together(t testing.TB, n int, call func(i int) error) {
	var calls sync.WaitGroup
	for i := range n {
		calls.Go(func() {
			if err := call(i); err != nil {
				t.Errorf("call %d: %v", i, err)
			}
		})
	}
	calls.Wait()
}

func always(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.WriteHeader(status)
		fmt.Fprint(w, strings.ReplaceAll(body, "$URL", r.URL.Path))
	}
}

// atFirst answers the first request in one way, and the others well.
func atFirst(respond http.HandlerFunc) http.HandlerFunc {
	var done atomic.Bool
	return func(w http.ResponseWriter, r *http.Request) {
		if !done.Swap(true) {
			respond(w, r)
		}
	}
}

func hangUp(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

func stall(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

func errorOf(_ string, err error) error { return err }

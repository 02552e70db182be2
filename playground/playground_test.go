package playground_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/clubcade/clubcade/playground"
)

// start serves a playground on a free port until the test ends.
func start(t *testing.T) (address string) {
	t.Helper()
	address, _ = startWith(t, playground.Config{Unicode: true})
	return address
}

// startWith serves a playground on a free port until it is stopped or the test ends.
// It outlasts t.Context, so that tabs close before they can lose their connection.
func startWith(t *testing.T, config playground.Config) (address string, stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(context.WithoutCancel(t.Context()))
	ready, stopped := make(chan string, 1), make(chan struct{})
	config.Addr, config.Ready = ":0", func(url string) { ready <- url }
	go func() {
		defer close(stopped)
		if err := playground.Run(ctx, config); err != nil {
			t.Error(err)
		}
	}()
	stop = func() {
		cancel()
		<-stopped
	}
	t.Cleanup(stop)
	select {
	case address = <-ready:
	case <-stopped:
		t.FailNow()
	}
	return address, stop
}

// heldPort is one address for one playground after another. A port that
// was freed between them could be taken by any other program.
type heldPort struct {
	t       *testing.T
	address string
	behind  atomic.Pointer[httputil.ReverseProxy]
}

func holdPort(t *testing.T) *heldPort {
	port := &heldPort{t: t}
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		proxy := port.behind.Load()
		if proxy == nil {
			panic(http.ErrAbortHandler) // It hangs up.
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(front.Close)
	port.address = front.URL
	return port
}

func (p *heldPort) start() (stop func()) {
	p.t.Helper()
	address, stopPlayground := startWith(p.t, playground.Config{Unicode: true})
	p.behind.Store(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.Out.URL.Scheme, r.Out.URL.Host, _ = strings.Cut(address, "://")
	}})
	stop = func() {
		p.behind.Store(nil)
		stopPlayground()
	}
	p.t.Cleanup(stop)
	return stop
}

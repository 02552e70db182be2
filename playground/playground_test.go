package playground_test

import (
	"context"
	"testing"

	"github.com/clubcade/clubcade/playground"
)

// start serves a playground on a free port until the test ends.
func start(t *testing.T) (address string) {
	t.Helper()
	address, _ = startAt(t, ":0")
	return address
}

// startAt serves a playground at addr until it is stopped or the test ends.
// It outlasts t.Context, so that tabs close before they can lose their connection.
func startAt(t *testing.T, addr string) (address string, stop func()) {
	t.Helper()
	return startWith(t, playground.Config{Addr: addr, Unicode: true})
}

func startWith(t *testing.T, config playground.Config) (address string, stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(context.WithoutCancel(t.Context()))
	ready, stopped := make(chan string, 1), make(chan struct{})
	config.Ready = func(url string) { ready <- url }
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

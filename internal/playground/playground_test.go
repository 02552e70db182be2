package playground_test

import (
	"context"
	"testing"

	"github.com/clubcade/clubcade/internal/playground"
)

// start serves a playground on a free port until the test ends.
func start(t *testing.T) (address string) {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	ready, stopped := make(chan string, 1), make(chan error, 1)
	go func() {
		stopped <- playground.Run(ctx, playground.Config{Addr: ":0", Ready: func(url string) { ready <- url }})
	}()
	select {
	case address = <-ready:
	case err := <-stopped:
		t.Fatal(err)
	}
	t.Cleanup(func() {
		stop()
		if err := <-stopped; err != nil {
			t.Error(err)
		}
	})
	return address
}

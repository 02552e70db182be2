// Package resttest serves scripted answers in memory, for tests that need
// Discord to misbehave in one exact way.
package resttest

import (
	"context"
	"net"
	"net/http"
	"testing"
)

// Serve returns a Dial function whose connections all lead to the handler,
// whatever the address. It works inside a synctest bubble.
func Serve(t testing.TB, handler http.Handler) func(ctx context.Context, network, addr string) (net.Conn, error) {
	ctx, stop := context.WithCancel(context.Background())
	pipes := listener{make(chan net.Conn), ctx.Done(), stop}
	server := &http.Server{Handler: handler}
	go func() { _ = server.Serve(pipes) }()
	t.Cleanup(func() { server.Close() })

	return func(context.Context, string, string) (net.Conn, error) {
		ours, theirs := net.Pipe()
		select {
		case pipes.waiting <- theirs:
			return ours, nil
		case <-pipes.stopped:
			return nil, net.ErrClosed
		}
	}
}

type listener struct {
	waiting chan net.Conn
	stopped <-chan struct{}
	stop    func()
}

func (l listener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.waiting:
		return conn, nil
	case <-l.stopped:
		return nil, net.ErrClosed
	}
}

func (l listener) Close() error { l.stop(); return nil }

func (listener) Addr() net.Addr { return &net.UnixAddr{Name: "memory"} }

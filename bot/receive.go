package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/discord/endpoint"
)

// pageTimeout bounds a response of our own server.
const pageTimeout = 10 * time.Second

// receive starts the work of each interaction with spawn until ctx ends. They
// come by HTTP if there is a key to check them with, and else by the gateway.
func (b *bot) receive(ctx, work context.Context, spawn func(func())) error {
	handle := func(payload []byte) { spawn(b.router.Accept(work, payload)) }
	routes := http.NewServeMux()
	if b.publicKey != nil {
		interactions := endpoint.New(b.publicKey, b.log, handle)
		defer interactions.Close()
		routes.Handle("POST /interactions", interactions)
	}

	parts, ctx := errgroup.WithContext(ctx)
	if b.config.HTTPAddr != "" {
		routes.HandleFunc("GET /healthz", b.serveHealth)
		routes.Handle("GET /metrics", b.metrics.Handler(b.store.Matches().CountLive))
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", b.config.HTTPAddr)
		if err != nil {
			return fmt.Errorf("cannot listen at HTTP_ADDR: %w", err)
		}
		if b.publicKey != nil {
			b.linkEndpoint()
		}
		parts.Go(func() error { return b.serveHTTP(ctx, listener, routes) })
		b.log.Info("listening", "addr", listener.Addr().String(), "interactions", b.publicKey != nil)
	}
	if b.publicKey == nil {
		parts.Go(func() error { return b.runShards(ctx, handle) })
	}
	return parts.Wait()
}

// serveHTTP serves until ctx ends, and then for as long as an answer could still count.
func (b *bot) serveHTTP(ctx context.Context, listener net.Listener, routes http.Handler) error {
	server := &http.Server{
		Handler:        routes,
		ReadTimeout:    discord.AnswerDeadline,
		WriteTimeout:   pageTimeout,
		IdleTimeout:    2 * time.Minute,
		MaxHeaderBytes: 16 << 10,
		ErrorLog:       slog.NewLogLogger(b.log.Handler(), slog.LevelWarn),
	}
	defer server.Close()
	defer listener.Close() // The server knows of it only once Serve has begun, which may be after a quick stop.
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return fmt.Errorf("the server at HTTP_ADDR stopped: %w", err)
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), discord.AnswerDeadline)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return nil
}

package discord

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
)

const (
	// checkEvery is how often Discord is asked even if nobody wants to know.
	checkEvery = 5 * time.Minute
	// checkLasts is how long an answer will do, however many health checks come.
	checkLasts = 15 * time.Second
)

// Monitor asks Discord about our application. A reset token or a new endpoint
// URL shows in no other way, since the bot then simply hears nothing.
type Monitor struct {
	REST *rest.Client
	Log  *slog.Logger

	mu      sync.Mutex
	askedAt time.Time
	logged  error
}

// Trouble is why the bot cannot work with Discord, or nil. Each change is logged.
func (m *Monitor) Trouble(ctx context.Context) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if time.Since(m.askedAt) >= checkLasts {
		ctx, cancel := context.WithTimeout(ctx, AnswerDeadline)
		defer cancel()
		_, _ = m.REST.Identify(ctx) // Trouble tells what came of it.
		m.askedAt = time.Now()
	}
	return m.report()
}

func (m *Monitor) report() error {
	trouble := m.REST.Trouble()
	switch {
	case errors.Is(trouble, m.logged):
	case trouble != nil:
		m.Log.Error("the bot cannot work", "cause", trouble)
	default:
		m.Log.Info("the bot can work again")
	}
	m.logged = trouble
	return trouble
}

// Run keeps the answer fresh until ctx ends. It begins with the one that the bot got as it started.
func (m *Monitor) Run(ctx context.Context) {
	m.mu.Lock()
	trouble := m.report()
	m.mu.Unlock()
	for {
		wait := checkEvery
		if trouble != nil {
			wait = checkLasts
		}
		select {
		case <-time.After(wait):
			trouble = m.Trouble(ctx)
		case <-ctx.Done():
			return
		}
	}
}

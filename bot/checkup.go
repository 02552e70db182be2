package bot

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/clubcade/clubcade/bot/internal/rest"
)

const (
	// checkEvery is how often Discord is asked even if nobody wants to know.
	checkEvery = 5 * time.Minute
	// checkLasts is how long an answer will do, however many health checks come.
	checkLasts = 15 * time.Second
)

// checkup asks Discord about our application. A reset token or a new endpoint
// URL shows in no other way, since the bot then simply hears nothing.
type checkup struct {
	discord *rest.Client
	log     *slog.Logger

	mu      sync.Mutex
	askedAt time.Time
	logged  error
}

// trouble is why the bot cannot work with Discord, or nil. Each change is logged.
func (c *checkup) trouble(ctx context.Context) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.askedAt) >= checkLasts {
		ctx, cancel := context.WithTimeout(ctx, answerDeadline)
		defer cancel()
		_, _ = c.discord.Identify(ctx) // Trouble tells what came of it.
		c.askedAt = time.Now()
	}
	return c.report()
}

func (c *checkup) report() error {
	trouble := c.discord.Trouble()
	switch {
	case errors.Is(trouble, c.logged):
	case trouble != nil:
		c.log.Error("the bot cannot work", "cause", trouble)
	default:
		c.log.Info("the bot can work again")
	}
	c.logged = trouble
	return trouble
}

// run keeps the answer fresh until ctx ends. It begins with the one that the bot got as it started.
func (c *checkup) run(ctx context.Context) {
	c.mu.Lock()
	trouble := c.report()
	c.mu.Unlock()
	for {
		wait := checkEvery
		if trouble != nil {
			wait = checkLasts
		}
		select {
		case <-time.After(wait):
			trouble = c.trouble(ctx)
		case <-ctx.Done():
			return
		}
	}
}

// Package bot serves clubcade's games on Discord.
package bot

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"io"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/clubcade/clubcade/bot/internal/endpoint"
	"github.com/clubcade/clubcade/bot/internal/metrics"
	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/store"
)

// shutdownGrace is how long clicks in progress get to finish.
const shutdownGrace = 4 * time.Second

type bot struct {
	config    Config
	log       *slog.Logger
	discord   *rest.Client
	checkup   *checkup
	store     *store.Store
	club      *club.Club
	sessions  *session.Manager
	commands  []command
	routes    routes
	admission *admission
	lateness  lateness
	studio    *studio
	metrics   *metrics.Metrics
	// self is the bot's own user, who plays for the computer.
	self ids.Member
	// publicKey is nil if interactions come by the gateway.
	publicKey ed25519.PublicKey
	// shards is how many this process runs, once that is known. The endpoint counts as one.
	shards, shardsOnline atomic.Int64
}

// Run serves Discord until ctx ends, then finishes the clicks in progress and
// returns nil. It returns an error if the bot cannot go on, as with a bad token.
func Run(ctx context.Context, config Config) error {
	b, err := open(ctx, config)
	if err == nil {
		defer b.close()
		if err = b.introduce(ctx); err == nil {
			err = b.serve(ctx)
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	return err
}

func open(ctx context.Context, config Config) (*bot, error) {
	if len(config.RPSMoves) == 0 {
		config.RPSMoves = rps.Classic()
	}
	if config.Out == nil {
		config.Out = io.Discard
	}
	b := &bot{config: config, studio: newStudio(), metrics: metrics.New(), log: cmp.Or(config.Log, slog.New(slog.DiscardHandler))}
	b.commands = b.allCommands()

	err := config.checkShards()
	if err != nil {
		return nil, err
	}
	if config.PublicKey != "" {
		if b.publicKey, err = endpoint.ParseKey(config.PublicKey); err != nil {
			return nil, err
		}
		if config.HTTPAddr == "" {
			return nil, errors.New("DISCORD_PUBLIC_KEY needs HTTP_ADDR: set where to listen, such as 8080, or remove the key to use the gateway")
		}
	}
	if b.routes, err = newRoutes(b.commands, b.allButtons()); err != nil {
		return nil, err
	}
	if b.discord, err = rest.New(rest.Config{Token: config.Token, APIURL: config.APIURL, Dial: config.Dial, ByGateway: b.publicKey == nil, OnRateLimit: b.metrics.RateLimited}); err != nil {
		return nil, err
	}
	b.checkup = &checkup{discord: b.discord, log: b.log}
	if b.store, err = store.Open(ctx, cmp.Or(config.DatabaseURL, "clubcade.db")); err != nil {
		return nil, err
	}
	if len(config.shardIDs(config.Shards)) < config.Shards && !b.store.Shared() {
		b.close()
		return nil, errSplitNeedsPostgres
	}
	b.store.Observe(b.metrics.Wrote)
	b.club = club.New(b.store)
	b.sessions = session.New(b.store, painter{b.discord, b.metrics}, b.log)
	b.admission = newAdmission(b.sessions.Overloaded)
	return b, nil
}

func (b *bot) close() {
	b.discord.Close()
	if err := b.store.Close(); err != nil {
		b.log.Error("the database did not close cleanly", "error", err)
	}
}

// serve stops its parts in order: no new clicks, then the clicks in progress,
// then the ticker, which stores what those have shown.
func (b *bot) serve(ctx context.Context) error {
	work, stopWork := context.WithCancel(context.WithoutCancel(ctx))
	var ticker, clicks sync.WaitGroup
	ticker.Go(func() { b.sessions.Run(work) })
	ticker.Go(func() { b.checkup.run(work) })

	err := b.receive(ctx, work, clicks.Go)

	defer time.AfterFunc(shutdownGrace, stopWork).Stop()
	clicks.Wait()
	stopWork()
	ticker.Wait()
	return err
}

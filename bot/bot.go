// Package bot serves clubcade's games on Discord.
package bot

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"io"
	"log/slog"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/clubcade/clubcade/bot/internal/endpoint"
	"github.com/clubcade/clubcade/bot/internal/metrics"
	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/store"
)

// Config is what a bot needs. Only Token is required.
type Config struct {
	// Token is the bot's token, without the "Bot " prefix.
	Token string
	// GuildID, if set, registers the commands in that server alone. The default
	// registers them everywhere.
	GuildID string
	// APIURL is the base of the REST API. The default is Discord's.
	APIURL string
	// DatabaseURL is the path of a SQLite file, or a postgres:// or postgresql://
	// URL. The default is the file clubcade.db in the working directory.
	DatabaseURL string
	// HTTPAddr, if set, is the host:port that serves /healthz and /metrics.
	HTTPAddr string
	// PublicKey, if set, is the application's key in hex. Interactions then come
	// to /interactions at HTTPAddr, which must be set, and the gateway is not
	// used, so Shards and ShardIDs must not be.
	PublicKey string
	// Shards is the number of gateway shards over all of the bot's processes.
	// The default is the number that Discord recommends at the start.
	Shards int
	// ShardIDs are the shards that this process runs, counted from 0. The default
	// is all of them. It needs Shards, and PostgreSQL if it leaves any out.
	ShardIDs []int
	// RPSMoves is used wherever a club has not chosen moves of its own. The
	// default is rock, paper and scissors.
	RPSMoves rps.List
	// Log gets the bot's log, which holds no token. The default discards it.
	Log *slog.Logger
	// Out is where the invite links are printed. The default discards them.
	Out io.Writer
	// Dial opens connections to Discord. The default is the network.
	Dial func(ctx context.Context, network, addr string) (net.Conn, error)
}

// shutdownGrace is how long clicks in progress get to finish.
const shutdownGrace = 4 * time.Second

type bot struct {
	config    Config
	log       *slog.Logger
	discord   *rest.Client
	store     *store.Store
	club      *club.Club
	sessions  *session.Manager
	commands  []command
	routes    routes
	admission *admission
	studio    *studio
	metrics   *metrics.Metrics
	// self is the bot's own user, who plays for the computer.
	self store.MemberID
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
	b := &bot{config: config, admission: newAdmission(), studio: newStudio(), metrics: metrics.New(), log: cmp.Or(config.Log, slog.New(slog.DiscardHandler))}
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
	if b.discord, err = rest.New(rest.Config{Token: config.Token, APIURL: config.APIURL, Dial: config.Dial, OnRateLimit: b.metrics.RateLimited}); err != nil {
		return nil, err
	}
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

	err := b.receive(ctx, work, clicks.Go)

	defer time.AfterFunc(shutdownGrace, stopWork).Stop()
	clicks.Wait()
	stopWork()
	ticker.Wait()
	return err
}

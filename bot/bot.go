// Package bot serves clubcade's games on Discord.
package bot

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"log/slog"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/clubcade/clubcade/bot/internal/commands/admin"
	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/discord/endpoint"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/icons"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/metrics"
	"github.com/clubcade/clubcade/bot/internal/present/painter"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/announcements"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/matches"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/internal/scheduler"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournaments"
	"github.com/clubcade/clubcade/phrase"
)

// shutdownGrace is how long clicks in progress get to finish.
const shutdownGrace = 4 * time.Second

var errSplitNeedsPostgres = errors.New("DISCORD_SHARD_IDS leaves some shards to other processes, which needs PostgreSQL: " +
	"set DATABASE_URL to a postgres:// URL, or remove DISCORD_SHARD_IDS to run every shard here")

// bot holds the parts that Run connects.
type bot struct {
	config        Config
	log           *slog.Logger
	discord       *rest.Client
	app           discord.App
	monitor       *discord.Monitor
	store         *store.Store
	names         *names.Directory
	schedule      *scheduler.Scheduler
	matches       *matches.Service
	tournaments   *tournaments.Service
	announcements *announcements.Service
	servers       discord.Servers
	commands      []interact.Command
	router        *interact.Router
	metrics       *metrics.Metrics
	// reader words every message, with the icons that Discord has.
	reader words.Reader
	// self is the bot's own user, who plays for the computer.
	self ids.Member
	// backups is nil unless the host has asked for them.
	backups *store.DailyBackups
	// publicKey is nil if interactions come by the gateway.
	publicKey ed25519.PublicKey
	// shards is how many this process runs, once that is known. The endpoint counts as one.
	shards, shardsOnline atomic.Int64
}

// Run serves Discord until ctx ends, then finishes the clicks in progress and
// returns nil. It returns an error if the bot cannot go on, as with a bad token.
func Run(ctx context.Context, config Config) error { return run(ctx, config, phrase.Languages()) }

func run(ctx context.Context, config Config, commandLanguages []phrase.Language) error {
	b, err := open(ctx, config)
	if err == nil {
		defer b.close()
		if err = b.introduce(ctx, commandLanguages); err == nil {
			err = b.serve(ctx)
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	return err
}

func open(ctx context.Context, config Config) (*bot, error) {
	config = config.withDefaults()
	b := &bot{config: config, metrics: metrics.New(), log: config.Log, reader: words.Reader{Icons: new(icons.Set)}}
	err := cmp.Or(config.Games.Check(), config.shards().Check(config.PublicKey != ""))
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
	if b.discord, err = rest.New(rest.Config{
		Token: config.Token, APIURL: config.APIURL, Dial: config.Dial, ByGateway: b.publicKey == nil,
		OnRateLimit: b.metrics.RateLimited, OnEmojiRefused: b.reader.Icons.Refused,
	}); err != nil {
		return nil, err
	}
	b.app, b.monitor = discord.App{REST: b.discord, Log: b.log}, &discord.Monitor{REST: b.discord, Log: b.log}
	if b.store, err = store.Open(ctx, config.DatabaseURL); err != nil {
		return nil, err
	}
	if err := b.connectParts(); err != nil {
		b.close()
		return nil, err
	}
	return b, nil
}

func (b *bot) connectParts() (err error) {
	if b.config.shards().AreSplit() && !b.store.Shared() {
		return errSplitNeedsPostgres
	}
	if b.backups, err = b.config.openBackups(); err != nil {
		return err
	}
	b.store.Observe(b.metrics.Wrote)
	b.names = names.NewDirectory(b.store.Names(), b.log)
	paint := painter.Painter{REST: b.discord, Games: b.config.Games, Names: b.names, Club: club.New(b.store), Reader: b.reader, OnPaint: b.metrics.Painted}
	b.schedule = scheduler.New(b.store, b.log)
	b.matches = matches.New(b.store, b.config.Games, paint, b.schedule, b.log)
	b.tournaments = tournaments.New(b.store, b.config.Games, b.matches, paint, b.schedule, b.log)
	b.servers = discord.Servers{REST: b.discord, Self: func() ids.Member { return b.self }}
	b.announcements = announcements.New(b.store, b.config.Games, paint, b.servers, b.schedule, b.log)
	all, err := b.features()
	if err != nil {
		return err
	}
	b.commands = all.Commands
	b.router, err = interact.NewRouter(interact.Config{
		REST: b.discord, Log: b.log, Names: b.names, Reader: b.reader,
		OnAnswer: b.metrics.Answered, OnOverload: b.schedule.Uptime.Overloaded,
		AfterManager: func(ctx context.Context, req *interact.Request) {
			b.announcements.Tell(ctx, req.Guild, admin.Origin(req))
		},
	}, all)
	return err
}

// introduce prints the invite links and registers the commands.
func (b *bot) introduce(ctx context.Context, languages []phrase.Language) (err error) {
	if b.self, err = b.app.Introduce(ctx, b.config.Out); err != nil {
		return err
	}
	b.app.Languages = languages
	if len(languages) > 0 {
		defer debug.FreeOSMemory() // Registering reads each of them once.
	}
	return b.app.Register(ctx, interact.Describe(b.commands), ids.Guild(b.config.GuildID), b.store.CommandGuilds())
}

func (b *bot) close() {
	b.discord.Close()
	if b.backups != nil {
		_ = b.backups.Close() // It has only a lock, which ends with the process anyway.
	}
	if err := b.store.Close(); err != nil {
		b.log.Error("the database did not close cleanly", "error", err)
	}
}

// serve stops its parts in order: no new clicks, then the clicks in progress,
// then the scheduler, which stores what those have shown.
func (b *bot) serve(ctx context.Context) error {
	work, stopWork := context.WithCancel(context.WithoutCancel(ctx))
	var background, clicks sync.WaitGroup
	background.Go(func() { b.names.Run(work) })
	background.Go(func() { b.schedule.Run(work) })
	background.Go(func() { b.monitor.Run(work) })
	background.Go(func() { b.keepPurging(work) })
	if b.backups != nil {
		background.Go(func() { b.keepBackingUp(work) })
	}
	uploader := icons.Uploader{REST: b.discord, Log: b.log, Games: b.config.Games, Set: b.reader.Icons}
	background.Go(func() { uploader.Run(work) })

	err := b.receive(ctx, work, clicks.Go)

	defer time.AfterFunc(shutdownGrace, stopWork).Stop()
	clicks.Wait()
	stopWork()
	background.Wait()
	b.matches.Wait()
	return err
}

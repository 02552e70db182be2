package discord

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/bot/internal/discord/gateway"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/internal/backoff"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/phrase"
)

const (
	invitePermissions = ViewChannel | SendMessages | SendMessagesInThreads | AttachFiles | readMessageHistory | optionalPermissions
	// optionalPermissions buy a thread for each of a tournament's matches, and the champion's role.
	optionalPermissions = createPublicThreads | discordgo.PermissionManageRoles

	startupTimeout = 30 * time.Second
)

// App is the bot's application as it starts. Its requests are repeated for as
// long as Discord is down, so that a bot that starts during an outage comes up by itself.
type App struct {
	REST *rest.Client
	Log  *slog.Logger
	// Languages are those that the commands are translated into.
	Languages []phrase.Language
}

// Introduce prints the invite links, and returns the bot's own user.
func (a App) Introduce(ctx context.Context, out io.Writer) (ids.Member, error) {
	var app rest.Application
	err := a.persist(ctx, func(ctx context.Context) (err error) {
		app, err = a.REST.Identify(ctx)
		return err
	})
	if err != nil {
		return "", err
	}
	link := "https://discord.com/oauth2/authorize?client_id=" + app.ID
	fmt.Fprintf(out, "Invite the bot to a server: %s&scope=bot+applications.commands&permissions=%d\n", link, invitePermissions)
	fmt.Fprintf(out, "Or add it to your account:  %s&scope=applications.commands&integration_type=1\n", link)
	return ids.Member(app.BotUserID), nil
}

// CommandGuilds remembers the servers that have commands of their own.
type CommandGuilds interface {
	All(context.Context) ([]ids.Guild, error)
	Add(context.Context, ids.Guild) error
	Remove(context.Context, ids.Guild) error
}

// Register replaces the commands in one server, or for "" everywhere, and removes
// them from wherever they were before, so that members see each of them once.
func (a App) Register(ctx context.Context, commands []Command, wanted ids.Guild, known CommandGuilds) error {
	stale, err := known.All(ctx)
	if err != nil {
		return err
	}
	if wanted != "" {
		if err := known.Add(ctx, wanted); err != nil {
			return err
		}
		stale = append(stale, "")
	}

	err = a.setCommands(ctx, wanted, commands)
	if wanted != "" && (rest.KindOf(err) == rest.Forbidden || rest.KindOf(err) == rest.Invalid) {
		return fmt.Errorf("cannot register commands in server %s: invite the bot with the link above, or correct DISCORD_GUILD_ID (%w)", wanted, err)
	}
	if err != nil {
		return fmt.Errorf("cannot register commands: %w", err)
	}

	for _, guild := range stale {
		if guild == wanted {
			continue
		}
		// This fails for a server that the bot has left, and its commands left with it.
		if err := a.setCommands(ctx, guild, nil); err != nil {
			a.Log.Warn("old commands could not be removed", "guild", guild, "error", err)
		}
		if err := known.Remove(ctx, guild); err != nil {
			return err
		}
	}
	return nil
}

func (a App) setCommands(ctx context.Context, guild ids.Guild, commands []Command) error {
	wire, t := make([]rest.Command, len(commands)), new(translator)
	for i, command := range commands {
		wire[i] = command.asWire(t)
	}
	for _, language := range a.Languages {
		t.fill(language)
	}
	return a.persist(ctx, func(ctx context.Context) error { return a.REST.SetCommands(ctx, string(guild), wire) })
}

func (a App) persist(ctx context.Context, request func(context.Context) error) error {
	for failures := 1; ; failures++ {
		limited, cancel := context.WithTimeout(ctx, startupTimeout)
		err := request(limited)
		cancel()
		switch kind := rest.KindOf(err); {
		case kind == rest.BadToken:
			return gateway.ErrBadToken
		case kind != rest.Transient && kind != rest.RateLimited, ctx.Err() != nil:
			return err
		}
		wait := max(backoff.Delay(time.Second, time.Minute, failures), rest.RetryAfter(err))
		a.Log.Warn("Discord cannot be reached", "error", err, "retry_in", wait)
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

package bot

import (
	"context"
	"fmt"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/bot/internal/gateway"
	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/internal/ids"
)

const (
	invitePermissions int64 = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
		discordgo.PermissionSendMessagesInThreads | discordgo.PermissionAttachFiles | discordgo.PermissionReadMessageHistory

	startupTimeout    = 30 * time.Second
	maxStartupBackoff = time.Minute
)

// introduce prints the invite link and registers the commands.
func (b *bot) introduce(ctx context.Context) error {
	var app rest.Application
	err := b.persist(ctx, func(ctx context.Context) (err error) {
		app, err = b.discord.Identify(ctx)
		return err
	})
	if err != nil {
		return err
	}
	b.self = ids.Member(app.BotUserID)
	link := "https://discord.com/oauth2/authorize?client_id=" + app.ID
	fmt.Fprintf(b.config.Out, "Invite the bot to a server: %s&scope=bot+applications.commands&permissions=%d\n", link, invitePermissions)
	fmt.Fprintf(b.config.Out, "Or add it to your account:  %s&scope=applications.commands&integration_type=1\n", link)
	return b.register(ctx)
}

// register replaces the commands where they are wanted and removes them from
// wherever they were before, so that members see each of them once.
func (b *bot) register(ctx context.Context) error {
	wanted := ids.Guild(b.config.GuildID)
	stale, err := b.store.CommandGuilds(ctx)
	if err != nil {
		return err
	}
	if wanted != "" {
		if err := b.store.AddCommandGuild(ctx, wanted); err != nil {
			return err
		}
		stale = append(stale, "")
	}

	err = b.setCommands(ctx, wanted, definitions(b.commands))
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
		if err := b.setCommands(ctx, guild, nil); err != nil {
			b.log.Warn("old commands could not be removed", "guild", guild, "error", err)
		}
		if err := b.store.RemoveCommandGuild(ctx, guild); err != nil {
			return err
		}
	}
	return nil
}

func (b *bot) setCommands(ctx context.Context, guild ids.Guild, commands []rest.Command) error {
	return b.persist(ctx, func(ctx context.Context) error { return b.discord.SetCommands(ctx, string(guild), commands) })
}

// persist repeats a request for as long as Discord is down, so that a bot that
// starts during an outage comes up by itself.
func (b *bot) persist(ctx context.Context, request func(context.Context) error) error {
	for backoff := time.Second; ; backoff = min(2*backoff, maxStartupBackoff) {
		limited, cancel := context.WithTimeout(ctx, startupTimeout)
		err := request(limited)
		cancel()
		switch kind := rest.KindOf(err); {
		case kind == rest.BadToken:
			return gateway.ErrBadToken
		case kind != rest.Transient && kind != rest.RateLimited, ctx.Err() != nil:
			return err
		}
		wait := max(backoff, rest.RetryAfter(err))
		b.log.Warn("Discord cannot be reached", "error", err, "retry_in", wait)
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

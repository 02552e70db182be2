package bot

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/bot/internal/rest"
	"github.com/clubcade/clubcade/games/builtin"
)

// command holds a command's name, help, options and handler. Registration,
// routing and /help are all derived from it.
type command struct {
	name, help  string
	options     []*discordgo.ApplicationCommandOption
	subcommands []command
	// onMessage puts it in a message's Apps menu instead of the slash list.
	onMessage bool
	// managers keeps it, and its subcommands, for members with Manage Server.
	managers bool
	// private says that its reply is usually for the caller alone.
	private bool
	run     handler
	suggest func(context.Context, *request) []rest.Choice
}

func (b *bot) allCommands() []command {
	var commands []command
	for _, kind := range builtin.Games() {
		if kind.RealTime != nil {
			commands = append(commands, b.runCommand(kind))
		} else {
			commands = append(commands, b.duelCommand(kind))
		}
	}
	return append(commands,
		b.moveCommand(),
		b.resignCommand(),
		b.analyzeCommand(),
		b.replayCommand(),
		b.dailyCommand(),
		b.leaderboardCommand(),
		b.statsCommand(),
		b.rpsCommand(),
		pigLatinCommand(),
		pigLatinMessageCommand(),
		vectorCommand(),
		b.tournamentCommand(),
		b.clubCommand(),
		b.forgetCommand(),
		b.helpCommand(),
	)
}

// Who may install the bot.
const (
	byGuild = iota
	byUser
)

func definitions(commands []command) []rest.Command {
	all := make([]rest.Command, len(commands))
	for i, c := range commands {
		definition := discordgo.ApplicationCommand{
			Type: discordgo.ChatApplicationCommand, Name: c.name, Description: c.help, Options: c.options,
		}
		if c.onMessage {
			definition = discordgo.ApplicationCommand{Type: discordgo.MessageApplicationCommand, Name: c.name}
		}
		for _, sub := range c.subcommands {
			definition.Options = append(definition.Options, &discordgo.ApplicationCommandOption{
				Type: discordgo.ApplicationCommandOptionSubCommand, Name: sub.name, Description: sub.help, Options: sub.options,
			})
		}
		all[i] = rest.Command{
			ApplicationCommand: definition,
			IntegrationTypes:   []int{byGuild, byUser},
			Contexts:           []int{inGuild, inBotDM, inOtherDM},
		}
		if c.managers {
			all[i].DefaultMemberPermissions, all[i].Contexts = new(int64(discordgo.PermissionManageServer)), []int{inGuild}
		}
	}
	return all
}

// leaves lists what a member can run, with subcommands under their full names.
func leaves(commands []command) []command {
	var all []command
	for _, c := range commands {
		if c.subcommands == nil {
			all = append(all, c)
		}
		for _, sub := range c.subcommands {
			sub.name, sub.managers = c.name+" "+sub.name, c.managers
			all = append(all, sub)
		}
	}
	return all
}

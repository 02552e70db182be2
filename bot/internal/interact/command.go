package interact

import (
	"context"
	"fmt"
	"slices"

	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/phrase"
)

// A Handler takes a request and returns a reply or an error. It sends nothing.
type Handler func(context.Context, *Request) (Reply, error)

// Missed is told of a move that came too late to be played. Having one marks a
// command or a button as racing a clock: see [Router.AwaitMoves].
type Missed func(context.Context, *Request) error

// Feature is some commands, and the buttons on their messages.
type Feature struct {
	Commands []Command
	Buttons  []Route
}

// Command holds a command's name, help, options and handler. Registration,
// routing and /help are all derived from it.
type Command struct {
	Name        string
	Help        phrase.Phrase
	Options     []discord.Option
	Subcommands []Command
	// Guide, if set, is a few sentences for its page of /help.
	Guide phrase.Phrase
	// OnMessage puts it in a message's Apps menu instead of the slash list.
	OnMessage bool
	// Managers keeps it, and its subcommands, for members with Manage Server.
	Managers bool
	// Private says that its reply is usually for the caller alone.
	Private bool
	Run     Handler
	// Suggest offers values for the option that is being typed.
	Suggest func(context.Context, *Request) []string
	Missed  Missed
}

// Describe is what Discord is told of some commands.
func Describe(commands []Command) (described []discord.Command) {
	for _, c := range commands {
		described = append(described, discord.Command{
			Name: c.Name, Help: c.Help, Options: c.Options, Subcommands: Describe(c.Subcommands), OnMessage: c.OnMessage, Managers: c.Managers,
		})
	}
	return described
}

// check finds what Discord would refuse, or what could not be answered.
func (c Command) check() error {
	if c.Help.IsZero() || c.Run == nil && c.Subcommands == nil {
		return fmt.Errorf("the command %q lacks its help or its handler", c.Name)
	}
	for i, option := range c.Options {
		if slices.ContainsFunc(c.Options[:i], func(earlier discord.Option) bool { return earlier.Name == option.Name }) {
			return fmt.Errorf("the command %q has two options named %q", c.Name, option.Name)
		}
		if i >= discord.MaxChoices || len(option.Choices) > discord.MaxChoices {
			return fmt.Errorf("the command %q passes Discord's limit of %d options or choices at %q", c.Name, discord.MaxChoices, option.Name)
		}
	}
	return nil
}

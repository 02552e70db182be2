package discord

import (
	"encoding/json"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/phrase"
)

// MaxChoices is as many choices, suggestions or options as Discord takes in one list.
const MaxChoices = 25

// Command is what Discord is told of a command.
type Command struct {
	Name        string
	Help        phrase.Phrase
	Options     []Option
	Subcommands []Command
	// OnMessage puts it in a message's Apps menu instead of the slash list.
	OnMessage bool
	// Managers hides it from members without Manage Server.
	Managers bool
}

// OptionType is what an option takes.
type OptionType uint8

// The types of option.
const (
	TextOption    = OptionType(discordgo.ApplicationCommandOptionString)
	IntegerOption = OptionType(discordgo.ApplicationCommandOptionInteger)
	NumberOption  = OptionType(discordgo.ApplicationCommandOptionNumber)
	MemberOption  = OptionType(discordgo.ApplicationCommandOptionUser)
)

// Option is what Discord is told of a command's option.
type Option struct {
	Type     OptionType
	Name     string
	Help     phrase.Phrase
	Required bool
	// Suggests has Discord ask for suggestions as the member types.
	Suggests bool
	// Choices, if any, are the only values.
	Choices   []Choice
	Range     *Range
	MaxLength int
}

// Choice is one of the values that an option offers.
type Choice struct {
	Name phrase.Phrase
	// Value is, for an integer, its digits.
	Value string
}

// Range bounds an integer option, at both ends inclusive.
type Range struct{ Min, Max int }

// Who may install the bot.
const (
	byGuild = iota
	byUser
)

func (c Command) asWire(t *translator) rest.Command {
	wire := rest.Command{
		ApplicationCommand: discordgo.ApplicationCommand{
			Type: discordgo.ChatApplicationCommand, Name: c.Name, Description: c.Help.String(), Options: c.wireOptions(t),
		},
		IntegrationTypes: []int{byGuild, byUser},
		Contexts:         []int{inGuild, inBotDM, inOtherDM},
	}
	if c.OnMessage {
		wire.Type, wire.Description = discordgo.MessageApplicationCommand, ""
	} else {
		wire.DescriptionLocalizations = new(t.description(c.Help))
	}
	if c.Managers {
		wire.DefaultMemberPermissions, wire.Contexts = new(int64(manageServer)), []int{inGuild}
	}
	return wire
}

func (c Command) wireOptions(t *translator) (options []*discordgo.ApplicationCommandOption) {
	for _, option := range c.Options {
		options = append(options, option.asWire(t))
	}
	for _, sub := range c.Subcommands {
		options = append(options, &discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionSubCommand, Name: sub.Name, Description: sub.Help.String(), Options: sub.wireOptions(t),
			DescriptionLocalizations: t.description(sub.Help),
		})
	}
	return options
}

func (o Option) asWire(t *translator) *discordgo.ApplicationCommandOption {
	wire := &discordgo.ApplicationCommandOption{
		Type: discordgo.ApplicationCommandOptionType(o.Type), Name: o.Name, Description: o.Help.String(),
		Required: o.Required, Autocomplete: o.Suggests, MaxLength: o.MaxLength, DescriptionLocalizations: t.description(o.Help),
	}
	if o.Range != nil {
		wire.MinValue, wire.MaxValue = new(float64(o.Range.Min)), float64(o.Range.Max)
	}
	for _, offered := range o.Choices {
		choice := &discordgo.ApplicationCommandOptionChoice{Name: offered.Name.String(), NameLocalizations: t.choice(offered), Value: offered.Value}
		if o.Type == IntegerOption {
			choice.Value = json.Number(offered.Value)
		}
		wire.Choices = append(wire.Choices, choice)
	}
	return wire
}

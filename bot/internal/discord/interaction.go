// Package discord is all that knows Discord's wire format and discordgo, with the
// packages below it. It reads interactions, registers commands and runs shards.
package discord

import (
	"cmp"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/segmentio/encoding/json"

	"github.com/clubcade/clubcade/internal/ids"
)

// AnswerDeadline is how long Discord waits for a first answer.
const AnswerDeadline = 3 * time.Second

// Interaction is the part of a command or a press that we read. discordgo's own
// type drops the install context and fails on components that it does not know.
type Interaction struct {
	ID      string                    `json:"id"`
	Token   string                    `json:"token"`
	Type    discordgo.InteractionType `json:"type"`
	Guild   ids.Guild                 `json:"guild_id"`
	Channel ids.Channel               `json:"channel_id"`
	Locale  string                    `json:"locale"`
	Data    Data                      `json:"data"`
	Message PressedMessage            `json:"message"`

	Place struct {
		Type   discordgo.ChannelType `json:"type"`
		Parent ids.Channel           `json:"parent_id"`
	} `json:"channel"`

	// Member is set in a server, and User anywhere else.
	Member struct {
		User        User       `json:"user"`
		Nickname    string     `json:"nick"`
		Permissions Permission `json:"permissions,string"`
	} `json:"member"`
	User User `json:"user"`

	AppPermissions *Permission `json:"app_permissions,string"`
	Context        int         `json:"context"`
	InstalledBy    struct {
		Guild string `json:"0"`
		User  string `json:"1"`
	} `json:"authorizing_integration_owners"`
}

// Where an interaction can come from.
const (
	inGuild = iota
	inBotDM
	inOtherDM
)

// Data is what the member typed, pressed or picked.
type Data struct {
	Name     string        `json:"name"`
	Options  []givenOption `json:"options"`
	TargetID string        `json:"target_id"`
	Resolved struct {
		Users    map[ids.Member]User           `json:"users"`
		Members  map[ids.Member]resolvedMember `json:"members"`
		Messages map[string]seenMessage        `json:"messages"`
	} `json:"resolved"`

	CustomID string   `json:"custom_id"`
	Values   []string `json:"values"`
}

// User is a member or a bot.
type User struct {
	ID         ids.Member `json:"id"`
	Bot        bool       `json:"bot"`
	Username   string     `json:"username"`
	GlobalName string     `json:"global_name"`
}

// resolvedMember is what a server adds to a user who was given as an option.
type resolvedMember struct {
	Nickname string `json:"nick"`
}

// PressedMessage is the message whose button was pressed. It is empty for a command.
type PressedMessage struct {
	ID      string `json:"id"`
	Content string `json:"content"`
	Rows    []struct {
		Controls []struct {
			CustomID string `json:"custom_id"`
		} `json:"components"`
	} `json:"components"`
}

// Decode reads a payload. On an error, it keeps the fields that it could read.
func (in *Interaction) Decode(payload []byte) error { return json.Unmarshal(payload, in) }

// IsPress is true of a press on a button, and of a pick from a menu.
func (in *Interaction) IsPress() bool { return in.Type == discordgo.InteractionMessageComponent }

// IsTyping is true if the member is still typing an option, and wants suggestions.
func (in *Interaction) IsTyping() bool {
	return in.Type == discordgo.InteractionApplicationCommandAutocomplete
}

// InThread is true in a thread of any type.
func (in *Interaction) InThread() bool { return (&discordgo.Channel{Type: in.Place.Type}).IsThread() }

// Caller is who pressed or typed.
func (in *Interaction) Caller() ids.Member { return cmp.Or(in.Member.User.ID, in.User.ID) }

// TargetText is the text of the message that a command from the Apps menu was used on.
func (in *Interaction) TargetText() string { return in.Data.Resolved.Messages[in.Data.TargetID].text() }

// Command is the command's full name, such as "vector calc".
func (in *Interaction) Command() string {
	name, _ := in.invoked()
	return name
}

// Given lists the names of the options that were given.
func (in *Interaction) Given() (names []string) {
	_, options := in.invoked()
	for _, option := range options {
		names = append(names, option.Name)
	}
	return names
}

// Text returns an option's value, or "" if it was left out.
func (in *Interaction) Text(name string) string {
	_, options := in.invoked()
	for _, option := range options {
		if option.Name == name {
			return string(option.Value)
		}
	}
	return ""
}

func (in *Interaction) invoked() (name string, options []givenOption) {
	if given := in.Data.Options; len(given) == 1 && given[0].Type == discordgo.ApplicationCommandOptionSubCommand {
		return in.Data.Name + " " + given[0].Name, given[0].Options
	}
	return in.Data.Name, in.Data.Options
}

// givenOption is a value that a member gave, or a subcommand with its own options.
type givenOption struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   optionValue                            `json:"value"`
	Options []givenOption                          `json:"options"`
}

// optionValue is any value as text, because a number that is still being typed
// arrives as a string.
type optionValue string

func (v *optionValue) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, (*string)(v))
	}
	*v = optionValue(data)
	return nil
}

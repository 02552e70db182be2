package rest

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"
)

// A Command adds the two fields that discordgo lacks.
type Command struct {
	discordgo.ApplicationCommand
	// IntegrationTypes is where the app may be installed: 0 a server, 1 a user.
	IntegrationTypes []int `json:"integration_types,omitempty"`
	// Contexts is where the command works: 0 a server, 1 a direct message with
	// the bot, 2 any other private channel.
	Contexts []int `json:"contexts,omitempty"`
}

// SetCommands replaces all of a server's commands, or for "" the global ones.
// An Activity's entry point stays.
func (c *Client) SetCommands(ctx context.Context, guildID string, commands []Command) error {
	url, err := c.commandsURL(ctx, guildID)
	if err != nil {
		return err
	}
	sent := []json.RawMessage{}
	if guildID == "" {
		if sent, err = c.entryPoints(ctx, url); err != nil {
			return err
		}
	}
	for _, command := range commands {
		if guildID != "" { // only a global command has these
			command.IntegrationTypes, command.Contexts = nil, nil
		}
		encoded := encode(command)
		if encoded.err != nil {
			return &Error{Kind: Invalid, Detail: encoded.err.Error()}
		}
		sent = append(sent, encoded.data)
	}
	return c.send(ctx, request{method: http.MethodPut, url: url, body: encode(sent), bucket: "set commands " + guildID})
}

// entryPoints returns, just as Discord has it, the command that launches an
// app's Activity. Discord makes it, and refuses a set that leaves it out.
func (c *Client) entryPoints(ctx context.Context, url string) ([]json.RawMessage, error) {
	const entryPoint = 4
	registered, err := fetch[[]json.RawMessage](ctx, c, get(url+"?with_localizations=true"))
	return orEmpty(slices.DeleteFunc(registered, func(command json.RawMessage) bool {
		var head struct{ Type int }
		return json.Unmarshal(command, &head) != nil || head.Type != entryPoint
	})), err
}

func (c *Client) commandsURL(ctx context.Context, guildID string) (string, error) {
	appID, err := c.applicationID(ctx)
	if guildID == "" {
		return discordgo.EndpointApplicationGlobalCommands(appID), err
	}
	return discordgo.EndpointApplicationGuildCommands(appID, guildID), err
}

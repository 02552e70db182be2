package rest

import (
	"context"
	"net/http"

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
func (c *Client) SetCommands(ctx context.Context, guildID string, commands []Command) error {
	url, err := c.commandsURL(ctx, guildID)
	if err != nil {
		return err
	}
	sent := make([]Command, len(commands))
	for i, command := range commands {
		if guildID != "" { // only a global command has these
			command.IntegrationTypes, command.Contexts = nil, nil
		}
		sent[i] = command
	}
	return c.send(ctx, request{method: http.MethodPut, url: url, body: encode(sent), bucket: "set commands " + guildID})
}

func (c *Client) commandsURL(ctx context.Context, guildID string) (string, error) {
	appID, err := c.applicationID(ctx)
	if guildID == "" {
		return discordgo.EndpointApplicationGlobalCommands(appID), err
	}
	return discordgo.EndpointApplicationGuildCommands(appID, guildID), err
}

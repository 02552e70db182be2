package rest

import (
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// Look asks for a message, to learn whether it is still there. It needs Read Message History.
func (c *Client) Look(ctx context.Context, channelID, messageID string) error {
	return c.send(ctx, request{
		method: http.MethodGet,
		url:    discordgo.EndpointChannelMessage(channelID, messageID),
		bucket: "reads " + channelID,
	})
}

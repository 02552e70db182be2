package rest

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// StartThread starts a public thread from a message, whose id it shares. A message can
// have only one, so asking twice does no harm. Discord archives the thread once it has been
// quiet for a time, which has to be an hour, a day, three days or a week.
func (c *Client) StartThread(ctx context.Context, channelID, messageID, name string, quiet time.Duration) error {
	type thread struct {
		Name    string `json:"name"`
		Minutes int    `json:"auto_archive_duration"`
	}
	err := c.send(ctx, request{
		method: http.MethodPost,
		url:    discordgo.EndpointChannelMessageThread(channelID, messageID),
		body:   encode(thread{name, int(quiet.Minutes())}),
		bucket: "threads " + channelID,
	})
	if failure, ok := errors.AsType[*Error](err); ok && failure.Code == discordgo.ErrCodeThreadAlreadyCreatedForThisMessage {
		return nil
	}
	return err
}

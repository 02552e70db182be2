package rest

import (
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

const originalMessage = "/messages/@original"

// identified is the one field that we read of a message or a user.
type identified struct {
	ID string `json:"id"`
}

// EditOriginal replaces the message that an interaction made or was pressed on.
func (c *Client) EditOriginal(ctx context.Context, token string, m Message) (messageID string, err error) {
	return c.webhook(ctx, http.MethodPatch, token, originalMessage, encodeMessage(m, Message.asEdit))
}

// RefreshOriginal is Refresh for a press that has been acknowledged.
func (c *Client) RefreshOriginal(ctx context.Context, token string) error {
	_, err := c.webhook(ctx, http.MethodPatch, token, originalMessage, encode(struct{}{}))
	return err
}

// DeleteOriginal deletes the message that EditOriginal would replace.
func (c *Client) DeleteOriginal(ctx context.Context, token string) error {
	_, err := c.webhook(ctx, http.MethodDelete, token, originalMessage, body{})
	return err
}

// FollowUp sends one more message for an interaction that has been answered.
// It is not retried if Discord may have received it, so after a Transient
// failure the message may or may not be there.
func (c *Client) FollowUp(ctx context.Context, token string, m Message) (messageID string, err error) {
	return c.webhook(ctx, http.MethodPost, token, "", encodeMessage(m, Message.asNew))
}

// DeleteFollowUp deletes a message that FollowUp sent with the same token.
func (c *Client) DeleteFollowUp(ctx context.Context, token, messageID string) error {
	_, err := c.webhook(ctx, http.MethodDelete, token, "/messages/"+messageID, body{})
	return err
}

// DeleteMessage deletes one of the bot's public messages by its own authority.
func (c *Client) DeleteMessage(ctx context.Context, channelID, messageID string) error {
	return c.send(ctx, request{
		method: http.MethodDelete,
		url:    discordgo.EndpointChannelMessage(channelID, messageID),
		bucket: "deletions " + channelID,
	})
}

// EditMessage replaces a message by the bot's own authority. It needs no
// interaction, but all games in the channel share its rate limit.
func (c *Client) EditMessage(ctx context.Context, channelID, messageID string, m Message) error {
	return c.send(ctx, request{
		method: http.MethodPatch,
		url:    discordgo.EndpointChannelMessage(channelID, messageID),
		body:   encodeMessage(m, Message.asEdit),
		bucket: "channel " + channelID,
	})
}

// Post sends a message to a channel by the bot's own authority. If the same
// nonce was used in the last few minutes, it returns that message instead.
func (c *Client) Post(ctx context.Context, channelID, nonce string, m Message) (Posted, error) {
	type post struct {
		messageJSON
		Nonce   string `json:"nonce"`
		Enforce bool   `json:"enforce_nonce"`
	}
	return fetch[Posted](ctx, c, request{
		method: http.MethodPost,
		url:    discordgo.EndpointChannelMessages(channelID),
		body:   encodeMessage(m, func(m Message) post { return post{m.asNew(), nonce, true} }),
		bucket: "posts " + channelID,
	})
}

// Posted is a message as Discord has it.
type Posted struct {
	ID      string `json:"id"`
	Content string `json:"content"`
}

func (c *Client) webhook(ctx context.Context, method, token, path string, content body) (messageID string, err error) {
	if token == "" {
		return "", &Error{Kind: TokenExpired, Detail: "there is no interaction token"}
	}
	appID, err := c.applicationID(ctx)
	if err != nil {
		return "", err
	}
	message, err := fetch[identified](ctx, c, request{
		method:           method,
		url:              discordgo.EndpointWebhookToken(appID, token) + path,
		body:             content,
		bucket:           "webhook " + token,
		interactionToken: token,
		once:             method == http.MethodPost,
	})
	return message.ID, err
}

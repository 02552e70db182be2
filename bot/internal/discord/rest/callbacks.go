package rest

import (
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"
)

// An Interaction takes one first answer, within 3 s. Each method in this file
// is such an answer.
type Interaction struct{ ID, Token string }

// A Choice is a suggestion for an option that a member is typing.
type Choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Reply answers with a new message.
func (c *Client) Reply(ctx context.Context, in Interaction, m Message) error {
	return c.send(ctx, reply(in, m))
}

// ReplyWithID is Reply for a message that will be edited later. The id is ""
// if Discord's answer does not give it.
func (c *Client) ReplyWithID(ctx context.Context, in Interaction, m Message) (messageID string, err error) {
	type created struct {
		Resource struct {
			Message identified `json:"message"`
		} `json:"resource"`
	}
	r := reply(in, m)
	r.url += "?with_response=true"
	result, err := fetch[created](ctx, c, r)
	return result.Resource.Message.ID, err
}

// Update answers a press by replacing the message that was pressed.
func (c *Client) Update(ctx context.Context, in Interaction, m Message) error {
	return c.send(ctx, messageCallback(in, discordgo.InteractionResponseUpdateMessage, m, Message.asEdit))
}

// Refresh answers a press with an update that changes nothing. It makes clients
// draw the message again, with each menu as the bot last sent it.
func (c *Client) Refresh(ctx context.Context, in Interaction) error {
	return c.send(ctx, callback(in, discordgo.InteractionResponseUpdateMessage, &struct{}{}))
}

// DeferReply shows that the bot is thinking, until EditOriginal gives the reply.
func (c *Client) DeferReply(ctx context.Context, in Interaction, private bool) error {
	type deferral struct {
		Flags discordgo.MessageFlags `json:"flags,omitempty"`
	}
	return c.send(ctx, callback(in, discordgo.InteractionResponseDeferredChannelMessageWithSource, &deferral{flags(private)}))
}

// Acknowledge answers a press and changes nothing.
func (c *Client) Acknowledge(ctx context.Context, in Interaction) error {
	return c.send(ctx, callback[struct{}](in, discordgo.InteractionResponseDeferredMessageUpdate, nil))
}

// Suggest answers an autocomplete request.
func (c *Client) Suggest(ctx context.Context, in Interaction, choices []Choice) error {
	// discordgo drops an empty list, which is how to say that nothing matches.
	type suggestions struct {
		Choices []Choice `json:"choices"`
	}
	return c.send(ctx, callback(in, discordgo.InteractionApplicationCommandAutocompleteResult, &suggestions{orEmpty(choices)}))
}

func reply(in Interaction, m Message) request {
	return messageCallback(in, discordgo.InteractionResponseChannelMessageWithSource, m, Message.asNew)
}

type response[Data any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data *Data                             `json:"data,omitempty"`
}

func callback[Data any](in Interaction, kind discordgo.InteractionResponseType, data *Data) request {
	return in.answer(encode(response[Data]{kind, data}))
}

func messageCallback(in Interaction, kind discordgo.InteractionResponseType, m Message, form func(Message) messageJSON) request {
	return in.answer(encodeMessage(m, func(m Message) response[messageJSON] { return response[messageJSON]{kind, new(form(m))} }))
}

// answer has no bucket, as it is made once. Repeating it is safe: Discord
// refuses a second answer.
func (in Interaction) answer(content body) request {
	return request{
		method:           http.MethodPost,
		url:              discordgo.EndpointInteractionResponse(in.ID, in.Token),
		body:             content,
		interactionToken: in.Token,
	}
}

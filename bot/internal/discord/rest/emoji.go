package rest

import (
	"context"
	"encoding/base64"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"
)

// Emoji is shown before a button's label. With no ID, its Name is a Unicode emoji.
type Emoji struct {
	Name string `json:"name"`
	ID   string `json:"id,omitempty"`
	// Unicode is sent instead if Discord refuses the one with the ID.
	Unicode string `json:"-"`
}

// Emojis returns the ids of the application's own emoji, by name.
func (c *Client) Emojis(ctx context.Context) (map[string]string, error) {
	url, err := c.emojisURL(ctx)
	if err != nil {
		return nil, err
	}
	list, err := fetch[struct{ Items []Emoji }](ctx, c, get(url))
	if err != nil {
		return nil, err
	}
	ids := map[string]string{}
	for _, emoji := range list.Items {
		ids[emoji.Name] = emoji.ID
	}
	return ids, nil
}

// CreateEmoji gives the application an emoji. It fails if the name is taken.
func (c *Client) CreateEmoji(ctx context.Context, name string, png []byte) (id string, err error) {
	url, err := c.emojisURL(ctx)
	if err != nil {
		return "", err
	}
	upload := struct {
		Name  string `json:"name"`
		Image string `json:"image"`
	}{name, "data:image/png;base64," + base64.StdEncoding.EncodeToString(png)}
	created, err := fetch[identified](ctx, c, request{method: http.MethodPost, url: url, body: encode(upload), bucket: "create emoji", once: true})
	return created.ID, err
}

func (c *Client) emojisURL(ctx context.Context) (string, error) {
	appID, err := c.applicationID(ctx)
	return discordgo.EndpointApplication(appID) + "/emojis", err
}

// encodeMessage encodes the payload that holds a message, and keeps a way to do so again in Unicode.
func encodeMessage[T any](m Message, payload func(Message) T) body {
	encoded := encode(payload(m), m.Files...)
	if m.InUnicode != nil || slices.ContainsFunc(m.Components, Row.hasOwnEmoji) {
		encoded.inUnicode = func() body { return encode(payload(m.withoutOwnEmoji()), m.Files...) }
	}
	return encoded
}

func (r Row) hasOwnEmoji() bool {
	return slices.ContainsFunc(r, func(control Control) bool { return control.Emoji.ID != "" })
}

func (m Message) withoutOwnEmoji() Message {
	if m.InUnicode != nil {
		m.Content = m.InUnicode()
	}
	m.Components = slices.Clone(m.Components)
	for y, row := range m.Components {
		m.Components[y] = slices.Clone(row)
		for x, control := range row {
			if control.Emoji.ID != "" {
				m.Components[y][x].Emoji = Emoji{Name: control.Emoji.Unicode}
			}
		}
	}
	return m
}

// do sends a request, and once more in Unicode if Discord refuses a message that has
// our emoji. How it words that refusal is not documented, so the second try is the test.
func (c *Client) do(ctx context.Context, r request) ([]byte, error) {
	answer, refused := c.persist(ctx, r)
	if r.body.inUnicode == nil || KindOf(refused) != Invalid {
		return answer, refused
	}
	r.body = r.body.inUnicode()
	answer, err := c.persist(ctx, r)
	// One server's AutoMod says nothing about the others.
	if err == nil && !Moderated(refused) && c.onEmojiRefused != nil {
		c.onEmojiRefused()
	}
	return answer, err
}

package rest

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// An Application is who the token says we are.
type Application struct{ ID, BotUserID string }

// Identify asks Discord whose token this is, and remembers the id for the
// routes that need it.
func (c *Client) Identify(ctx context.Context) (Application, error) {
	type application struct {
		ID       string     `json:"id"`
		Bot      identified `json:"bot"`
		Endpoint string     `json:"interactions_endpoint_url"`
	}
	app, err := fetch[application](ctx, c, get(discordgo.EndpointApplication("@me")))
	c.trouble.noteIdentity(err, c.byGateway && app.Endpoint != "")
	if err != nil {
		return Application{}, err
	}
	if app.ID == "" {
		return Application{}, &Error{Kind: Invalid, Detail: "the answer names no application"}
	}
	c.appID.Store(&app.ID)
	// The bot is optional in the answer. All but the oldest share their application's id.
	return Application{ID: app.ID, BotUserID: cmp.Or(app.Bot.ID, app.ID)}, nil
}

func (c *Client) applicationID(ctx context.Context) (string, error) {
	if id := c.appID.Load(); id != nil {
		return *id, nil
	}
	app, err := c.Identify(ctx)
	return app.ID, err
}

// Gateway is Discord's advice on connecting.
type Gateway struct {
	URL string // where a new session starts
	// Shards is how many it recommends, and MaxConcurrency how many may start at once.
	Shards, MaxConcurrency int
}

// spareSessions are never started, since Discord resets the token when the day's
// last one is, and its count may lag behind what other processes have done.
const spareSessions = 50

// Gateway fails as RateLimited when the day's sessions are nearly used up. Every
// bucket of shards may be about to start one, so it wants one for each.
func (c *Client) Gateway(ctx context.Context) (Gateway, error) {
	answer, err := fetch[discordgo.GatewayBotResponse](ctx, c, get(discordgo.EndpointGatewayBot))
	if err != nil {
		return Gateway{}, err
	}
	starts := answer.SessionStartLimit
	gateway := Gateway{URL: answer.URL, Shards: max(answer.Shards, 1), MaxConcurrency: max(starts.MaxConcurrency, 1)}
	if starts.Total > 0 && starts.Remaining < spareSessions+gateway.MaxConcurrency {
		wait := time.Duration(starts.ResetAfter) * time.Millisecond
		return Gateway{}, &Error{Kind: RateLimited, RetryAfter: wait, Detail: "today's gateway sessions are used up"}
	}
	return gateway, nil
}

// GatewayURL is Gateway for a session whose shard is already settled.
func (c *Client) GatewayURL(ctx context.Context) (string, error) {
	gateway, err := c.Gateway(ctx)
	return gateway.URL, err
}

func get(url string) request { return request{method: http.MethodGet, url: url, bucket: url} }

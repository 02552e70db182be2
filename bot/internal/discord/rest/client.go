// Package rest makes the bot's requests to Discord's HTTP API.
//
// discordgo sends each request. Waiting for rate limits and retrying happen
// here instead, where they can heed a context, and no error holds a token.
package rest

import (
	"cmp"
	"context"
	"errors"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"unicode"
)

const defaultAPIURL = "https://discord.com/api/v10"

// Config says where Discord is and who we are.
type Config struct {
	Token  string // without the "Bot " prefix
	APIURL string // "" is Discord's v10
	// ByGateway says that interactions are expected by the gateway.
	ByGateway bool
	// Dial opens connections. Nil is the network.
	Dial func(ctx context.Context, network, addr string) (net.Conn, error)
	// OnRateLimit, if set, is called for each answer of 429.
	OnRateLimit func()
	// OnEmojiRefused, if set, is called when a message got through only without the application's emoji.
	OnEmojiRefused func()
}

// A Client is safe for concurrent use. Its methods fail with an [*Error].
type Client struct {
	token          string
	http           *http.Client
	limits         limiter
	trouble        trouble
	byGateway      bool
	appID          atomic.Pointer[string] // set by Identify
	onRateLimit    func()
	onEmojiRefused func()
}

// New checks the configuration. It makes no request.
func New(config Config) (*Client, error) {
	base, err := url.Parse(strings.TrimRight(cmp.Or(config.APIURL, defaultAPIURL), "/"))
	if err != nil || base.Host == "" || (base.Scheme != "http" && base.Scheme != "https") {
		return nil, errors.New("the address of Discord's API must look like " + defaultAPIURL)
	}
	if config.Token == "" || strings.ContainsFunc(config.Token, unicode.IsControl) {
		return nil, &Error{Kind: BadToken, Detail: "the bot token is empty or holds a control character"}
	}
	return &Client{
		token:          config.Token,
		http:           newHTTPClient(base, config),
		limits:         limiter{buckets: map[string]*bucket{}},
		byGateway:      config.ByGateway,
		onRateLimit:    config.OnRateLimit,
		onEmojiRefused: config.OnEmojiRefused,
	}, nil
}

// Close drops the connections that are kept for reuse.
func (c *Client) Close() { c.http.CloseIdleConnections() }

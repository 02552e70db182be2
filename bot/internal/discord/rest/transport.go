package rest

import (
	"context"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

// idleConnections is enough that a burst of clicks opens no new connection.
const idleConnections = 64

func newHTTPClient(base *url.URL, config Config) *http.Client {
	pool := &http.Transport{
		DialContext:         config.Dial,
		MaxIdleConnsPerHost: idleConnections,
		IdleConnTimeout:     90 * time.Second,
		TLSHandshakeTimeout: attemptTimeout,
		DisableCompression:  true, // the answers are small
		ForceAttemptHTTP2:   true,
		// All requests share one HTTP/2 connection, so a dead one must be noticed.
		HTTP2: &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second},
	}
	if config.Dial == nil {
		pool.Proxy = http.ProxyFromEnvironment
	}
	return &http.Client{
		Transport:     rebased{pool, base},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// rebased sends requests to our base URL. discordgo speaks v9, and setting its
// Endpoint variables does not redirect every route.
type rebased struct {
	*http.Transport
	base *url.URL
}

var libraryPath = "/api/v" + discordgo.APIVersion

func (t rebased) RoundTrip(original *http.Request) (*http.Response, error) {
	address := *t.base
	address.Path += strings.TrimPrefix(original.URL.Path, libraryPath)
	address.RawQuery = original.URL.RawQuery
	request := *original
	request.URL, request.Host = &address, address.Host

	response, err := t.Transport.RoundTrip(&request)
	if noted, ok := request.Context().Value(answerKey{}).(*answer); ok && err == nil {
		noted.status, noted.header = response.StatusCode, response.Header
	}
	return response, err
}

type answerKey struct{}

// noting has the transport write the status and headers into a, because
// discordgo hands back only the body.
func noting(ctx context.Context, a *answer) context.Context {
	return context.WithValue(ctx, answerKey{}, a)
}

// Package sandboxtest runs the stand-in for Discord for the length of a test,
// and fails the test if the bot broke one of Discord's rules.
package sandboxtest

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"slices"
	"sync"
	"testing"

	"github.com/clubcade/clubcade/internal/sandbox"
)

// Discord is a running stand-in.
type Discord struct {
	*sandbox.Server
	APIURL string
	// Dial reaches this stand-in and refuses every other address.
	Dial func(ctx context.Context, network, addr string) (net.Conn, error)
	// Client makes its connections with Dial.
	Client *http.Client

	mu       sync.Mutex
	expected []sandbox.ViolationKind
}

// Option changes how a stand-in is started.
type Option int

// WithoutSchema skips the check of bodies against Discord's OpenAPI description,
// which would dominate a benchmark.
const WithoutSchema Option = 1

// Start serves a stand-in on a loopback port.
func Start(t testing.TB, config sandbox.Config, options ...Option) *Discord {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	connect := func(ctx context.Context) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "tcp", listener.Addr().String())
	}
	return serve(t, config, options, listener, connect)
}

// StartInMemory serves a stand-in that only Dial can reach. Started inside a
// testing/synctest bubble, it lets the fake clock advance.
func StartInMemory(t testing.TB, config sandbox.Config, options ...Option) *Discord {
	t.Helper()
	listener := newMemoryListener()
	return serve(t, config, options, listener, listener.connect)
}

// Expect declares kinds of violation that the test provokes on purpose.
func (d *Discord) Expect(kinds ...sandbox.ViolationKind) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.expected = append(d.expected, kinds...)
}

func serve(t testing.TB, config sandbox.Config, options []Option, listener net.Listener, connect func(context.Context) (net.Conn, error)) *Discord {
	t.Helper()
	address := listener.Addr().String()
	t.Cleanup(func() { listener.Close() })
	if config.CheckBody == nil && !slices.Contains(options, WithoutSchema) {
		config.CheckBody = schemaCheck(t)
	}
	d := &Discord{Server: sandbox.New(config), APIURL: "http://" + address + sandbox.APIPath}
	d.Dial = func(ctx context.Context, _, addr string) (net.Conn, error) {
		if addr != address {
			return nil, fmt.Errorf("dial %s: a test may reach only its stand-in at %s", addr, address)
		}
		return connect(ctx)
	}
	d.Client = &http.Client{Transport: &http.Transport{DialContext: d.Dial}}
	server := &http.Server{Handler: d.Server}
	var serving sync.WaitGroup
	serving.Go(func() { _ = server.Serve(listener) }) // it always ends with an error
	t.Cleanup(func() {
		d.Close()
		d.reportViolations(t)
		d.Client.CloseIdleConnections()
		server.Close()
		serving.Wait()
	})
	return d
}

func (d *Discord) reportViolations(t testing.TB) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, violation := range d.Violations() {
		if !slices.Contains(d.expected, violation.Kind) {
			t.Errorf("the bot broke a rule of Discord's: %s", violation)
		}
	}
}

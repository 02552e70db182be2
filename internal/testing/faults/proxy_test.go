package faults

import (
	"bytes"
	"context"
	"io"
	"net"
	"net/url"
	"regexp"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
)

type proxyState int

const (
	up proxyState = iota
	// down cuts every connection, and each new one at once.
	down
	// losingCommits cuts a connection between a commit and its answer.
	losingCommits
)

// proxy stands between the bot and PostgreSQL, so that the server can seem to
// restart while other tests go on using it.
type proxy struct {
	network, address string
	lostCommits      atomic.Int64

	mu    sync.Mutex
	state proxyState
	// lifetime is that of the connections made since the proxy was last down.
	lifetime context.Context
	cut      context.CancelFunc
}

// startProxy returns a URL that reaches the same database through the proxy.
func startProxy(t testing.TB, database string) (*proxy, string) {
	config, err := pgconn.ParseConfig(database)
	must(t, err)
	through, err := url.Parse(database)
	must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)

	p := new(proxy)
	p.network, p.address = pgconn.NetworkAddress(config.Host, config.Port)
	p.lifetime, p.cut = context.WithCancel(context.Background())
	t.Cleanup(func() {
		listener.Close()
		p.set(down)
	})
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go p.relay(client)
		}
	}()

	query := through.Query()
	query.Del("host")
	query.Del("port")
	query.Set("sslmode", "disable") // The proxy has to read the answers.
	through.Host, through.RawQuery = listener.Addr().String(), query.Encode()
	return p, through.String()
}

func (p *proxy) set(state proxyState) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if state == down {
		p.cut()
	} else if p.state == down {
		p.lifetime, p.cut = context.WithCancel(context.Background())
	}
	p.state = state
}

func (p *proxy) current() (proxyState, context.Context) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.state, p.lifetime
}

func (p *proxy) relay(client net.Conn) {
	defer client.Close()
	_, lifetime := p.current()
	server, err := new(net.Dialer).DialContext(lifetime, p.network, p.address)
	if err != nil {
		return
	}
	defer server.Close()
	defer context.AfterFunc(lifetime, func() { server.Close() })()
	go func() {
		_, _ = io.Copy(server, client) // Either side may hang up.
		server.Close()
	}()

	buffer := make([]byte, 32<<10)
	for n, err := server.Read(buffer); err == nil; n, err = server.Read(buffer) {
		if state, _ := p.current(); state == losingCommits && confirmsCommit(buffer[:n]) {
			p.lostCommits.Add(1)
			return
		}
		if _, err := client.Write(buffer[:n]); err != nil {
			return
		}
	}
}

var writeTag = regexp.MustCompile(`(COMMIT|UPDATE [1-9]\d*)\x00`)

// confirmsCommit is true of an answer that reports a write and leaves no transaction open.
func confirmsCommit(answer []byte) bool {
	const readyAndIdle = "Z\x00\x00\x00\x05I"
	return bytes.HasSuffix(answer, []byte(readyAndIdle)) && writeTag.Match(answer)
}

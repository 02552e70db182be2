package gateway_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gorilla/websocket"

	"github.com/clubcade/clubcade/bot/internal/discord/gateway"
	"github.com/clubcade/clubcade/bot/internal/discord/rest/resttest"
)

const (
	token     = "the-bot-token"
	heartbeat = 40 * time.Second
)

// A script runs the gateway against peers that the test drives frame by frame.
type script struct {
	*testing.T
	peers        chan *peer
	interactions chan string
	states       chan bool
	result       chan error
	stop         context.CancelFunc
	log          bytes.Buffer
	probe        gateway.Probe
}

// play runs a test in a bubble, which also fails it if a goroutine is left.
func play(t *testing.T, test func(*script), changes ...func(*gateway.Config)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		s := &script{
			T: t, stop: stop, peers: make(chan *peer, 100), result: make(chan error, 1),
			interactions: make(chan string, 1000), states: make(chan bool, 10000),
		}
		config := gateway.Config{
			Token:         token,
			URL:           func(context.Context) (string, error) { return "ws://start.test", nil },
			Dial:          resttest.Serve(t, http.HandlerFunc(s.accept)),
			Log:           slog.New(slog.NewTextHandler(&s.log, nil)),
			OnInteraction: func(raw json.RawMessage) { s.interactions <- string(raw) },
			OnConnection:  func(up bool) { s.states <- up },
		}
		for _, change := range changes {
			change(&config)
		}
		shards := gateway.Shards{IDs: []int{0}, Count: 1, Probe: &s.probe, OnConnection: func(_ int, up bool) { config.OnConnection(up) }}
		go func() { s.result <- gateway.RunShards(ctx, config, shards); close(s.result) }()
		test(s)
		stop()
		if err := <-s.result; err != nil {
			t.Errorf("Run: %v", err)
		}
		if strings.Contains(s.log.String(), token) {
			t.Errorf("the log holds the token:\n%s", &s.log)
		}
	})
}

type frame struct {
	Op   int             `json:"op"`
	Data json.RawMessage `json:"d"`
}

// A peer is Discord's end of one connection.
type peer struct {
	*testing.T
	socket *websocket.Conn
	url    string
	frames chan frame // closed when the connection ends
	ending error
}

func (s *script) accept(w http.ResponseWriter, r *http.Request) {
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer socket.Close()
	p := &peer{T: s.T, socket: socket, url: r.Host + r.URL.String(), frames: make(chan frame, 100)}
	defer close(p.frames)
	s.peers <- p
	for {
		var f frame
		if p.ending = socket.ReadJSON(&f); p.ending != nil {
			return
		}
		p.frames <- f
	}
}

func (s *script) next() *peer {
	s.Helper()
	select {
	case p := <-s.peers:
		return p
	case <-time.After(10 * time.Minute):
		s.Fatal("the bot did not connect")
		return nil
	}
}

// ready takes the next connection through a whole handshake.
func (s *script) ready() *peer {
	s.Helper()
	p := s.next()
	p.hello(identify)
	p.sayReady()
	return p
}

const identify, resume = 2, 6

// hello says Hello, and returns the introduction that must follow.
func (p *peer) hello(want int) string {
	p.Helper()
	p.say(`{"op":10,"d":{"heartbeat_interval":%d}}`, heartbeat.Milliseconds())
	return p.expect(want)
}

func (p *peer) expect(op int) string {
	p.Helper()
	f, open := <-p.frames
	if !open || f.Op != op {
		p.Fatalf("got op %d (open: %v), want op %d", f.Op, open, op)
	}
	return string(f.Data)
}

func (p *peer) sayReady() {
	p.say(`{"op":0,"s":1,"t":"READY","d":{"session_id":"abc","resume_gateway_url":"ws://resume.test"}}`)
}

func (p *peer) say(format string, values ...any) {
	p.Helper()
	if err := p.socket.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, format, values...)); err != nil {
		p.Fatalf("the bot is not listening: %v", err)
	}
	synctest.Wait()
}

func (p *peer) closeWith(code int) {
	p.Helper()
	if err := p.socket.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, "about "+token), time.Time{}); err != nil {
		p.Fatal(err)
	}
}

func (p *peer) closeCode() int {
	for range p.frames {
		continue
	}
	if closed, ok := errors.AsType[*websocket.CloseError](p.ending); ok {
		return closed.Code
	}
	return 0
}

func drain[T any](from chan T) (all []T) {
	synctest.Wait()
	for len(from) > 0 {
		all = append(all, <-from)
	}
	return all
}

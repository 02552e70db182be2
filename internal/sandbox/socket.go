package sandbox

import (
	"encoding/json"
	"net/http"
	"time"

	"github.com/gorilla/websocket"
)

const (
	gatewayPath = "/gateway/connect"
	resumePath  = "/gateway/resume"

	maxFrameBytes   = 4096
	maxQueuedFrames = 1 << 16
	closeGrace      = time.Second
)

func socketURL(r *http.Request, path string) string {
	if r.TLS != nil {
		return "wss://" + r.Host + path
	}
	return "ws://" + r.Host + path
}

type outgoing struct {
	kind int
	data []byte
}

// socket is one gateway connection. The server's lock guards its fields.
type socket struct {
	conn      *websocket.Conn
	resumeURL string
	fault     HandshakeFault
	queue     []outgoing
	wake      chan struct{}
	sends     window
	shard     int // of its latest Identify or Resume
	loggedIn  bool
	mute      bool // silent or closing: it neither sends nor listens any more
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	fault, admitted := s.noteDial(r)
	if !admitted {
		http.Error(w, "the gateway is unavailable", http.StatusServiceUnavailable)
		return
	}
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered
	}
	defer conn.Close()
	conn.SetReadLimit(maxFrameBytes)
	sock := &socket{conn: conn, resumeURL: socketURL(r, resumePath), fault: fault, wake: make(chan struct{}, 1)}
	if !s.greet(sock) {
		return
	}
	// The bot may dial again as soon as it sees the echo, so the session ends first.
	echo := conn.CloseHandler()
	conn.SetCloseHandler(func(code int, text string) error {
		s.noteClose(sock, code)
		return echo(code, text)
	})
	for {
		_, data, err := conn.ReadMessage()
		s.mu.Lock()
		if err != nil {
			s.drop(sock)
			s.unlockAndWake()
			return
		}
		s.receive(sock, data)
		s.unlockAndWake()
	}
}

func (s *Server) greet(sock *socket) bool {
	s.mu.Lock()
	defer s.unlockAndWake()
	if s.isClosed() {
		return false
	}
	s.gateway.sockets[sock] = struct{}{}
	s.sockets.Go(func() { s.writeQueued(sock) })
	switch sock.fault {
	case NoHello:
		sock.mute = true
	case ReconnectBeforeHello:
		sock.send(opReconnect, nil)
	default:
		sock.send(opHello, encode(wireHello{s.config.HeartbeatInterval.Milliseconds()}))
		s.expectHeartbeat(sock)
	}
	return true
}

// expectHeartbeat cuts the connection of a bot that misses two heartbeats.
func (s *Server) expectHeartbeat(sock *socket) {
	sock.readUntil(time.Now().Add(2*s.config.HeartbeatInterval + closeGrace))
}

func (sock *socket) readUntil(deadline time.Time) {
	_ = sock.conn.NetConn().SetReadDeadline(deadline) // fails only if already closed
}

// writeQueued keeps slow writes away from the server's lock.
func (s *Server) writeQueued(sock *socket) {
	for range sock.wake {
		s.mu.Lock()
		batch := sock.queue
		sock.queue = nil
		s.mu.Unlock()
		for _, frame := range batch {
			if sock.conn.WriteMessage(frame.kind, frame.data) != nil {
				return // the reader meets the same failure
			}
		}
	}
}

func (sock *socket) send(op int, data json.RawMessage) {
	sock.enqueue(websocket.TextMessage, encode(wireFrame{Op: op, Data: data}))
}

func (sock *socket) enqueue(kind int, data []byte) {
	if sock.mute {
		return
	}
	if len(sock.queue) >= maxQueuedFrames {
		sock.mute = true
		sock.conn.Close()
		return
	}
	sock.queue = append(sock.queue, outgoing{kind, data})
	select {
	case sock.wake <- struct{}{}:
	default:
	}
}

// closeWith sends a close frame and gives the bot a moment to read it.
func (s *Server) closeWith(sock *socket, code int) {
	sock.mute = false
	sock.enqueue(websocket.CloseMessage, websocket.FormatCloseMessage(code, closeReasons[code]))
	sock.mute = true
	sock.readUntil(time.Now().Add(closeGrace))
	s.detach(sock, !endsSession(code))
}

// drop cuts a connection without a word, which leaves its session resumable.
func (s *Server) drop(sock *socket) {
	if _, open := s.gateway.sockets[sock]; open {
		delete(s.gateway.sockets, sock)
		sock.mute = true
		close(sock.wake)
		sock.conn.Close()
		s.detach(sock, true)
	}
}

func (s *Server) noteClose(sock *socket, code int) {
	s.mu.Lock()
	defer s.unlockAndWake()
	s.gateway.stats.LastCloseByBot = code
	goodbye := !sock.mute && (code == websocket.CloseNormalClosure || code == websocket.CloseGoingAway)
	sock.mute = true
	s.detach(sock, !goodbye)
}

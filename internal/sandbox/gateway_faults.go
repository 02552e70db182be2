package sandbox

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"time"
)

// GatewayStats tells what the bot has done on the gateway.
type GatewayStats struct {
	Connected      bool  // every shard's events reach the bot now
	Shards         []int // those whose events do, in order
	Open           int   // connections, logged in or not
	Identifies     int   // sent, whether or not they succeeded
	Resumes        int   // likewise
	Intents        int   // of the latest Identify
	LastCloseByBot int   // the code of the latest close frame
	Dials          []Dial
}

// Dial is one attempt to connect to the gateway.
type Dial struct {
	URL       string
	ResumeURL bool // whether it went to READY's resume_gateway_url
	At        time.Time
}

// HandshakeFault spoils one attempt to connect.
type HandshakeFault int

// The handshake faults. Those "mid-handshake" follow Identify or Resume.
const (
	RefuseUpgrade HandshakeFault = iota + 1
	NoHello
	ReconnectBeforeHello       // op 7 instead of Hello
	ReconnectMidHandshake      // op 7 instead of READY or RESUMED
	AckMidHandshake            // op 11, and then the handshake goes on
	InvalidSessionMidHandshake // op 9, not resumable
	SlowReady                  // only heartbeats are answered for five minutes, as in an outage
)

const readyDelay = 5 * time.Minute

// Gateway returns the gateway's statistics.
func (s *Server) Gateway() GatewayStats {
	s.mu.Lock()
	defer s.mu.Unlock()
	stats := s.gateway.stats
	stats.Dials = slices.Clone(stats.Dials)
	stats.Open = len(s.gateway.sockets)
	for shard, session := range s.gateway.sessions {
		if session.attached {
			stats.Shards = append(stats.Shards, shard)
		}
	}
	slices.Sort(stats.Shards)
	stats.Connected = len(stats.Shards) == s.gateway.shards
	return stats
}

// AwaitConnected blocks until events reach the bot.
func (s *Server) AwaitConnected(ctx context.Context) error {
	return s.Await(ctx, func() bool { return s.Gateway().Connected })
}

// FailHandshakes spoils the next attempts to connect, one fault each.
func (s *Server) FailHandshakes(faults ...HandshakeFault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.handshakes = append(s.gateway.handshakes, faults...)
}

// CloseGateway closes the connection with a code. After 4004, 4007 and 4009 or
// above, the session cannot be resumed.
func (s *Server) CloseGateway(code int) {
	s.eachSocket(func(sock *socket) { s.closeWith(sock, code) })
}

// DropGateway cuts the connection without a close frame.
func (s *Server) DropGateway() { s.eachSocket(s.drop) }

// SilenceGateway leaves the connection open but dead: no acks and no events.
// Events wait for a Resume on a new connection.
func (s *Server) SilenceGateway() {
	s.eachSocket(func(sock *socket) {
		sock.mute = true
		sock.readUntil(time.Time{})
		s.detach(sock, true)
	})
}

// RequestReconnect sends op 7. Events wait for a Resume.
func (s *Server) RequestReconnect() {
	s.eachSocket(func(sock *socket) {
		sock.send(opReconnect, nil)
		s.detach(sock, true)
	})
}

// InvalidateSession sends op 9.
func (s *Server) InvalidateSession(resumable bool) {
	s.eachSocket(func(sock *socket) {
		sock.send(opInvalidSession, encode(resumable))
		sock.loggedIn = false
		s.detach(sock, resumable)
	})
}

// ForgetSession makes the next Resume fail, as after a long outage.
func (s *Server) ForgetSession() {
	s.mu.Lock()
	defer s.unlockAndWake()
	clear(s.gateway.sessions)
}

// LeaveIdentifies uses up all but some of the day's identifies, as earlier runs of the bot may have.
func (s *Server) LeaveIdentifies(left int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.identifies = window{used: identifies.Requests - left, ends: time.Now().Add(identifies.Per)}
}

func (s *Server) eachSocket(do func(*socket)) {
	s.mu.Lock()
	defer s.unlockAndWake()
	for sock := range s.gateway.sockets {
		do(sock)
	}
}

func (s *Server) noteDial(r *http.Request) (fault HandshakeFault, admitted bool) {
	s.mu.Lock()
	defer s.unlockAndWake()
	dial := Dial{socketURL(r, r.URL.RequestURI()), strings.HasPrefix(r.URL.Path, resumePath), time.Now()}
	s.gateway.stats.Dials = keepLast(s.gateway.stats.Dials, dial, s.config.History)
	if pending := s.gateway.handshakes; len(pending) > 0 {
		fault, s.gateway.handshakes = pending[0], pending[1:]
	}
	return fault, fault != RefuseUpgrade && !s.isClosed()
}

// interruptLogin plays a mid-handshake fault, and reports whether the login ends there.
func (s *Server) interruptLogin(sock *socket, proceed func()) bool {
	if s.gateway.cut[sock.shard] {
		s.drop(sock)
		return true
	}
	fault := sock.fault
	sock.fault = 0
	switch fault {
	case AckMidHandshake:
		sock.send(opHeartbeatAck, nil)
		return false
	case SlowReady:
		time.AfterFunc(readyDelay, func() {
			s.mu.Lock()
			defer s.unlockAndWake()
			if !sock.mute {
				proceed()
			}
		})
	case ReconnectMidHandshake:
		sock.send(opReconnect, nil)
	case InvalidSessionMidHandshake:
		delete(s.gateway.sessions, sock.shard)
		sock.send(opInvalidSession, encode(false))
	}
	return fault != 0
}

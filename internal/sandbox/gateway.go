package sandbox

import (
	"crypto/rand"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/gorilla/websocket"
)

const (
	closeUnknownOpcode     = 4001
	closeDecodeError       = 4002
	closeNotAuthenticated  = 4003
	closeBadToken          = 4004
	closeAlreadyLoggedIn   = 4005
	closeInvalidSequence   = 4007
	closeRateLimited       = 4008
	closeSessionTimedOut   = 4009
	closeShardingRequired  = 4011
	closeDisallowedIntents = 4014

	guildsIntent      = 1 << 0
	privilegedIntents = 1<<1 | 1<<8 | 1<<15 // members, presences, message content
	guildsPerShard    = 2500
)

var closeReasons = map[int]string{
	closeUnknownOpcode:     "Unknown opcode.",
	closeDecodeError:       "Error while decoding payload.",
	closeNotAuthenticated:  "Not authenticated.",
	closeBadToken:          "Authentication failed.",
	closeAlreadyLoggedIn:   "Already authenticated.",
	closeInvalidSequence:   "Invalid seq.",
	closeRateLimited:       "Rate limited.",
	closeSessionTimedOut:   "Session timed out.",
	closeShardingRequired:  "Sharding required.",
	closeDisallowedIntents: "Disallowed intent(s).",
}

func endsSession(code int) bool {
	return code == closeBadToken || code == closeInvalidSequence || code >= closeSessionTimedOut
}

type gateway struct {
	sockets    map[*socket]struct{}
	session    *session // only the newest session gets events
	identifies window
	handshakes []HandshakeFault
	stats      GatewayStats
}

type session struct {
	id       string
	owner    *socket // the connection that last logged in to it
	attached bool    // whether events go to owner
	sequence int
	events   []json.RawMessage // the latest frames, ending with number sequence
}

// dispatch keeps an event for replay, and reports whether it also went out now.
func (s *Server) dispatch(event string, data json.RawMessage) bool {
	session := s.gateway.session
	session.sequence++
	frame := encode(wireFrame{Op: opDispatch, Data: data, Sequence: &session.sequence, Event: &event})
	if event == "READY" || event == "RESUMED" {
		session.events = keepLast(session.events, nil, s.config.History) // numbered, but never replayed
	} else {
		session.events = keepLast(session.events, frame, s.config.History)
	}
	if session.attached {
		session.owner.enqueue(websocket.TextMessage, frame)
	}
	return session.attached
}

// detach stops events going to sock, if it carries the session.
func (s *Server) detach(sock *socket, resumable bool) {
	if session := s.gateway.session; session != nil && session.owner == sock {
		session.attached = false
		if !resumable {
			s.gateway.session = nil
		}
	}
}

func (s *Server) expel(sock *socket, kind ViolationKind, code int) {
	s.blame(kind, "the gateway closed the connection: "+closeReasons[code])
	s.closeWith(sock, code)
}

func (s *Server) receive(sock *socket, data []byte) {
	frame, malformed := decode[wireFrame](data)
	switch {
	case sock.mute:
	case malformed != nil:
		s.expel(sock, GatewayMisuse, closeDecodeError)
	case !s.config.NoRateLimits && frame.Op != opHeartbeat && !sock.sends.take(gatewaySends):
		s.expel(sock, RateLimited, closeRateLimited)
	case frame.Op == opHeartbeat:
		s.gateway.stats.Heartbeats++
		s.expectHeartbeat(sock)
		sock.send(opHeartbeatAck, nil)
	case frame.Op == opIdentify || frame.Op == opResume:
		s.logIn(sock, frame)
	case frame.Op != opPresence:
		s.expel(sock, GatewayMisuse, closeUnknownOpcode)
	case !sock.loggedIn:
		s.expel(sock, GatewayMisuse, closeNotAuthenticated)
	}
}

func (s *Server) logIn(sock *socket, frame wireFrame) {
	if frame.Op == opIdentify {
		s.gateway.stats.Identifies++
	} else {
		s.gateway.stats.Resumes++
	}
	login, malformed := decode[wireLogin](frame.Data)
	switch {
	case malformed != nil:
		s.expel(sock, GatewayMisuse, closeDecodeError)
	case sock.loggedIn:
		s.expel(sock, GatewayMisuse, closeAlreadyLoggedIn)
	case strings.TrimPrefix(login.Token, "Bot ") != s.config.Token || s.tokenReset:
		s.expel(sock, Unauthorized, closeBadToken)
	case s.interruptLogin(sock):
	case frame.Op == opIdentify:
		s.identify(sock, login)
	default:
		s.resume(sock, login)
	}
}

func (s *Server) shardsNeeded() int { return len(s.guilds)/guildsPerShard + 1 }

func (s *Server) identify(sock *socket, login wireLogin) {
	s.gateway.stats.Intents = login.Intents
	switch {
	case !s.gateway.identifies.take(identifies):
		s.tokenReset = true
		s.expel(sock, OverQuota, closeBadToken)
		return
	case login.Intents&privilegedIntents != 0:
		s.expel(sock, GatewayMisuse, closeDisallowedIntents)
		return
	case max(login.Shard[1], 1) < s.shardsNeeded():
		s.expel(sock, GatewayMisuse, closeShardingRequired)
		return
	}
	sock.loggedIn = true
	s.gateway.session = &session{id: rand.Text(), owner: sock, attached: true}
	ready := wireReady{
		Version: 10, User: s.bot.wireUser(), Application: s.wireApplication(),
		SessionID: s.gateway.session.id, ResumeURL: sock.resumeURL,
	}
	for _, id := range slices.Sorted(maps.Keys(s.guilds)) {
		ready.Guilds = append(ready.Guilds, wireGuild{ID: id, Unavailable: true})
	}
	s.dispatch("READY", encode(ready))
	if login.Intents&guildsIntent != 0 {
		for _, guild := range ready.Guilds {
			s.dispatch("GUILD_CREATE", encode(s.wireGuild(guild.ID)))
		}
	}
}

func (s *Server) resume(sock *socket, login wireLogin) {
	session := s.gateway.session
	if session == nil || session.id != login.SessionID || login.Sequence < session.sequence-len(session.events) {
		sock.send(opInvalidSession, encode(false))
		return
	}
	if session.attached {
		s.drop(session.owner)
	}
	session.owner = sock
	missed := session.sequence - login.Sequence
	if missed < 0 {
		s.expel(sock, GatewayMisuse, closeInvalidSequence)
		return
	}
	sock.loggedIn, session.attached = true, true
	for _, frame := range session.events[len(session.events)-missed:] {
		if frame != nil {
			sock.enqueue(websocket.TextMessage, frame)
		}
	}
	s.dispatch("RESUMED", json.RawMessage("{}"))
}

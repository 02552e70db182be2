package sandbox

import (
	"crypto/rand"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"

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
	closeInvalidShard      = 4010
	closeShardingRequired  = 4011
	closeDisallowedIntents = 4014

	guildsIntent      = 1 << 0
	privilegedIntents = 1<<1 | 1<<8 | 1<<15 // members, presences, message content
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
	closeInvalidShard:      "Invalid shard.",
	closeShardingRequired:  "Sharding required.",
	closeDisallowedIntents: "Disallowed intent(s).",
}

func endsSession(code int) bool {
	return code == closeBadToken || code == closeInvalidSequence || code >= closeSessionTimedOut
}

type gateway struct {
	sockets      map[*socket]struct{}
	shards       int               // the count in the latest Identify; sessions of another count are forgotten
	sessions     map[int]*session  // by shard; only the newest gets events
	cut          map[int]bool      // by shard
	identifiedAt map[int]time.Time // by bucket
	identifies   window
	handshakes   []HandshakeFault
	stats        GatewayStats
}

func newGateway() gateway {
	return gateway{
		sockets: map[*socket]struct{}{}, shards: 1, sessions: map[int]*session{},
		cut: map[int]bool{}, identifiedAt: map[int]time.Time{},
	}
}

type session struct {
	id       string
	owner    *socket // the connection that last logged in to it
	attached bool    // whether events go to owner
	sequence int
	events   []json.RawMessage // the latest frames, ending with number sequence
}

// dispatch keeps an event for replay, and reports whether it also went out now.
func (s *Server) dispatch(session *session, event string, data json.RawMessage) bool {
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
	if session := s.gateway.sessions[sock.shard]; session != nil && session.owner == sock {
		session.attached = false
		if !resumable {
			delete(s.gateway.sessions, sock.shard)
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
	begin := s.identify
	if frame.Op == opIdentify {
		s.gateway.stats.Identifies++
	} else {
		begin = s.resume
		s.gateway.stats.Resumes++
	}
	login, malformed := decode[wireLogin](frame.Data)
	if !sock.loggedIn {
		sock.shard = s.shardNamed(login)
	}
	switch {
	case malformed != nil:
		s.expel(sock, GatewayMisuse, closeDecodeError)
	case sock.loggedIn:
		s.expel(sock, GatewayMisuse, closeAlreadyLoggedIn)
	case strings.TrimPrefix(login.Token, "Bot ") != s.config.Token || s.tokenReset:
		s.expel(sock, Unauthorized, closeBadToken)
	case s.interruptLogin(sock, func() { begin(sock, login) }):
	default:
		begin(sock, login)
	}
}

// shardNamed is the shard of the session to resume, or else the one to identify as.
func (s *Server) shardNamed(login wireLogin) int {
	for shard, session := range s.gateway.sessions {
		if session.id == login.SessionID {
			return shard
		}
	}
	shard, _ := login.shard()
	return shard
}

func (s *Server) identify(sock *socket, login wireLogin) {
	s.gateway.stats.Intents = login.Intents
	switch shard, count := login.shard(); {
	case !s.gateway.identifies.take(identifies), s.gateway.identifies.remaining(identifies) == 0: // To reach the limit is enough.
		s.tokenReset = true
		s.expel(sock, OverQuota, closeBadToken)
	case login.Intents&privilegedIntents != 0:
		s.expel(sock, GatewayMisuse, closeDisallowedIntents)
	case shard < 0 || shard >= count:
		s.expel(sock, GatewayMisuse, closeInvalidShard)
	case count < s.fewestShards():
		s.expel(sock, GatewayMisuse, closeShardingRequired)
	case s.identifiesTooSoon(shard, count):
		sock.send(opInvalidSession, encode(false))
	default:
		s.startSession(sock, login)
	}
}

func (s *Server) startSession(sock *socket, login wireLogin) {
	shard, count := login.shard()
	if count != s.gateway.shards {
		clear(s.gateway.sessions)
	}
	session := &session{id: rand.Text(), owner: sock, attached: true}
	sock.loggedIn, s.gateway.shards, s.gateway.sessions[shard] = true, count, session
	ready := wireReady{
		Version: 10, User: s.bot.wireUser(), Application: s.wireApplication(), Guilds: []wireGuild{},
		SessionID: session.id, ResumeURL: sock.resumeURL, Shard: login.Shard,
	}
	for _, id := range slices.Sorted(maps.Keys(s.guilds)) {
		if shardOf(id, count) == shard {
			ready.Guilds = append(ready.Guilds, wireGuild{ID: id, Unavailable: true})
		}
	}
	s.dispatch(session, "READY", encode(ready))
	if login.Intents&guildsIntent != 0 {
		for _, guild := range ready.Guilds {
			s.dispatch(session, "GUILD_CREATE", encode(s.wireGuild(guild.ID)))
		}
	}
}

func (s *Server) resume(sock *socket, login wireLogin) {
	session := s.gateway.sessions[sock.shard]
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
	s.dispatch(session, "RESUMED", json.RawMessage("{}"))
}

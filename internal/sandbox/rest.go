package sandbox

import (
	"encoding/json"
	"net/http"
	"strings"
)

// endpoint serves one route with the lock held. A nil body means 204.
type endpoint func(*call) (json.RawMessage, *refusal)

func (s *Server) routes() *http.ServeMux {
	mux := http.NewServeMux()
	const webhook = "/webhooks/{webhook_id}/{webhook_token}"
	for pattern, serve := range map[string]endpoint{
		"GET /gateway":                 s.getGateway,
		"GET /gateway/bot":             s.getBotGateway,
		"GET /users/@me":               s.getBotUser,
		"GET /applications/@me":        s.getApplication,
		"GET /oauth2/applications/@me": s.getApplication,

		"GET /applications/{application_id}/commands":                   s.getCommands,
		"PUT /applications/{application_id}/commands":                   s.putCommands,
		"GET /applications/{application_id}/guilds/{guild_id}/commands": s.getCommands,
		"PUT /applications/{application_id}/guilds/{guild_id}/commands": s.putCommands,

		"GET " + emojisRoute:  s.getEmojis,
		"POST " + emojisRoute: s.postEmoji,

		"GET /guilds/{guild_id}/members/{user_id}": s.getMember,
		"GET /guilds/{guild_id}/roles":             s.getRoles,
		"GET /guilds/{guild_id}/channels":          s.getGuildChannels,

		"PUT /guilds/{guild_id}/members/{user_id}/roles/{role_id}":    s.setMemberRole,
		"DELETE /guilds/{guild_id}/members/{user_id}/roles/{role_id}": s.setMemberRole,

		"GET /channels/{channel_id}":          s.getChannel,
		"GET /channels/{channel_id}/messages": s.getMessages,

		"POST " + callbackRoute: s.postCallback,

		"POST " + startThreadRoute: s.startThread,

		"POST " + webhook: s.postFollowUp,
		"GET " + webhook + "/messages/{message_id}":    s.onMessage(s.webhookMessage),
		"PATCH " + webhook + "/messages/{message_id}":  s.onMessage(s.webhookMessage),
		"DELETE " + webhook + "/messages/{message_id}": s.onMessage(s.webhookMessage),

		"POST /channels/{channel_id}/messages":                s.postMessage,
		"GET /channels/{channel_id}/messages/{message_id}":    s.onMessage(s.channelMessage),
		"PATCH /channels/{channel_id}/messages/{message_id}":  s.onMessage(s.channelMessage),
		"DELETE /channels/{channel_id}/messages/{message_id}": s.onMessage(s.channelMessage),
	} {
		method, route, _ := strings.Cut(pattern, " ")
		handle := func(w http.ResponseWriter, r *http.Request) { s.serveREST(w, r, route, serve) }
		if route == emojisRoute && !s.config.AppEmoji {
			handle = refuseEmojis
		}
		mux.HandleFunc(method+" "+APIPath+route, handle)
	}
	mux.HandleFunc("/api/", s.serveUnknown)
	for _, path := range []string{gatewayPath, resumePath} {
		mux.HandleFunc("GET "+path, s.serveGateway)
		mux.HandleFunc("GET "+path+"/{$}", s.serveGateway) // discordgo adds a slash
	}
	return mux
}

func (s *Server) serveREST(w http.ResponseWriter, r *http.Request, route string, serve endpoint) {
	req := s.readCall(r, route, w.Header())
	if !s.travel(r.Context(), req) || s.refuseBanned(w, req) {
		return
	}
	fault := s.claimFault(req)
	if fault == nil {
		body, no := s.apply(req, serve)
		s.respond(w, req, body, no)
		return
	}
	var body json.RawMessage
	var no *refusal
	if fault.AfterApplying {
		body, no = s.apply(req, serve)
	}
	s.stall(r.Context(), fault)
	if fault.drops() {
		s.mu.Lock()
		s.record(req.Request)
		s.unlockAndWake()
		panic(http.ErrAbortHandler) // net/http's way to cut a connection
	}
	if forced := fault.refusal(); forced != nil {
		no = forced
	} else if !fault.AfterApplying {
		body, no = s.apply(req, serve)
	}
	s.respond(w, req, body, no)
}

func (s *Server) apply(req *call, serve endpoint) (body json.RawMessage, no *refusal) {
	s.mu.Lock()
	defer s.unlockAndWake()
	if no = s.admit(req); no == nil {
		no = req.malformed
	}
	if no == nil {
		body, no = serve(req)
	}
	if no == nil {
		return body, nil
	}
	if no.blame != "" {
		s.blame(no.blame, req.name()+": "+no.String())
	}
	if req.IsCallback() && req.interaction != nil {
		req.interaction.refused = no
	}
	return nil, no
}

func (s *Server) respond(w http.ResponseWriter, req *call, body json.RawMessage, no *refusal) {
	switch {
	case no != nil:
		req.Status, req.Code, body = no.status, no.Code, encode(no)
		no.setRetryHeaders(w.Header())
	case body == nil:
		req.Status = http.StatusNoContent
	default:
		req.Status = http.StatusOK
	}
	s.mu.Lock()
	s.record(req.Request)
	s.unlockAndWake()
	if body != nil {
		w.Header().Set("Content-Type", "application/json")
	}
	w.WriteHeader(req.Status)
	_, _ = w.Write(body) // a bot that has hung up needs no answer
}

func (s *Server) serveUnknown(w http.ResponseWriter, r *http.Request) {
	// The rest of the path might hold a token.
	segments := strings.Split(r.URL.Path, "/")
	route := strings.Join(segments[:min(len(segments), 4)], "/") + "/…"
	req := s.readCall(r, route, w.Header())
	no := refuseStatus(http.StatusNotFound, UnknownRoute)
	s.mu.Lock()
	s.blame(no.blame, req.name())
	s.mu.Unlock()
	s.respond(w, req, nil, no)
}

func (s *Server) getBotUser(*call) (json.RawMessage, *refusal) {
	return encode(s.bot.wireUser()), nil
}

func (s *Server) getMember(req *call) (json.RawMessage, *refusal) {
	member, ok := s.members[req.http.PathValue("user_id")]
	if !ok {
		return nil, refuseStatus(http.StatusNotFound, "")
	}
	wire := member.wireMember()
	wire.Roles = s.heldBy(req.http.PathValue("guild_id"), member.ID)
	return encode(wire), nil
}

func (s *Server) getApplication(*call) (json.RawMessage, *refusal) {
	return encode(s.wireApplication()), nil
}

func (s *Server) getGateway(req *call) (json.RawMessage, *refusal) {
	return encode(wireGateway{URL: socketURL(req.http, gatewayPath)}), nil
}

func (s *Server) getBotGateway(req *call) (json.RawMessage, *refusal) {
	return encode(wireGateway{
		URL:        socketURL(req.http, gatewayPath),
		Shards:     s.shardsNeeded(),
		StartLimit: s.wireStartLimit(),
	}), nil
}

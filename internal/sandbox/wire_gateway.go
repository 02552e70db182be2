package sandbox

import (
	"encoding/json"
	"time"
)

const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opPresence       = 3
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

type wireFrame struct {
	Op       int             `json:"op"`
	Data     json.RawMessage `json:"d"`
	Sequence *int            `json:"s"`
	Event    *string         `json:"t"`
}

type wireHello struct {
	HeartbeatInterval int64 `json:"heartbeat_interval"`
}

// wireLogin is the data of Identify or of Resume.
type wireLogin struct {
	Token     string  `json:"token"`
	Intents   int     `json:"intents"`
	Shard     *[2]int `json:"shard"`
	SessionID string  `json:"session_id"`
	Sequence  int     `json:"seq"`
}

func (l wireLogin) shard() (id, count int) {
	if l.Shard == nil {
		return 0, 1
	}
	return l.Shard[0], l.Shard[1]
}

type wireGateway struct {
	URL        string          `json:"url"`
	Shards     int             `json:"shards,omitempty"`
	StartLimit *wireStartLimit `json:"session_start_limit,omitempty"`
}

type wireStartLimit struct {
	Total          int   `json:"total"`
	Remaining      int   `json:"remaining"`
	ResetAfter     int64 `json:"reset_after"`
	MaxConcurrency int   `json:"max_concurrency"`
}

func (s *Server) wireStartLimit() *wireStartLimit {
	quota := &s.gateway.identifies
	resetAfter := max(time.Until(quota.ends).Milliseconds(), 0)
	return &wireStartLimit{identifies.Requests, quota.remaining(identifies), resetAfter, s.config.MaxConcurrency}
}

type wireReady struct {
	Version     int             `json:"v"`
	User        *wireUser       `json:"user"`
	Guilds      []wireGuild     `json:"guilds"`
	SessionID   string          `json:"session_id"`
	ResumeURL   string          `json:"resume_gateway_url"`
	Application wireApplication `json:"application"`
	Shard       *[2]int         `json:"shard,omitempty"`
}

type wireGuild struct {
	ID          string        `json:"id"`
	Unavailable bool          `json:"unavailable"`
	Name        string        `json:"name,omitempty"`
	JoinedAt    string        `json:"joined_at,omitempty"`
	Roles       []Role        `json:"roles,omitempty"`
	Members     []*wireMember `json:"members,omitempty"`
	Channels    []wireChannel `json:"channels,omitzero"`
	Threads     []wireChannel `json:"threads,omitzero"`
}

func (s *Server) wireGuild(id string) wireGuild {
	guild := wireGuild{
		ID: id, Name: "Club", JoinedAt: joinedAt, Channels: []wireChannel{}, Threads: []wireChannel{},
		Roles: []Role{{ID: id, Name: "@everyone", Permissions: UsualPermissions}}, Members: []*wireMember{s.bot.wireMember()},
	}
	for _, c := range s.guilds[id] {
		switch {
		case s.channels[c.ID] == nil:
		case c.isThread():
			guild.Threads = append(guild.Threads, c.wire())
		default:
			guild.Channels = append(guild.Channels, c.wire())
		}
	}
	return guild
}

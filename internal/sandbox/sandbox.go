// Package sandbox is a strict stand-in for Discord. A bot reaches it through
// REST and a gateway WebSocket, or is sent signed HTTP requests, while a test or
// the playground acts as the members. It never polls, so it also runs inside a
// testing/synctest bubble.
package sandbox

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"net/http"
	"strconv"
	"sync"
	"time"
)

// DefaultToken is the bot token accepted when Config names none.
const DefaultToken = "sandbox-bot-token"

// APIPath is where the REST API is served.
const APIPath = "/api/v10"

// Config adjusts a Server. The zero value behaves as Discord does, but for AppEmoji.
type Config struct {
	Token string

	NoRateLimits bool // switches off the limits on how fast the bot may send, and the ban

	// AppEmoji lets the bot have emoji of its own. Without it they are refused, so a test reads Unicode.
	AppEmoji bool

	HeartbeatInterval time.Duration // 41.25 s

	Shards         int // the count that is recommended: one for each 2,500 guilds
	MaxConcurrency int // how many shards may identify in 5 s, unless NoRateLimits: 1

	// History is how many requests, violations, replayable events and messages
	// per channel are kept: 4,096 of each.
	History int

	// CheckBody, if set, may refuse a request as an invalid form body.
	CheckBody func(Request) error
}

// Server is the stand-in. Its methods may be called from any goroutine.
type Server struct {
	config  Config
	mux     *http.ServeMux
	sockets sync.WaitGroup
	epoch   time.Time
	bot     Member // its ID is the application's too
	guildID string
	key     ed25519.PrivateKey

	lifetime context.Context // ends with Close
	end      context.CancelFunc

	mu           sync.Mutex // never held while waiting
	lastID       int64
	members      map[string]Member
	guilds       map[string][]*channel
	channels     map[string]*channel
	roles        map[string][]*role // by guild
	messages     map[string]*Message
	commands     map[string][]Command    // by guild; "" holds the global ones
	creations    map[string]*window      // of commands, keyed likewise
	interactions map[string]*Interaction // by token
	byAge        []*Interaction
	emojis       []AppEmoji
	lostEmojis   []string // ids
	global       window
	refusals     window
	tokenReset   bool
	conditions   conditions
	faults       []*activeFault
	gateway      gateway
	endpoints    []string
	delivered    int // to endpoints
	inlineLag    time.Duration
	journal      journal
	changed      chan struct{}
	subscribers  map[chan Change]struct{}
}

// New returns a stand-in with one guild, which the bot is in.
func New(config Config) *Server {
	config.Token = cmp.Or(config.Token, DefaultToken)
	config.HeartbeatInterval = cmp.Or(config.HeartbeatInterval, 41250*time.Millisecond)
	config.MaxConcurrency = cmp.Or(config.MaxConcurrency, 1)
	config.History = cmp.Or(config.History, 4096)
	s := &Server{
		config:       config,
		epoch:        time.Date(2015, time.January, 1, 0, 0, 0, 0, time.UTC),
		members:      map[string]Member{},
		guilds:       map[string][]*channel{},
		channels:     map[string]*channel{},
		roles:        map[string][]*role{},
		messages:     map[string]*Message{},
		commands:     map[string][]Command{},
		creations:    map[string]*window{},
		interactions: map[string]*Interaction{},
		gateway:      newGateway(),
		subscribers:  map[chan Change]struct{}{},
	}
	if now := time.Now(); now.Before(s.epoch) {
		s.epoch = now.AddDate(-10, 0, 0) // a synctest clock starts in 2000
	}
	_, s.key, _ = ed25519.GenerateKey(nil) // the system's randomness never fails
	s.lifetime, s.end = context.WithCancel(context.Background())
	s.bot = s.AddMember("clubcade", IsBot)
	s.guildID = s.AddGuild()
	s.mux = s.routes()
	return s
}

// ServeHTTP serves the REST API under APIPath and the gateway under /gateway/.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.mux.ServeHTTP(w, r) }

// Token returns the bot token that the server accepts.
func (s *Server) Token() string { return s.config.Token }

// Close ends gateway connections, held requests, waits and subscriptions.
func (s *Server) Close() {
	s.mu.Lock()
	s.end()
	for _, in := range s.byAge {
		in.deadline.Stop()
	}
	for sock := range s.gateway.sockets {
		s.drop(sock)
	}
	for subscriber := range s.subscribers {
		s.unsubscribe(subscriber)
	}
	s.mu.Unlock()
	s.sockets.Wait()
}

func (s *Server) isClosed() bool { return s.lifetime.Err() != nil }

// newID returns a snowflake: milliseconds above 22 bits that keep ids increasing.
func (s *Server) newID() string {
	s.lastID = max(s.lastID+1, time.Since(s.epoch).Milliseconds()<<22)
	return strconv.FormatInt(s.lastID, 10)
}

// keepLast appends item and forgets the oldest one beyond limit.
func keepLast[T any](items []T, item T, limit int) []T {
	if len(items) >= limit {
		clear(items[:1])
		items = items[1:]
	}
	return append(items, item)
}

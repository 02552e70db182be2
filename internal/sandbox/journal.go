package sandbox

import (
	"slices"
	"strings"
	"time"
)

// Request is one REST call by the bot.
type Request struct {
	Method string
	Path   string // below APIPath; it may hold an interaction token
	Route  string // the path's template, such as /channels/{channel_id}/messages
	Body   []byte // the JSON, also of a multipart request
	Files  int
	Bytes  int // of JSON and files together
	At     time.Time

	ChannelID    string       // also known for interaction routes
	MessageID    string       // if the path has one
	CallbackType CallbackType // zero unless this is an interaction's first answer

	Status int // zero until answered, and if the connection was dropped
	Code   int // Discord's error code
}

// IsCallback reports whether r gives an interaction its first answer.
func (r Request) IsCallback() bool { return strings.HasPrefix(r.Route, "/interactions/") }

// IsWebhook reports whether r uses an interaction token after the first answer.
func (r Request) IsWebhook() bool { return strings.HasPrefix(r.Route, "/webhooks/") }

// IsChannel reports whether r reaches a channel with the bot's own token.
func (r Request) IsChannel() bool { return strings.HasPrefix(r.Route, "/channels/") }

func (r Request) isInteractionRoute() bool { return r.IsCallback() || r.IsWebhook() }

// name identifies a request without showing a token.
func (r Request) name() string { return r.Method + " " + r.Route }

// ViolationKind sorts the mistakes that a bot can make.
type ViolationKind string

// The kinds of violation.
const (
	InvalidBody   ViolationKind = "invalid body"
	Undrawable    ViolationKind = "undrawable message" // accepted, but too many emoji or a missing picture
	LateAnswer    ViolationKind = "late or missing answer"
	DoubleAnswer  ViolationKind = "second answer"
	DeadToken     ViolationKind = "interaction token not valid"
	RateLimited   ViolationKind = "rate limited"
	OverQuota     ViolationKind = "over quota"
	Unauthorized  ViolationKind = "wrong bot token"
	UnknownRoute  ViolationKind = "unknown route"
	GatewayMisuse ViolationKind = "gateway misuse"
)

// Violation is something that was the bot's fault. Injected faults are not.
type Violation struct {
	Kind   ViolationKind
	Detail string
	At     time.Time
}

func (v Violation) String() string { return string(v.Kind) + ": " + v.Detail }

// Counts are totals since the start, however little history is kept.
type Counts struct {
	Requests    int
	Callbacks   int
	RateLimited int // answered with 429, injected or not
}

type journal struct {
	requests   []Request
	violations []Violation
	counts     Counts
}

// Requests returns the latest finished requests, oldest first.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.journal.requests)
}

// Violations returns the latest violations, oldest first.
func (s *Server) Violations() []Violation {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.journal.violations)
}

// Counts returns the totals so far.
func (s *Server) Counts() Counts {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.journal.counts
}

func (s *Server) blame(kind ViolationKind, detail string) {
	s.journal.violations = keepLast(s.journal.violations, Violation{kind, detail, time.Now()}, s.config.History)
}

func (s *Server) record(r Request) {
	counts := &s.journal.counts
	counts.Requests++
	if r.IsCallback() {
		counts.Callbacks++
	}
	if r.Status == 429 {
		counts.RateLimited++
	}
	if r.Status == 401 || r.Status == 403 || r.Status == 429 {
		s.refusals.take(refusalsBeforeBan)
	}
	s.journal.requests = keepLast(s.journal.requests, r, s.config.History)
}

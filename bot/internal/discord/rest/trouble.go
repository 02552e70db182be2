package rest

import (
	"cmp"
	"errors"
	"net/http"
	"sync"
	"time"
)

// holdFor is how long requests are held back if Discord does not say.
const holdFor = time.Minute

// What can keep the whole bot from working. These words are shown to anyone who asks.
var (
	errBanned = errors.New("this address is banned by Discord for too many refused requests: " +
		"wait, and look for another program that shares the address")
	errTokenRefused = errors.New("DISCORD_TOKEN is refused by Discord, as after a reset: copy a new one from the application's Bot page and restart")
	errEndpointSet  = errors.New("the application has an Interactions Endpoint URL, so no click comes by the gateway: " +
		"clear it on the General Information page, or set DISCORD_PUBLIC_KEY")
	errUnreachable = errors.New("requests to Discord get no good answer")
)

// Trouble is nil while Discord takes our requests and sends us its clicks, as
// far as the latest answers show. Otherwise it names the cause. It makes no
// request: [Client.Identify] brings it up to date.
func (c *Client) Trouble() error {
	t := &c.trouble
	t.mu.Lock()
	defer t.mu.Unlock()
	return cmp.Or(t.banned.cause, t.tokenRefused.cause, t.misrouted, t.unreachable)
}

// trouble is what answers have shown about the bot as a whole.
type trouble struct {
	mu                     sync.Mutex
	banned, tokenRefused   hold
	misrouted, unreachable error
}

// A hold keeps requests back until a time. Its cause stands until one then gets through.
type hold struct {
	cause error
	until time.Time
}

// lift ignores an answer that was already on its way when the hold began.
func (h *hold) lift() {
	if time.Until(h.until) <= 0 {
		h.cause = nil
	}
}

// holdBack fails a request that Discord is sure to refuse, since each refusal
// counts towards a ban. An interaction's routes do not need the bot's token.
func (t *trouble) holdBack(r request) *Error {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch now := time.Now(); {
	case now.Before(t.banned.until):
		return &Error{Kind: RateLimited, RetryAfter: t.banned.until.Sub(now), Detail: errBanned.Error()}
	case now.Before(t.tokenRefused.until) && r.asBot():
		return &Error{Kind: BadToken, Detail: errTokenRefused.Error()}
	}
	return nil
}

// noteAnswer learns from any request's answer.
func (t *trouble) noteAnswer(r request, a *answer, failure *Error) {
	if a.status == 0 || a.status >= http.StatusInternalServerError {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.unreachable = nil
	t.banned.lift()
	switch {
	case failure != nil && failure.banned:
		t.banned = hold{errBanned, later(t.banned.until, time.Now().Add(failure.RetryAfter))}
	case failure != nil && failure.Kind == BadToken:
		t.tokenRefused = hold{errTokenRefused, time.Now().Add(holdFor)}
	case r.asBot():
		t.tokenRefused.lift()
	}
}

// noteIdentity learns from Identify. Any other request may fail for reasons of
// its own, so only this one shows that Discord is out of reach.
func (t *trouble) noteIdentity(err error, misrouted bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case KindOf(err) == Transient:
		t.unreachable = errUnreachable
	case err != nil:
	case misrouted:
		t.misrouted = errEndpointSet
	default:
		t.misrouted = nil
	}
}

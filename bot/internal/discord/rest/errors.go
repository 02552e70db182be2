package rest

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

// A Kind groups the failures that call for the same remedy.
type Kind string

// The kinds of failure.
const (
	Transient    Kind = "no good answer"   // 5xx, the network, a timeout
	RateLimited  Kind = "rate limited"     // wait for RetryAfter
	Gone         Kind = "gone"             // the channel or message was deleted
	TokenExpired Kind = "token expired"    // the interaction's, not the bot's
	Answered     Kind = "already answered" // or answered too late
	Forbidden    Kind = "forbidden"        // no access, or a permission is missing
	ThreadClosed Kind = "thread closed"    // archived or locked
	BadToken     Kind = "bad bot token"
	Invalid      Kind = "invalid request"
)

// Codes that discordgo lacks.
const (
	codeOldMessageEdits = 30046
	codeAutoMod         = 200000
	codeHarmfulLink     = 240000
)

var kindOfCode = map[int]Kind{
	codeOldMessageEdits:                                    RateLimited,
	discordgo.ErrCodeUnknownChannel:                        Gone,
	discordgo.ErrCodeUnknownMessage:                        Gone,
	discordgo.ErrCodeUnknownWebhook:                        TokenExpired,
	discordgo.ErrCodeInvalidWebhookTokenProvided:           TokenExpired,
	discordgo.ErrCodeUnknownInteraction:                    Answered,
	discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged: Answered,
	discordgo.ErrCodeMissingAccess:                         Forbidden,
	discordgo.ErrCodeMissingPermissions:                    Forbidden,
	discordgo.ErrCodePerformedOperationOnArchivedThread:    ThreadClosed,
	discordgo.ErrCodeThreadIsLocked:                        ThreadClosed,
}

// An Error is a failed request. It is safe to log: it holds no token.
type Error struct {
	Kind       Kind
	Status     int // HTTP's; 0 if no answer came
	Code       int // Discord's; 0 if it gave none
	RetryAfter time.Duration
	Detail     string

	cause  error // the context's error, if that is what ended the request
	global bool  // the rate limit is that of the whole bot
	banned bool  // it is that of our address, on every route
	unsent bool  // the request cannot have reached Discord
}

func (e *Error) Error() string {
	text := "Discord: " + string(e.Kind)
	if e.Status != 0 {
		text += fmt.Sprintf(" (HTTP %d, code %d)", e.Status, e.Code)
	}
	if e.Detail != "" {
		text += ": " + e.Detail
	}
	return text
}

func (e *Error) Unwrap() error { return e.cause }

// KindOf is "" for nil, and Transient for an error from elsewhere.
func KindOf(err error) Kind {
	if failure, ok := errors.AsType[*Error](err); ok {
		return failure.Kind
	}
	if err != nil {
		return Transient
	}
	return ""
}

// RetryAfter is how long Discord wants us to wait, or 0 if it did not say.
func RetryAfter(err error) time.Duration {
	if failure, ok := errors.AsType[*Error](err); ok {
		return failure.RetryAfter
	}
	return 0
}

// Moderated reports whether a server's AutoMod, or Discord's filter of links, refused a message.
func Moderated(err error) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && (failure.Code == codeAutoMod || failure.Code == codeHarmfulLink)
}

// failureOf is nil for a good answer. It never wraps discordgo's error, which
// prints the URL and so the interaction's token.
func (c *Client) failureOf(ctx context.Context, r request, a *answer) *Error {
	if a.err == nil {
		return nil
	}
	var failure *Error
	if a.status < http.StatusMultipleChoices {
		failure = networkFailure(ctx, a.err)
	} else {
		failure = refusal(r, a)
	}
	secret := cmp.Or(r.interactionToken, c.token)
	failure.Detail = strings.ReplaceAll(failure.Detail, secret, "[token]")
	return failure
}

func networkFailure(ctx context.Context, err error) *Error {
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	operation, ok := errors.AsType[*net.OpError](err)
	return &Error{Kind: Transient, Detail: err.Error(), cause: ctx.Err(), unsent: ok && operation.Op == "dial"}
}

func refusal(r request, a *answer) *Error {
	var said struct {
		Code       int             `json:"code"`
		Message    string          `json:"message"`
		Errors     json.RawMessage `json:"errors"`
		RetryAfter json.Number     `json:"retry_after"`
		Global     bool            `json:"global"`
	}
	_ = json.Unmarshal(a.body, &said) // a proxy answers in HTML; the status is enough then

	failure := &Error{
		Status:     a.status,
		Code:       said.Code,
		Detail:     strings.TrimSpace(said.Message + " " + string(said.Errors)),
		RetryAfter: cmp.Or(seconds(said.RetryAfter.String()), seconds(a.header.Get("Retry-After"))),
		global:     said.Global || a.header.Get("X-Ratelimit-Global") == "true",
	}
	switch {
	case kindOfCode[said.Code] != "":
		failure.Kind = kindOfCode[said.Code]
	case a.status == http.StatusTooManyRequests && said.RetryAfter == "":
		// Discord's own limits say in JSON how long to wait. A ban comes from the proxy in front of it.
		failure.Kind, failure.banned, failure.Detail = RateLimited, true, errBanned.Error()
		failure.RetryAfter = cmp.Or(failure.RetryAfter, holdFor)
	case a.status == http.StatusTooManyRequests:
		failure.Kind = RateLimited
	case a.status == http.StatusUnauthorized && r.asBot():
		failure.Kind = BadToken
	case a.status >= http.StatusInternalServerError:
		failure.Kind = Transient
	default:
		failure.Kind = Invalid
	}
	if failure.Kind == RateLimited && failure.RetryAfter <= 0 {
		failure.RetryAfter = time.Second
	}
	return failure
}

package sandbox

import (
	"math"
	"net/http"
	"strconv"
	"time"
)

// rateLimit allows a number of requests in a window that opens with the first.
type rateLimit struct {
	Requests int
	Per      time.Duration
}

// identifyGap is the least time between two identifies in one bucket of shards.
const identifyGap = 5 * time.Second

var (
	channelRequests   = rateLimit{5, 5 * time.Second} // edits in one channel, and posts likewise
	tokenRequests     = rateLimit{5, 2 * time.Second} // with one interaction token
	globalRequests    = rateLimit{50, time.Second}    // other than interaction routes
	refusalsBeforeBan = rateLimit{10_000, 10 * time.Minute}
	commandCreations  = rateLimit{200, 24 * time.Hour}
	identifies        = rateLimit{1000, 24 * time.Hour}
	gatewaySends      = rateLimit{120, time.Minute}
)

type window struct {
	used int
	ends time.Time
}

func (w *window) remaining(limit rateLimit) int {
	if !time.Now().Before(w.ends) {
		return limit.Requests
	}
	return limit.Requests - w.used
}

func (w *window) take(limit rateLimit) bool {
	if now := time.Now(); !now.Before(w.ends) {
		*w = window{ends: now.Add(limit.Per)}
	}
	if w.used >= limit.Requests {
		return false
	}
	w.used++
	return true
}

// seconds rounds up to a millisecond, so that waiting as told is always enough.
func seconds(d time.Duration) float64 {
	return float64((d+time.Millisecond-1)/time.Millisecond) / 1000
}

// withRetry adds what every 429 carries.
func (r *refusal) withRetry(wait time.Duration, global bool) *refusal {
	r.RetryAfter, r.Global = seconds(wait), &global
	return r
}

func tooFast(wait time.Duration, global bool) *refusal {
	no := &refusal{Message: "You are being rate limited.", status: http.StatusTooManyRequests, blame: RateLimited}
	return no.withRetry(wait, global)
}

func (r *refusal) setRetryHeaders(header http.Header) {
	if r.Global == nil {
		return
	}
	header.Set("Retry-After", strconv.Itoa(int(math.Ceil(r.RetryAfter))))
	header.Set("X-RateLimit-Scope", "user")
	switch {
	case *r.Global:
		header.Set("X-RateLimit-Scope", "global")
		header.Set("X-RateLimit-Global", "true")
	case r.Code == CodeTooManyOldEdits: // The bucket's own headers do not show this limit.
	default:
		header.Set("X-RateLimit-Remaining", "0")
		header.Set("X-RateLimit-Reset-After", strconv.FormatFloat(r.RetryAfter, 'f', 3, 64))
	}
}

// admit applies the ban, the bot's token and the global limit.
func (s *Server) admit(req *call) *refusal {
	limited := !s.config.NoRateLimits
	switch {
	case limited && s.refusals.remaining(refusalsBeforeBan) == 0:
		no := tooFast(time.Until(s.refusals.ends), true)
		no.Message = "You are being blocked from accessing our API temporarily due to exceeding global rate limits."
		return no
	case req.isInteractionRoute() || req.Route == "/gateway":
		return nil
	case req.http.Header.Get("Authorization") != "Bot "+s.config.Token || s.tokenReset:
		return refuseStatus(http.StatusUnauthorized, Unauthorized)
	case limited && !s.global.take(globalRequests):
		return tooFast(time.Until(s.global.ends), true)
	}
	return nil
}

// spend takes one request from a route's bucket and reports the rest in headers.
func (s *Server) spend(req *call, bucket string, w *window, limit rateLimit) *refusal {
	if s.config.NoRateLimits {
		return nil
	}
	allowed := w.take(limit)
	wait := time.Until(w.ends)
	req.header.Set("X-RateLimit-Bucket", bucket)
	req.header.Set("X-RateLimit-Limit", strconv.Itoa(limit.Requests))
	req.header.Set("X-RateLimit-Remaining", strconv.Itoa(limit.Requests-w.used))
	req.header.Set("X-RateLimit-Reset", strconv.FormatFloat(seconds(w.ends.Sub(time.Unix(0, 0))), 'f', 3, 64))
	req.header.Set("X-RateLimit-Reset-After", strconv.FormatFloat(seconds(wait), 'f', 3, 64))
	if !allowed {
		return tooFast(wait, false)
	}
	return nil
}

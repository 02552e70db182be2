package sandbox

import (
	"context"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// conditions are what a test has changed about Discord, or about the way to it.
// Unlike a [Fault], they excuse no late answer.
type conditions struct {
	line        Line
	bannedUntil time.Time
	endpointURL string
	blockedText string
	blockedCode int
	oldEdits    rateLimit
	mostThreads int
}

// Line is the bot's connection to the REST API. The zero value takes no time.
type Line struct {
	Latency        time.Duration // before each request arrives
	BytesPerSecond int           // of each request's body
}

// SetLine slows every later request.
func (s *Server) SetLine(line Line) { s.change(func() { s.conditions.line = line }) }

// Ban has the proxy in front of Discord refuse every request for a while.
func (s *Server) Ban(length time.Duration) {
	s.change(func() { s.conditions.bannedUntil = time.Now().Add(length) })
}

// ResetToken makes the bot's token invalid, as its owner can. Open gateway connections stay.
func (s *Server) ResetToken() { s.change(func() { s.tokenReset = true }) }

// SetEndpointURL fills in the application's Interactions Endpoint URL, or for ""
// clears it. It is [Server.DeliverTo] in a way that the bot can look up.
func (s *Server) SetEndpointURL(url string) {
	s.change(func() { s.conditions.endpointURL, s.endpoints = url, strings.Fields(url) })
}

// BlockText refuses the bot's public messages and edits that hold text, with
// CodeAutoMod or CodeHarmfulLink. With "" it refuses none.
func (s *Server) BlockText(text string, code int) {
	s.change(func() { s.conditions.blockedText, s.conditions.blockedCode = text, code })
}

// LimitOldEdits allows each channel only so many edits of messages that are over
// an hour old. Discord has such a limit, but does not say what it is.
func (s *Server) LimitOldEdits(edits int, per time.Duration) {
	s.change(func() { s.conditions.oldEdits = rateLimit{edits, per} })
}

func (s *Server) change(apply func()) {
	s.mu.Lock()
	defer s.unlockAndWake()
	apply()
}

// travel waits while a request is on the line, and reports whether the bot waited too.
func (s *Server) travel(ctx context.Context, req *call) bool {
	s.mu.Lock()
	line := s.conditions.line
	s.mu.Unlock()
	wait := line.Latency
	if line.BytesPerSecond > 0 {
		wait += time.Duration(req.Bytes) * time.Second / time.Duration(line.BytesPerSecond)
	}
	if wait == 0 {
		return true
	}
	select {
	case <-time.After(wait):
		return true
	case <-ctx.Done():
	case <-s.lifetime.Done():
	}
	return false
}

// refuseBanned answers a banned address as the proxy does: not in JSON.
func (s *Server) refuseBanned(w http.ResponseWriter, req *call) (banned bool) {
	s.mu.Lock()
	left := time.Until(s.conditions.bannedUntil)
	if left <= 0 {
		s.mu.Unlock()
		return false
	}
	req.Status = http.StatusTooManyRequests
	s.record(req.Request)
	s.unlockAndWake()
	w.Header().Set("Retry-After", strconv.Itoa(int((left+time.Second-1)/time.Second)))
	w.WriteHeader(req.Status)
	_, _ = io.WriteString(w, "error code: 1015") // a bot that has hung up needs no answer
	return true
}

func (s *Server) moderate(m Message) *refusal {
	if text := s.conditions.blockedText; text != "" && m.PrivateTo == "" && strings.Contains(m.Text(), text) {
		return refuse(s.conditions.blockedCode)
	}
	return nil
}

func (s *Server) spendOldEdit(c *channel, m *Message) *refusal {
	if limit := s.conditions.oldEdits; limit.Per > 0 && time.Since(m.SentAt) > time.Hour && !c.oldEdits.take(limit) {
		return refuse(CodeTooManyOldEdits).withRetry(time.Until(c.oldEdits.ends), false)
	}
	return nil
}

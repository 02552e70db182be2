package sandbox

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"net"
	"net/http"
	"slices"
	"strconv"
	"time"
)

const callbackRoute = "/interactions/{interaction_id}/{interaction_token}/callback"

// PublicKey returns, in hex, the key that checks this server's signatures.
func (s *Server) PublicKey() string {
	return hex.EncodeToString(s.key.Public().(ed25519.PublicKey))
}

// Sign returns the headers with which Discord would send body at a given time.
func (s *Server) Sign(body []byte, at time.Time) http.Header {
	timestamp := strconv.FormatInt(at.Unix(), 10)
	return http.Header{
		"Content-Type":          {"application/json"},
		"X-Signature-Timestamp": {timestamp},
		"X-Signature-Ed25519":   {hex.EncodeToString(ed25519.Sign(s.key, append([]byte(timestamp), body...)))},
	}
}

// DeliverTo sends later interactions by signed HTTP to each of urls in turn,
// passing over one that refuses the connection, as a load balancer would.
// With no urls they go by the gateway again.
func (s *Server) DeliverTo(urls ...string) {
	s.mu.Lock()
	defer s.unlockAndWake()
	s.endpoints = slices.Clone(urls)
}

// DelayInlineAnswers makes an answer that is given in the HTTP response take
// effect only after lag, as Discord may. Until then its token is unknown.
// Answers by the callback route are not delayed.
func (s *Server) DelayInlineAnswers(lag time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.inlineLag = lag
}

func (s *Server) reachesBot(in *Interaction) bool {
	return len(s.endpoints) > 0 || s.sessionFor(in.place.Guild) != nil
}

// deliver sends an interaction on its way, or reports that it cannot leave yet.
func (s *Server) deliver(in *Interaction) bool {
	if len(s.endpoints) == 0 {
		return s.dispatch(s.sessionFor(in.place.Guild), "INTERACTION_CREATE", in.payload)
	}
	turn := s.delivered % len(s.endpoints)
	s.delivered++
	urls := slices.Concat(s.endpoints[turn:], s.endpoints[:turn])
	lag := s.inlineLag
	s.sockets.Go(func() { s.post(in, urls, lag) })
	return true
}

func (s *Server) post(in *Interaction, urls []string, lag time.Duration) {
	ctx, cancel := context.WithTimeout(s.lifetime, answerDeadline)
	defer cancel()
	// A kept connection to a bot that has since died would fail instead of being refused.
	transport := &http.Transport{DisableKeepAlives: true}
	for _, url := range urls {
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(in.payload))
		if err != nil {
			continue
		}
		request.Header = s.Sign(in.payload, time.Now())
		response, err := transport.RoundTrip(request)
		if failure, ok := errors.AsType[*net.OpError](err); ok && failure.Op == "dial" {
			continue
		}
		if err == nil {
			s.takeResponse(ctx, in, response, lag)
			response.Body.Close()
		}
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	in.excused = true // no bot has seen it
}

// takeResponse treats a response as the callback that it stands for. Any status
// but 200 leaves the interaction unanswered.
func (s *Server) takeResponse(ctx context.Context, in *Interaction, response *http.Response, lag time.Duration) {
	if response.StatusCode != http.StatusOK {
		return
	}
	r, err := http.NewRequestWithContext(ctx, http.MethodPost, "/interactions/"+in.ID+"/"+in.Token+"/callback", response.Body)
	if err != nil {
		panic(err) // the path is of our own making
	}
	r.Header = response.Header
	r.SetPathValue("interaction_id", in.ID)
	r.SetPathValue("interaction_token", in.Token)
	req := s.readCall(r, callbackRoute, http.Header{})
	select {
	case <-time.After(lag):
	case <-s.lifetime.Done():
	}
	_, no := s.apply(req, s.postCallback)
	if req.Status = http.StatusNoContent; no != nil {
		req.Status, req.Code = no.status, no.Code
	}
	s.mu.Lock()
	defer s.unlockAndWake()
	s.record(req.Request)
}

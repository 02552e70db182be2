package sandbox

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"time"
)

// Forever is the Fault.Times that keeps a fault until ClearFaults.
const Forever = -1

// Fault makes REST requests go wrong through no fault of the bot's.
type Fault struct {
	Match func(Request) bool // nil matches every request
	Times int                // zero means once

	Status     int // may be left out if Code or RetryAfter implies it
	Code       int
	RetryAfter time.Duration // of a 429; 1 s by default
	Global     bool

	Delay time.Duration // alone, it only makes the request slow
	Hang  bool          // hold the request until the bot gives up or ClearFaults, then drop it
	Drop  bool          // close the connection without an answer

	// AfterApplying lets the request take effect first, so only the answer suffers.
	AfterApplying bool
}

type activeFault struct {
	Fault
	left    int
	cleared chan struct{}
}

// Inject adds a fault. A request suffers the earliest one that matches.
func (s *Server) Inject(fault Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults = append(s.faults, &activeFault{fault, cmp.Or(fault.Times, 1), make(chan struct{})})
}

// ClearFaults removes the faults of Inject and FailHandshakes, and ends the
// delays and hangs in progress.
func (s *Server) ClearFaults() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, fault := range s.faults {
		close(fault.cleared)
	}
	s.faults, s.gateway.handshakes = nil, nil
}

// claimFault runs Match without the lock, so that Match may ask the server.
func (s *Server) claimFault(req *call) *activeFault {
	s.mu.Lock()
	candidates := slices.DeleteFunc(slices.Clone(s.faults), func(f *activeFault) bool { return f.left == 0 })
	s.mu.Unlock()
	for _, fault := range candidates {
		if (fault.Match == nil || fault.Match(req.Request)) && s.useFault(fault, req) {
			return fault
		}
	}
	return nil
}

func (s *Server) useFault(fault *activeFault, req *call) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if fault.left == 0 {
		return false
	}
	fault.left--
	if req.IsCallback() && req.interaction != nil {
		req.interaction.excused = true
	}
	return true
}

// stall waits out a fault's delay or hang.
func (s *Server) stall(ctx context.Context, fault *activeFault) {
	var over <-chan time.Time
	if !fault.Hang {
		over = time.After(fault.Delay)
	}
	select {
	case <-over:
	case <-fault.cleared:
	case <-ctx.Done():
	case <-s.lifetime.Done():
	}
}

func (f Fault) drops() bool { return f.Drop || f.Hang }

// refusal returns the answer that a fault forces, if it forces one.
func (f Fault) refusal() *refusal {
	status := cmp.Or(f.Status, knownCodes[f.Code].status)
	if status == 0 && (f.RetryAfter > 0 || f.Global) {
		status = http.StatusTooManyRequests
	}
	if status == 0 && f.Code == 0 {
		return nil
	}
	no := refuseStatus(cmp.Or(status, http.StatusBadRequest), "")
	if status == http.StatusTooManyRequests {
		no = tooFast(cmp.Or(f.RetryAfter, time.Second), f.Global)
	}
	no.Code, no.Message, no.blame = f.Code, cmp.Or(knownCodes[f.Code].message, no.Message), ""
	return no
}

package gateway

import (
	"runtime"
	"sync/atomic"
)

// maxFailedResumes is how often we try a resume URL that may be dead for good.
const maxFailedResumes = 3

// A session lets a new connection take up where the last one stopped. Discord
// then replays the events that were missed.
type session struct {
	id, resumeURL string
	sequence      atomic.Int64 // of the last event; the heartbeat reads it too
	failedResumes int
}

func (s *session) resumable() bool { return s.id != "" }

// noteEnding forgets the session if it cannot outlive the connection that ended.
func (s *session) noteEnding(wasReady bool, err error) {
	s.failedResumes++
	if wasReady {
		s.failedResumes = 0
	}
	if endsSession(err) || s.failedResumes >= maxFailedResumes {
		s.id, s.resumeURL = "", ""
		s.sequence.Store(0)
	}
}

type identify struct {
	Token      string     `json:"token"`
	Intents    int        `json:"intents"` // interactions need none
	Properties properties `json:"properties"`
	Shard      *[2]int    `json:"shard,omitempty"`
}

type properties struct {
	OS      string `json:"os"`
	Browser string `json:"browser"`
	Device  string `json:"device"`
}

type resume struct {
	Token     string `json:"token"`
	SessionID string `json:"session_id"`
	Sequence  int64  `json:"seq"`
}

// introduce answers Discord's Hello.
func (c *connection) introduce() error {
	if c.session.resumable() {
		return send(c.socket, opResume, resume{c.Token, c.session.id, c.session.sequence.Load()})
	}
	c.pace.countIdentify()
	return send(c.socket, opIdentify, identify{Token: c.Token, Properties: properties{runtime.GOOS, "clubcade", "clubcade"}, Shard: c.shard})
}

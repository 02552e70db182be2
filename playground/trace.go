package playground

import (
	"encoding/json"
	"net/http"
	"strings"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
)

// maxTraced keeps the drawer short while a run sends frame after frame.
const maxTraced = 5

// trace is what the drawer shows to the author of a game.
type trace struct {
	Request   json.RawMessage `json:"request"`
	Replies   []tracedReply   `json:"replies"`
	Refusals  []tracedRefusal `json:"refusals"`
	LatencyMs int64           `json:"latencyMs"`
}

type tracedReply struct {
	Method string          `json:"method"`
	Route  string          `json:"route"`
	Status int             `json:"status"`
	Body   json.RawMessage `json:"body"`
}

type tracedRefusal struct {
	Kind   sandbox.ViolationKind `json:"kind"`
	Detail string                `json:"detail"`
	At     time.Time             `json:"at"`
}

func (c *chat) serveTrace(w http.ResponseWriter, _ *http.Request, member sandbox.Member) {
	t := trace{Replies: []tracedReply{}, Refusals: []tracedRefusal{}, LatencyMs: c.latencyMs()}
	for _, violation := range c.discord.Violations() {
		t.Refusals = append(t.Refusals, tracedRefusal(violation))
	}
	c.mu.Lock()
	in := c.latest[member.ID]
	c.mu.Unlock()
	if in != nil {
		t.Request = json.RawMessage(strings.ReplaceAll(string(in.Payload()), in.Token, "…"))
		for _, sent := range c.discord.Requests() {
			if strings.Contains(sent.Path, in.Token) && len(t.Replies) < maxTraced {
				reply := tracedReply{Method: sent.Method, Route: sent.Route, Status: sent.Status}
				if json.Valid(sent.Body) {
					reply.Body = sent.Body
				}
				t.Replies = append(t.Replies, reply)
			}
		}
	}
	writeJSON(w, t)
}

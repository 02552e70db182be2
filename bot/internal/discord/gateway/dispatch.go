package gateway

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

// dispatch decodes no more of an event than it needs, so a new kind of field or
// component cannot trip it.
func (c *connection) dispatch(ctx context.Context, event *discordgo.Event) error {
	if c.heart == nil {
		return errors.New("the gateway sent an event before its Hello")
	}
	if event.Sequence > 0 {
		c.session.sequence.Store(event.Sequence)
	}
	switch event.Type {
	case "INTERACTION_CREATE":
		defer c.survivePanic()
		c.OnInteraction(event.RawData)
	case "READY":
		var ready struct {
			SessionID string `json:"session_id"`
			ResumeURL string `json:"resume_gateway_url"`
		}
		if json.Unmarshal(event.RawData, &ready) != nil {
			return errors.New("the gateway's READY could not be read")
		}
		c.session.id, c.session.resumeURL = ready.SessionID, ready.ResumeURL
		if c.OnNewSession != nil {
			c.OnNewSession()
		}
		c.becomeReady()
		c.turn.end(ctx)
	case "RESUMED":
		c.becomeReady()
	}
	return nil
}

func (c *connection) becomeReady() {
	if c.readyAt.IsZero() {
		c.readyAt = time.Now()
		c.probe.watch(c)
		c.announce(true)
	}
}

func (c *client) announce(up bool) {
	if c.OnConnection != nil {
		defer c.survivePanic()
		c.OnConnection(up)
	}
}

// survivePanic keeps a fault in one callback from ending every game.
func (c *client) survivePanic() {
	if cause := recover(); cause != nil {
		text := strings.ReplaceAll(fmt.Sprint(cause), c.Token, "[token]")
		c.Log.Error("a gateway callback panicked", "panic", text, "stack", string(debug.Stack()))
	}
}

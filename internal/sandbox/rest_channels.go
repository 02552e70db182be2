package sandbox

import (
	"encoding/json"
	"slices"
	"strconv"
)

type wireOverwrite struct {
	ID    string      `json:"id"`
	Allow Permissions `json:"allow,string"`
}

// AllowRole gives a role some permissions in one channel.
func (s *Server) AllowRole(place Channel, r Role, allowed Permissions) {
	s.changeChannel(place, func(c *channel) { c.overwrites = append(c.overwrites, wireOverwrite{r.ID, allowed}) })
}

func (s *Server) getChannel(req *call) (json.RawMessage, *refusal) {
	c, no := s.reachChannel(req)
	if no != nil {
		return nil, no
	}
	return encode(c.wire()), nil
}

func (s *Server) getGuildChannels(req *call) (json.RawMessage, *refusal) {
	channels, known := s.guilds[req.http.PathValue("guild_id")]
	if !known {
		return nil, refuse(CodeUnknownGuild)
	}
	listed := []wireChannel{}
	for _, c := range channels {
		if s.channels[c.ID] != nil && !c.isThread() {
			listed = append(listed, c.wire())
		}
	}
	return encode(listed), nil
}

// getMessages gives a page of a channel's history, newest first. Without Read Message History it is empty.
func (s *Server) getMessages(req *call) (json.RawMessage, *refusal) {
	c, no := s.reachChannel(req)
	if no != nil {
		return nil, no
	}
	limit, err := strconv.Atoi(req.http.FormValue("limit"))
	if err != nil || limit < 1 || limit > 100 {
		return nil, invalid("limit", "NUMBER_TYPE_MAX", "The stand-in wants a limit from 1 to 100.")
	}
	history := c.history
	if i := slices.IndexFunc(history, func(m *Message) bool { return m.ID == req.http.FormValue("before") }); i >= 0 {
		history = history[:i]
	}
	page := []*wireMessage{}
	for _, m := range slices.Backward(history) {
		if len(page) < limit && m.PrivateTo == "" && c.AppPermissions.has(ReadMessageHistory) {
			page = append(page, s.wireMessage(m))
		}
	}
	return encode(page), nil
}

package sandbox

import (
	"encoding/json"
	"net/http"
	"slices"
	"time"
)

const (
	nonceLifetime          = 5 * time.Minute
	userInstalledFollowUps = 5
)

// onMessage serves GET, PATCH and DELETE of the message that find allows.
func (s *Server) onMessage(find func(*call) (*Message, *refusal)) endpoint {
	return func(req *call) (json.RawMessage, *refusal) {
		m, no := find(req)
		if no != nil {
			return nil, no
		}
		switch req.Method {
		case http.MethodDelete:
			s.removeMessage(m.ID)
			return nil, nil
		case http.MethodPatch:
			d, no := req.draft(req.Body)
			if no == nil {
				no = s.channels[m.ChannelID].permit(req, d)
			}
			if no == nil {
				no = s.edit(req, m, d)
			}
			if no != nil {
				return nil, no
			}
		}
		return encode(s.wireMessage(m)), nil
	}
}

// reachChannel finds the channel of a channel route, if the bot may see it.
func (s *Server) reachChannel(req *call) (*channel, *refusal) {
	c, ok := s.channels[req.ChannelID]
	switch {
	case !ok:
		return nil, refuse(CodeUnknownChannel)
	case c.UserInstalled || !c.AppPermissions.has(ViewChannel):
		return nil, refuse(CodeMissingAccess)
	}
	return c, nil
}

// enterChannel is reachChannel for the routes of messages, with their limits.
func (s *Server) enterChannel(req *call) (*channel, *refusal) {
	c, no := s.reachChannel(req)
	switch {
	case no != nil:
		return nil, no
	case req.Method == http.MethodPost:
		return c, s.spend(req, "channel-posts", &c.posts, channelRequests)
	case req.Method == http.MethodPatch:
		return c, s.spend(req, "channel-edits", &c.edits, channelRequests)
	case req.Method == http.MethodGet && !c.AppPermissions.has(ReadMessageHistory):
		return nil, refuse(CodeMissingPermissions)
	}
	return c, nil
}

// permit checks the bot's permissions, which interaction routes do not need.
func (c *channel) permit(req *call, d draft) *refusal {
	var needed Permissions
	if req.Method == http.MethodPost {
		needed = SendMessages
		if c.isThread() {
			needed = SendMessagesInThreads
		}
	}
	if len(d.Embeds.value) > 0 {
		needed |= EmbedLinks
	}
	if len(d.uploads) > 0 {
		needed |= AttachFiles
	}
	if req.IsChannel() && !c.AppPermissions.has(needed) {
		return refuse(CodeMissingPermissions)
	}
	return nil
}

func (s *Server) channelMessage(req *call) (*Message, *refusal) {
	c, no := s.enterChannel(req)
	if no != nil {
		return nil, no
	}
	m, ok := s.messages[req.MessageID]
	switch {
	case !ok || m.ChannelID != c.ID || m.PrivateTo != "":
		return nil, refuse(CodeUnknownMessage)
	case req.Method == http.MethodDelete && m.AuthorID != s.bot.ID:
		return nil, refuse(CodeMissingPermissions)
	case req.Method == http.MethodPatch:
		return m, s.spendOldEdit(c, m)
	}
	return m, nil
}

func (s *Server) postMessage(req *call) (json.RawMessage, *refusal) {
	c, no := s.enterChannel(req)
	if no != nil {
		return nil, no
	}
	d, no := req.draft(req.Body)
	if no == nil {
		no = c.permit(req, d)
	}
	if no != nil {
		return nil, no
	}
	m := s.sentWithNonce(c, d)
	if m == nil {
		if m, no = s.send(req, c, Message{nonce: d.Nonce}, d); no != nil {
			return nil, no
		}
	}
	return encode(s.wireMessage(m)), nil
}

// sentWithNonce finds the recent message that a retried post would repeat.
func (s *Server) sentWithNonce(c *channel, d draft) *Message {
	if !d.EnforceNonce || d.Nonce == "" {
		return nil
	}
	for _, m := range slices.Backward(c.history) {
		if time.Since(m.SentAt) > nonceLifetime {
			break
		}
		if m.nonce == d.Nonce {
			return m
		}
	}
	return nil
}

// enterWebhook finds the interaction whose token a webhook route may still use.
func (s *Server) enterWebhook(req *call) (*Interaction, *refusal) {
	in := req.interaction
	switch {
	case req.http.PathValue("webhook_id") != s.bot.ID:
		return nil, refuse(CodeUnknownWebhook)
	case in == nil || time.Since(in.At) >= tokenLifetime:
		return nil, refuse(CodeInvalidWebhookToken)
	case in.answer == nil || in.answer.Type == Suggestions:
		return nil, in.excuse(refuse(CodeUnknownWebhook))
	case s.channels[in.place.ID] == nil:
		return nil, refuse(CodeUnknownChannel)
	}
	return in, s.spend(req, "interaction-token", &in.requests, tokenRequests)
}

func (s *Server) webhookMessage(req *call) (*Message, *refusal) {
	in, no := s.enterWebhook(req)
	if no != nil {
		return nil, no
	}
	id := req.MessageID
	if id == "@original" {
		id = in.originalID
	}
	m, ok := s.messages[id]
	if !ok || id != in.originalID && !slices.Contains(in.produced, id) {
		return nil, refuse(CodeUnknownMessage)
	}
	return m, nil
}

func (s *Server) postFollowUp(req *call) (json.RawMessage, *refusal) {
	in, no := s.enterWebhook(req)
	if no != nil {
		return nil, no
	}
	d, no := req.draft(req.Body)
	if no != nil {
		return nil, no
	}
	m, ok := s.messages[in.originalID]
	switch {
	case ok && m.Loading && in.answer.Type == DeferredReply:
		no = s.edit(req, m, d) // it stays as public or private as it was deferred
	case in.place.UserInstalled && in.followUps >= userInstalledFollowUps:
		no = refuse(CodeTooManyFollowUps)
	default:
		if m, no = s.send(req, in.place, in.blankMessage(d), d); no == nil {
			in.followUps++
			in.produced = append(in.produced, m.ID)
		}
	}
	if no != nil {
		return nil, no
	}
	return encode(s.wireMessage(m)), nil
}

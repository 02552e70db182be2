package sandbox

import (
	"encoding/json"
	"time"
)

type wireCallback struct {
	Type CallbackType    `json:"type"`
	Data json.RawMessage `json:"data"`
}

type wireCallbackResult struct {
	Interaction struct {
		ID        string          `json:"id"`
		Type      interactionType `json:"type"`
		MessageID string          `json:"response_message_id,omitempty"`
		Loading   bool            `json:"response_message_loading"`
		Ephemeral bool            `json:"response_message_ephemeral"`
	} `json:"interaction"`
	Resource struct {
		Type    CallbackType `json:"type"`
		Message *wireMessage `json:"message,omitempty"`
	} `json:"resource"`
}

func (s *Server) postCallback(req *call) (json.RawMessage, *refusal) {
	in := req.interaction
	switch {
	case in == nil || in.ID != req.http.PathValue("interaction_id"):
		return nil, refuse(CodeUnknownInteraction)
	case in.answer != nil:
		return nil, in.excuse(refuse(CodeAlreadyAnswered))
	case in.missed || time.Since(in.At) >= answerDeadline:
		s.miss(in)
		no := refuse(CodeUnknownInteraction)
		no.blame = "" // miss has recorded it
		return nil, no
	}
	callback, no := decode[wireCallback](req.Body)
	if no != nil {
		return nil, no
	}
	if !in.kind.accepts(callback.Type) {
		return nil, invalid("type", "BASE_TYPE_CHOICES", "This interaction cannot be answered with this type.")
	}
	if callback.Data == nil {
		callback.Data = json.RawMessage("{}")
	}
	answer := Answer{Type: callback.Type, After: time.Since(in.At)}
	if callback.Type == Suggestions {
		answer.Choices, no = suggestions(callback.Data)
	} else {
		answer.Message, no = s.answerWithMessage(req, callback)
	}
	if no != nil {
		return nil, no
	}
	in.answer, in.originalID = &answer, answer.Message.ID
	in.deadline.Stop()
	close(in.settled)
	if req.http.URL.Query().Get("with_response") != "true" {
		return nil, nil
	}
	return encode(s.wireCallbackResult(in)), nil
}

func (t interactionType) accepts(callback CallbackType) bool {
	switch callback {
	case Reply, DeferredReply:
		return t != autocompleteInteraction
	case DeferredUpdate, Update:
		return t == componentInteraction
	default:
		return callback == Suggestions && t == autocompleteInteraction
	}
}

func suggestions(data json.RawMessage) ([]Choice, *refusal) {
	sent, no := decode[struct{ Choices []Choice }](data)
	f := form{no}
	f.require("data.choices", sent.Choices != nil)
	f.choices("data.choices", sent.Choices)
	return sent.Choices, f.refusal
}

// answerWithMessage carries out a callback and returns the message that becomes @original.
func (s *Server) answerWithMessage(req *call, callback wireCallback) (Message, *refusal) {
	in := req.interaction
	d, no := req.draft(callback.Data)
	if no != nil {
		return Message{}, no
	}
	m, exists := s.messages[in.clickedID]
	switch {
	case s.channels[in.place.ID] == nil:
		no = refuse(CodeUnknownChannel)
	case callback.Type == Reply:
		m, no = s.send(req, in.place, in.blankMessage(d), d)
	case callback.Type == DeferredReply:
		thinking := in.blankMessage(d)
		thinking.Loading = true
		m = s.addMessage(in.place, thinking)
	case callback.Type == DeferredUpdate && !exists:
		m = &Message{ID: in.clickedID}
	case callback.Type == Update && !exists:
		no = refuse(CodeUnknownMessage)
	case callback.Type == Update:
		no = s.edit(req, m, d)
	}
	if no != nil {
		return Message{}, no
	}
	if clicked := s.messages[in.clickedID]; clicked != nil && in.pick != (pick{}) && callback.Type != Update {
		clicked.keepPick(in.pick)
	}
	if m.ID != in.clickedID {
		in.produced = append(in.produced, m.ID)
	}
	return *m, nil
}

func (s *Server) wireCallbackResult(in *Interaction) wireCallbackResult {
	var result wireCallbackResult
	m := &in.answer.Message
	result.Interaction.ID, result.Interaction.Type = in.ID, in.kind
	result.Interaction.MessageID = m.ID
	result.Interaction.Loading, result.Interaction.Ephemeral = m.Loading, m.PrivateTo != ""
	result.Resource.Type = in.answer.Type
	if in.answer.Type == Reply || in.answer.Type == Update {
		result.Resource.Message = s.wireMessage(m)
	}
	return result
}

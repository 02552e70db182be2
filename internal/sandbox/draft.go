package sandbox

import (
	"encoding/json"
	"slices"
	"strings"
	"time"
)

const (
	flagEphemeral = 1 << 6
	flagLoading   = 1 << 7
)

// patch tells an absent field, which an edit leaves alone, from a null or
// empty one, which clears it.
type patch[T any] struct {
	present bool
	value   T
}

func (p *patch[T]) UnmarshalJSON(data []byte) error {
	p.present = true
	return json.Unmarshal(data, &p.value)
}

// looseString is a field that Discord takes as a string or as a number.
type looseString string

func (l *looseString) UnmarshalJSON(data []byte) error {
	var number json.Number
	if json.Unmarshal(data, &number) == nil {
		*l = looseString(number)
		return nil
	}
	return json.Unmarshal(data, (*string)(l))
}

// draft is a message or an edit as the bot sends it.
type draft struct {
	Content         patch[string]          `json:"content"`
	Embeds          patch[[]Embed]         `json:"embeds"`
	Components      patch[[]wireRow]       `json:"components"`
	Attachments     patch[[]attachmentRef] `json:"attachments"`
	AllowedMentions *allowedMentions       `json:"allowed_mentions"`
	Flags           int                    `json:"flags"`
	Nonce           looseString            `json:"nonce"`
	EnforceNonce    bool                   `json:"enforce_nonce"`

	uploads []Attachment // each ID is the n of files[n]
}

// attachmentRef names an attachment to keep, or describes an upload.
type attachmentRef struct {
	ID          looseString `json:"id"`
	Filename    string      `json:"filename"`
	Description string      `json:"description"`
}

// compose returns m with the draft applied, if Discord would accept the result.
func (s *Server) compose(req *call, m Message, d draft) (Message, *refusal) {
	if d.Content.present {
		m.Content = s.withoutLostEmojis(strings.TrimSpace(d.Content.value))
		m.Mentioned = d.AllowedMentions.filter(m.Content, req.isInteractionRoute())
	}
	if d.Embeds.present {
		m.Embeds = d.Embeds.value
	}
	f := form{s.checkButtonEmojis(d.Components.value)}
	if d.Components.present {
		m.Rows = f.rows(d.Components.value)
	}
	m.Attachments = s.attachments(&f, m.Attachments, d)
	f.length("content", d.Content.value, 0, 2000)
	f.embeds(d.Embeds.value)
	f.allowedMentions(d.AllowedMentions)
	f.length("nonce", string(d.Nonce), 0, 25)
	if f.refusal != nil {
		return m, f.refusal
	}
	if m.Content == "" && len(m.Embeds)+len(m.Rows)+len(m.Attachments) == 0 {
		return m, refuse(CodeEmptyMessage)
	}
	if no := s.moderate(m); no != nil {
		return m, no
	}
	if flaw := drawingFlaw(m); flaw != "" {
		s.blame(Undrawable, req.name()+": "+flaw)
	}
	return m, nil
}

func (s *Server) attachments(f *form, old []Attachment, d draft) []Attachment {
	uploads := slices.Clone(d.uploads)
	var kept []Attachment
	if !d.Attachments.present {
		kept = slices.Clone(old)
	}
	for i, ref := range d.Attachments.value {
		named := func(a Attachment) bool { return a.ID == string(ref.ID) }
		if n := slices.IndexFunc(old, named); n >= 0 {
			kept = append(kept, old[n])
		} else if n := slices.IndexFunc(uploads, named); n >= 0 {
			uploads[n].Description = ref.Description
			if ref.Filename != "" {
				uploads[n].Filename = ref.Filename
			}
		} else {
			f.fail(at("attachments", i), "ATTACHMENT_NOT_FOUND", "Attachment data not found")
		}
	}
	for _, upload := range uploads {
		upload.ID = s.newID()
		kept = append(kept, upload)
	}
	f.count("attachments", len(kept), 0, 10)
	return kept
}

// send creates a message from the bot; blank carries what the route decides.
func (s *Server) send(req *call, c *channel, blank Message, d draft) (*Message, *refusal) {
	if c.locked {
		return nil, refuse(CodeThreadLocked)
	}
	m, no := s.compose(req, blank, d)
	if no != nil {
		return nil, no
	}
	m.AuthorID = s.bot.ID
	for _, id := range m.Mentioned {
		if m.VisibleTo(Member{ID: id}) {
			m.Pinged = append(m.Pinged, id)
		}
	}
	return s.addMessage(c, m), nil
}

// edit changes a message wholly or not at all.
func (s *Server) edit(req *call, m *Message, d draft) *refusal {
	switch c := s.channels[m.ChannelID]; {
	case m.AuthorID != s.bot.ID:
		return refuse(CodeNotAuthor)
	case c.locked:
		return refuse(CodeThreadLocked)
	case c.archived:
		return refuse(CodeThreadArchived)
	}
	edited, no := s.compose(req, *m, d)
	if no != nil {
		return no
	}
	if !edited.Loading { // filling a deferred reply does not mark it as edited
		edited.Edits++
		edited.EditedAt = time.Now()
	}
	edited.Loading, edited.picked = false, nil
	*m = edited
	s.publish(Change{Message: edited})
	return nil
}

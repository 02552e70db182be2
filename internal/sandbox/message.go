package sandbox

import (
	"slices"
	"strings"
	"time"
)

// Message is a snapshot: later edits do not change it. Its slices are shared
// with other snapshots, so do not write to them.
type Message struct {
	ID          string
	ChannelID   string
	AuthorID    string
	Content     string
	Embeds      []Embed
	Rows        [][]Component
	Attachments []Attachment
	PrivateTo   string // the ID of the only member who sees it, if any
	Loading     bool   // a deferred reply that still shows "thinking"
	Thread      string // the name of the thread that was started from it, which has its ID

	InvokedBy string // the ID of the member whose interaction it answers, if any
	Command   string // what they ran, if that was a command

	// Pinged holds who was notified when the message was sent: member IDs,
	// "&" and a role's ID, "@everyone" or "@here". An edit notifies nobody,
	// but changes who is highlighted, which Mentioned holds.
	Pinged    []string
	Mentioned []string

	Edits    int
	SentAt   time.Time
	EditedAt time.Time

	origin *wireOrigin
	nonce  looseString
	shared Shared
	picked []pick // since the last edit
}

// Embed is a rich box in a message.
type Embed struct {
	Title       string       `json:"title,omitempty"`
	Description string       `json:"description,omitempty"`
	URL         string       `json:"url,omitempty"`
	Timestamp   string       `json:"timestamp,omitempty"`
	Color       int          `json:"color,omitempty"`
	Author      EmbedAuthor  `json:"author,omitzero"`
	Footer      EmbedFooter  `json:"footer,omitzero"`
	Image       EmbedImage   `json:"image,omitzero"`
	Thumbnail   EmbedImage   `json:"thumbnail,omitzero"`
	Fields      []EmbedField `json:"fields,omitempty"`
}

// EmbedAuthor is the line above an embed's title.
type EmbedAuthor struct {
	Name string `json:"name"`
}

// EmbedFooter is the line at the bottom of an embed.
type EmbedFooter struct {
	Text string `json:"text"`
}

// EmbedImage is a picture, whose URL may be attachment://filename.
type EmbedImage struct {
	URL string `json:"url"`
}

// EmbedField is a titled paragraph in an embed.
type EmbedField struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Inline bool   `json:"inline"`
}

// ComponentType tells buttons from menus.
type ComponentType int

// The components that may stand in a row.
const (
	Button     ComponentType = 2
	SelectMenu ComponentType = 3

	actionRow ComponentType = 1
)

// Component is a button or a menu.
type Component struct {
	Type        ComponentType `json:"type"`
	CustomID    string        `json:"custom_id,omitempty"`
	Label       string        `json:"label,omitempty"`
	Emoji       *Emoji        `json:"emoji,omitempty"`
	Style       int           `json:"style,omitempty"`
	URL         string        `json:"url,omitempty"`
	Disabled    bool          `json:"disabled,omitempty"`
	Placeholder string        `json:"placeholder,omitempty"`
	Options     []MenuOption  `json:"options,omitempty"`
	MinValues   *int          `json:"min_values,omitempty"`
	MaxValues   *int          `json:"max_values,omitempty"`
	Content     string        `json:"content,omitempty"` // of a paragraph in a Shared message
}

// valueRange returns how many options of a menu may be picked.
func (c Component) valueRange() (least, most int) {
	least, most = 1, 1
	if c.MinValues != nil {
		least = *c.MinValues
	}
	if c.MaxValues != nil {
		most = *c.MaxValues
	}
	return least, most
}

// Emoji decorates a button or a menu option.
type Emoji struct {
	ID   string `json:"id,omitempty"`
	Name string `json:"name,omitempty"`
}

// MenuOption is one line of a select menu.
type MenuOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Emoji       *Emoji `json:"emoji,omitempty"`
	Default     bool   `json:"default,omitempty"`
}

// Attachment is an uploaded file.
type Attachment struct {
	ID          string
	Filename    string
	Description string
	ContentType string
	Data        []byte
}

// Text returns the content and the words of the embeds, a part to a line.
func (m Message) Text() string { return strings.Join(m.textParts(), "\n") }

func (m Message) textParts() []string {
	parts := []string{m.Content}
	for _, e := range m.Embeds {
		parts = append(parts, e.Author.Name, e.Title, e.Description)
		for _, field := range e.Fields {
			parts = append(parts, field.Name, field.Value)
		}
		parts = append(parts, e.Footer.Text)
	}
	return slices.DeleteFunc(parts, func(part string) bool { return part == "" })
}

// Component finds the button or menu that has a custom ID.
func (m Message) Component(customID string) (Component, bool) {
	for _, row := range m.Rows {
		for _, c := range row {
			if c.CustomID == customID && c.URL == "" {
				return c, true
			}
		}
	}
	return Component{}, false
}

// VisibleTo is false for a private message to someone else.
func (m Message) VisibleTo(viewer Member) bool { return m.PrivateTo == "" || m.PrivateTo == viewer.ID }

// Message returns a message as it is now, unless it was deleted.
func (s *Server) Message(id string) (Message, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if m, ok := s.messages[id]; ok {
		return *m, true
	}
	return Message{}, false
}

// Messages returns what viewer sees in a channel, oldest first.
func (s *Server) Messages(place Channel, viewer Member) []Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	var seen []Message
	if c, ok := s.channels[place.ID]; ok {
		for _, m := range c.history {
			if s.messages[m.ID] != nil && m.VisibleTo(viewer) {
				seen = append(seen, *m)
			}
		}
	}
	return seen
}

// DeleteMessage removes a message, as a moderator would.
func (s *Server) DeleteMessage(id string) {
	s.mu.Lock()
	defer s.unlockAndWake()
	s.removeMessage(id)
}

func (s *Server) addMessage(c *channel, m Message) *Message {
	m.ID, m.ChannelID, m.SentAt = s.newID(), c.ID, time.Now()
	if len(c.history) >= s.config.History {
		s.removeMessage(c.history[0].ID)
	}
	c.history = keepLast(c.history, &m, s.config.History)
	c.archived = false
	s.messages[m.ID] = &m
	s.publish(Change{Message: m})
	return &m
}

func (s *Server) removeMessage(id string) {
	if m, ok := s.messages[id]; ok {
		delete(s.messages, id)
		s.publish(Change{Message: *m, Deleted: true})
	}
}

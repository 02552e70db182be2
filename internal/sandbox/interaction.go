package sandbox

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

const (
	answerDeadline = 3 * time.Second
	tokenLifetime  = 15 * time.Minute
)

// What a member may be told instead of getting an answer.
var (
	ErrNoAnswer = errors.New("the application did not respond")
	ErrOffline  = errors.New("the bot has no gateway session")
	ErrRefused  = errors.New("refused on Discord's side")
)

// CallbackType is the kind of an interaction's first answer.
type CallbackType int

// The callback types, with Discord's numbers.
const (
	Reply          CallbackType = 4
	DeferredReply  CallbackType = 5
	DeferredUpdate CallbackType = 6
	Update         CallbackType = 7
	Suggestions    CallbackType = 8
)

type interactionType int

const (
	commandInteraction      interactionType = 2
	componentInteraction    interactionType = 3
	autocompleteInteraction interactionType = 4
)

// Answer is an interaction's first answer.
type Answer struct {
	Type    CallbackType
	Message Message // the reply or the clicked message, as the answer left it
	Choices []Choice
	After   time.Duration
}

// Interaction is one thing a member did.
type Interaction struct {
	ID    string
	Token string
	At    time.Time

	server    *Server
	kind      interactionType
	label     string
	member    Member
	place     *channel
	clickedID string
	pick      pick // zero unless a menu was used
	payload   json.RawMessage
	settled   chan struct{} // closed on the first answer or at the deadline
	deadline  *time.Timer

	// The server's lock guards the rest.
	answer     *Answer
	missed     bool
	refused    *refusal // why the latest callback failed
	excused    bool     // an injected fault or a redelivery interfered
	originalID string
	produced   []string
	followUps  int
	requests   window
}

// Wait returns the first answer, or ErrNoAnswer if none came within 3 seconds.
func (in *Interaction) Wait(ctx context.Context) (Answer, error) {
	select {
	case <-in.settled:
	case <-in.server.lifetime.Done():
	case <-ctx.Done():
	}
	in.server.mu.Lock()
	defer in.server.mu.Unlock()
	switch {
	case in.answer != nil:
		return *in.answer, nil
	case in.missed && in.refused != nil:
		return Answer{}, fmt.Errorf("%w to %s: %s", ErrNoAnswer, in.label, in.refused)
	case in.missed:
		return Answer{}, fmt.Errorf("%w to %s", ErrNoAnswer, in.label)
	case ctx.Err() != nil:
		return Answer{}, ctx.Err()
	}
	return Answer{}, ErrClosed
}

// Payload is the JSON that the bot was sent.
func (in *Interaction) Payload() json.RawMessage { return in.payload }

// Messages returns the reply and follow-ups that still exist, as they are now.
// A clicked message is not among them.
func (in *Interaction) Messages() []Message {
	in.server.mu.Lock()
	defer in.server.mu.Unlock()
	var messages []Message
	for _, id := range in.produced {
		if m, ok := in.server.messages[id]; ok {
			messages = append(messages, *m)
		}
	}
	return messages
}

// Redeliver dispatches an interaction again. A second answer to it is refused,
// but is no violation.
func (s *Server) Redeliver(in *Interaction) error {
	s.mu.Lock()
	defer s.unlockAndWake()
	if s.isClosed() {
		return ErrClosed
	}
	if !s.reachesBot(in) {
		return ErrOffline
	}
	in.excused = true
	s.deliver(in)
	return nil
}

// begin sends an interaction to the bot and starts its clock.
func (s *Server) begin(in *Interaction, data wireInteractionData) (*Interaction, error) {
	if s.isClosed() {
		return nil, ErrClosed
	}
	if !s.reachesBot(in) {
		return nil, ErrOffline
	}
	for len(s.byAge) > 0 && time.Since(s.byAge[0].At) >= tokenLifetime {
		delete(s.interactions, s.byAge[0].Token)
		s.byAge[0] = nil
		s.byAge = s.byAge[1:]
	}
	in.ID, in.Token, in.At = s.newID(), "aW50ZXJhY3Rpb246"+rand.Text(), time.Now()
	in.server, in.settled = s, make(chan struct{})
	in.payload = encode(s.wireInteraction(in, data))
	in.deadline = time.AfterFunc(answerDeadline, func() {
		s.mu.Lock()
		defer s.unlockAndWake()
		s.miss(in)
	})
	if in.kind != autocompleteInteraction {
		in.place.archived = false
	}
	s.interactions[in.Token] = in
	s.byAge = append(s.byAge, in)
	in.excused = !s.deliver(in)
	return in, nil
}

func (s *Server) miss(in *Interaction) {
	if in.answer != nil || in.missed {
		return
	}
	in.missed = true
	close(in.settled)
	if !in.excused && in.refused == nil {
		s.blame(LateAnswer, "no answer to "+in.label+" within 3 s")
	}
}

func (in *Interaction) excuse(no *refusal) *refusal {
	if in.excused {
		no.blame = ""
	}
	return no
}

func (in *Interaction) blankMessage(d draft) Message {
	m := Message{AuthorID: in.server.bot.ID, InvokedBy: in.member.ID, origin: &wireOrigin{
		ID: in.ID, Type: in.kind, User: in.member.wireUser(), Owners: in.owners(),
	}}
	if in.kind == commandInteraction {
		m.Command = in.label
	}
	forced := in.place.UserInstalled && in.place.Kind != DM && !in.member.Permissions.has(UseExternalApps)
	if forced || d.Flags&flagEphemeral != 0 {
		m.PrivateTo = in.member.ID
	}
	return m
}

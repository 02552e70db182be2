package sandbox

// Poll is a question that a member has put.
type Poll struct {
	Question string
	Answers  []string
}

// Shared is what a message by someone other than the bot may hold.
type Shared struct {
	Content string
	Embeds  []Embed
	Poll    Poll
	// Paragraphs are text components in a container, as other apps send them.
	Paragraphs []string
	// Forwarded is the message that this one passes on.
	Forwarded *Shared
}

// Share has a member post more than plain text.
func (s *Server) Share(member Member, place Channel, shared Shared) (Message, error) {
	s.mu.Lock()
	defer s.unlockAndWake()
	c, err := s.openChannel(place.ID)
	if err != nil {
		return Message{}, err
	}
	return *s.addMessage(c, Message{AuthorID: member.ID, Content: shared.Content, Embeds: shared.Embeds, shared: shared}), nil
}

type wireSnapshot struct {
	Message struct {
		Content    string    `json:"content"`
		Embeds     []Embed   `json:"embeds"`
		Components []wireRow `json:"components"`
	} `json:"message"`
}

func (s Shared) wireSnapshots() []wireSnapshot {
	if s.Forwarded == nil {
		return nil
	}
	var snapshot wireSnapshot
	snapshot.Message.Content = s.Forwarded.Content
	snapshot.Message.Embeds = append([]Embed{}, s.Forwarded.Embeds...)
	snapshot.Message.Components = s.Forwarded.wireComponents()
	return []wireSnapshot{snapshot}
}

func (s Shared) wireComponents() []wireRow {
	const textDisplay, container = 10, 17
	if s.Paragraphs == nil {
		return []wireRow{}
	}
	box := wireRow{Type: container}
	for _, paragraph := range s.Paragraphs {
		box.Components = append(box.Components, Component{Type: textDisplay, Content: paragraph})
	}
	return []wireRow{box}
}

type wirePoll struct {
	Question wirePollText     `json:"question"`
	Answers  []wirePollAnswer `json:"answers"`
}

type wirePollAnswer struct {
	ID    int          `json:"answer_id"`
	Media wirePollText `json:"poll_media"`
}

type wirePollText struct {
	Text string `json:"text"`
}

func (p Poll) wire() wirePoll {
	w := wirePoll{Question: wirePollText{p.Question}}
	for i, answer := range p.Answers {
		w.Answers = append(w.Answers, wirePollAnswer{i + 1, wirePollText{answer}})
	}
	return w
}

package discord

import (
	"slices"
	"strings"
)

// seenMessage is every part of someone's message in which a member can read text.
type seenMessage struct {
	Content    string          `json:"content"`
	Embeds     []seenEmbed     `json:"embeds"`
	Components []seenComponent `json:"components"`
	Poll       struct {
		Question pollText `json:"question"`
		Answers  []struct {
			Media pollText `json:"poll_media"`
		} `json:"answers"`
	} `json:"poll"`
	Forwarded []struct {
		Message seenMessage `json:"message"`
	} `json:"message_snapshots"`
}

type pollText struct {
	Text string `json:"text"`
}

// text joins the parts from top to bottom, one to a line.
func (m seenMessage) text() string {
	parts := []string{m.Content, m.Poll.Question.Text}
	for _, answer := range m.Poll.Answers {
		parts = append(parts, answer.Media.Text)
	}
	parts = append(parts, texts(m.Embeds)...)
	parts = append(parts, texts(m.Components)...)
	for _, forwarded := range m.Forwarded {
		parts = append(parts, forwarded.Message.text())
	}
	return lines(parts)
}

type seenEmbed struct {
	Author struct {
		Name string `json:"name"`
	} `json:"author"`
	Title       string `json:"title"`
	Description string `json:"description"`
	Fields      []struct {
		Name  string `json:"name"`
		Value string `json:"value"`
	} `json:"fields"`
	Footer struct {
		Text string `json:"text"`
	} `json:"footer"`
}

func (e seenEmbed) text() string {
	parts := []string{e.Author.Name, e.Title, e.Description}
	for _, field := range e.Fields {
		parts = append(parts, field.Name, field.Value)
	}
	return lines(append(parts, e.Footer.Text))
}

// seenComponent is a paragraph, or a box of other components. The labels of buttons are left out.
type seenComponent struct {
	Content string          `json:"content"`
	Inside  []seenComponent `json:"components"`
}

func (c seenComponent) text() string {
	return lines(append([]string{c.Content}, texts(c.Inside)...))
}

func texts[T interface{ text() string }](parts []T) (all []string) {
	for _, part := range parts {
		all = append(all, part.text())
	}
	return all
}

func lines(parts []string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
}

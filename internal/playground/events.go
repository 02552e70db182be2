package playground

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
)

// backlog is how far a page may fall behind before it is made to reconnect.
const backlog = 1024

// message is a message as the page gets it.
type message struct {
	ID          string                `json:"id"`
	ChannelID   string                `json:"channelId"`
	AuthorID    string                `json:"authorId"`
	Content     string                `json:"content"`
	Rows        [][]sandbox.Component `json:"rows"`
	Attachments []attachment          `json:"attachments"`
	Private     bool                  `json:"private"`
	Loading     bool                  `json:"loading"`
	Edited      bool                  `json:"edited"`
	SentAt      time.Time             `json:"sentAt"`
	InvokedBy   string                `json:"invokedBy"`
	Command     string                `json:"command"`
}

type attachment struct {
	Filename    string `json:"filename"`
	Description string `json:"description"`
	ContentType string `json:"contentType"`
	Size        int    `json:"size"`
	URL         string `json:"url"`
}

func messageFor(viewer sandbox.Member, m sandbox.Message) message {
	shown := message{
		ID: m.ID, ChannelID: m.ChannelID, AuthorID: m.AuthorID, Content: m.Content, Rows: m.Rows,
		Private: m.PrivateTo != "", Loading: m.Loading, Edited: m.Edits > 0, SentAt: m.SentAt,
		InvokedBy: m.InvokedBy, Command: strings.TrimPrefix(m.Command, "/"),
	}
	for _, file := range m.Attachments {
		url := fmt.Sprintf("/files/%s/%s?member=%s", m.ID, file.ID, viewer.ID)
		shown.Attachments = append(shown.Attachments, attachment{file.Filename, file.Description, file.ContentType, len(file.Data), url})
	}
	return shown
}

// serveEvents streams all that a member may see, and then each change to it.
func (c *chat) serveEvents(w http.ResponseWriter, r *http.Request, member sandbox.Member) {
	changes, unsubscribe := c.discord.Subscribe(backlog)
	defer unsubscribe()

	snapshot := struct {
		Messages  []message `json:"messages"`
		LatencyMs int64     `json:"latencyMs"`
	}{Messages: []message{}, LatencyMs: c.latencyMs()}
	for _, channel := range c.channels {
		for _, m := range c.discord.Messages(channel, member) {
			snapshot.Messages = append(snapshot.Messages, messageFor(member, m))
		}
	}
	w.Header().Set("Content-Type", "text/event-stream")
	for err := sendEvent(w, "snapshot", snapshot); err == nil; {
		select {
		case <-r.Context().Done():
			return
		case change, open := <-changes:
			switch {
			case !open:
				return
			case !change.Message.VisibleTo(member):
			case change.Deleted:
				err = sendEvent(w, "deleted", message{ID: change.Message.ID})
			default:
				err = sendEvent(w, "message", messageFor(member, change.Message))
			}
		}
	}
}

func sendEvent[T any](w http.ResponseWriter, name string, value T) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintf(w, "event: %s\ndata: %s\n\n", name, data); err != nil {
		return err
	}
	return http.NewResponseController(w).Flush()
}

package playground

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gorilla/websocket"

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
	MentionsYou bool                  `json:"mentionsYou"`
	Loading     bool                  `json:"loading"`
	Edited      bool                  `json:"edited"`
	SentAt      time.Time             `json:"sentAt"`
	InvokedBy   string                `json:"invokedBy"`
	Command     string                `json:"command"`
	Thread      string                `json:"thread"`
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
		MentionsYou: slices.Contains(m.Mentioned, viewer.ID), Thread: m.Thread,
	}
	for _, file := range m.Attachments {
		url := fmt.Sprintf("/files/%s/%s?member=%s", m.ID, file.ID, viewer.ID)
		shown.Attachments = append(shown.Attachments, attachment{file.Filename, file.Description, file.ContentType, len(file.Data), url})
	}
	return shown
}

// event is one piece of news for a page.
type event[T any] struct {
	Name string `json:"name"`
	Data T      `json:"data"`
}

// snapshot is all that a member may see.
type snapshot struct {
	Messages  []message `json:"messages"`
	LatencyMs int64     `json:"latencyMs"`
}

func (c *chat) snapshotFor(member sandbox.Member) snapshot {
	all := snapshot{Messages: []message{}, LatencyMs: c.latencyMs()}
	for _, channel := range c.places() {
		for _, m := range c.discord.Messages(channel, member) {
			all.Messages = append(all.Messages, messageFor(member, m))
		}
	}
	return all
}

// serveEvents sends a snapshot, and then each change to it. It takes a WebSocket
// because a browser's tabs share six HTTP connections, which streams would use up.
func (c *chat) serveEvents(w http.ResponseWriter, r *http.Request, member sandbox.Member) {
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered.
	}
	defer socket.Close()
	changes, unsubscribe := c.discord.Subscribe(backlog)
	defer unsubscribe()
	go func() {
		// The page sends nothing, so this returns when it has gone.
		_, _, _ = socket.NextReader()
		unsubscribe()
	}()

	if socket.WriteJSON(event[snapshot]{"snapshot", c.snapshotFor(member)}) != nil {
		return
	}
	known := firstMembers
	for change := range changes {
		// Another tab may have added members, whom this message could name.
		if roster := c.roster(); len(roster) > known {
			known = len(roster)
			if socket.WriteJSON(event[[]named]{"members", roster}) != nil {
				return
			}
		}
		news := event[message]{"message", messageFor(member, change.Message)}
		if change.Deleted {
			news = event[message]{"deleted", message{ID: change.Message.ID}}
		}
		if change.Message.VisibleTo(member) && socket.WriteJSON(news) != nil {
			return
		}
	}
}

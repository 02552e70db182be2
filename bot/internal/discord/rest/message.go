package rest

import (
	"bytes"
	"encoding/json"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"
)

// A Message is all that a message shows. An edit or an update replaces the
// whole of the old one: content, components and attachments.
type Message struct {
	Content    string
	Components []Row
	Files      []File
	Ping       []string // ids of the users who may be notified; nobody else is
	Private    bool     // only for a new message: an edit cannot change it
	// InUnicode is set if Content has the application's emoji, and gives it without them.
	InUnicode func() string
}

// A File is an attachment. Its Description is read out by screen readers.
type File struct {
	Name, ContentType, Description string
	Data                           []byte
}

// UploadTime is how long the message's files would take on a slow line.
func (m Message) UploadTime() time.Duration {
	size := 0
	for _, file := range m.Files {
		size += len(file.Data)
	}
	return uploadTime(size)
}

func uploadTime(size int) time.Duration {
	const slowLine = 64_000 // bytes a second: 1 Mbit/s, half of it in other use
	return time.Duration(size) * time.Second / slowLine
}

// messageJSON replaces discordgo's types, which send null for an unset
// slice. Only an empty list clears the old components or attachments.
type messageJSON struct {
	Content         string                 `json:"content"`
	Components      []rowJSON              `json:"components"`
	Attachments     []attachmentJSON       `json:"attachments"`
	AllowedMentions mentionsJSON           `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags `json:"flags,omitempty"`
}

type attachmentJSON struct {
	ID          int    `json:"id,string"` // the file's place in the upload
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type mentionsJSON struct {
	Parse [0]string `json:"parse"`
	Users []string  `json:"users,omitempty"`
}

func (m Message) asEdit() messageJSON {
	attachments := make([]attachmentJSON, len(m.Files))
	for i, file := range m.Files {
		attachments[i] = attachmentJSON{ID: i, Filename: file.Name, Description: file.Description}
	}
	rows := make([]rowJSON, len(m.Components))
	for i, row := range m.Components {
		rows[i] = row.asJSON()
	}
	return messageJSON{
		Content:     m.Content,
		Components:  rows,
		Attachments: attachments,
		// Discord refuses an id that is listed twice.
		AllowedMentions: mentionsJSON{Users: slices.Compact(slices.Sorted(slices.Values(m.Ping)))},
	}
}

func (m Message) asNew() messageJSON {
	message := m.asEdit()
	message.Flags = flags(m.Private)
	return message
}

func flags(private bool) discordgo.MessageFlags {
	if private {
		return discordgo.MessageFlagsEphemeral
	}
	return 0
}

func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

// A body is encoded once, however many attempts it takes to send.
type body struct {
	contentType string
	data        []byte
	err         error
	// inUnicode is set for a message that has the application's emoji.
	inUnicode func() body
}

func encode[T any](payload T, files ...File) body {
	if len(files) == 0 {
		data, err := json.Marshal(payload)
		return body{contentType: "application/json", data: data, err: err}
	}
	uploads := make([]*discordgo.File, len(files))
	for i, file := range files {
		uploads[i] = &discordgo.File{Name: file.Name, ContentType: file.ContentType, Reader: bytes.NewReader(file.Data)}
	}
	contentType, data, err := discordgo.MultipartBodyWithJSON(payload, uploads)
	return body{contentType: contentType, data: data, err: err}
}

package sandbox

import (
	"encoding/json"
	"slices"
	"unicode/utf8"
)

// CreatePublicThreads is not among the usual permissions.
const CreatePublicThreads Permissions = 1 << 35

const startThreadRoute = "/channels/{channel_id}/messages/{message_id}/threads"

// IsThreadStart is true of a request to start a thread.
func (r Request) IsThreadStart() bool { return r.Route == startThreadRoute }

// LimitThreads caps the active threads of each guild. With 0 there is no cap.
func (s *Server) LimitThreads(active int) { s.change(func() { s.conditions.mostThreads = active }) }

// Threads lists a channel's threads, oldest first.
func (s *Server) Threads(parent Channel) (threads []Channel) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, c := range s.guilds[parent.Guild] {
		if c.Parent == parent.ID && s.channels[c.ID] != nil {
			threads = append(threads, c.Channel)
		}
	}
	return threads
}

// startThread makes a public thread, which has its message's id and its channel's permissions.
func (s *Server) startThread(req *call) (json.RawMessage, *refusal) {
	parent, no := s.reachChannel(req)
	if no != nil {
		return nil, no
	}
	wanted, no := decode[struct {
		Name    string `json:"name"`
		Minutes int    `json:"auto_archive_duration"`
	}](req.Body)
	m, found := s.messages[req.MessageID]
	switch length := utf8.RuneCountInString(wanted.Name); {
	case no != nil:
		return nil, no
	case length < 1 || length > 100:
		return nil, invalid("name", "BASE_TYPE_BAD_LENGTH", "Must be between 1 and 100 in length.")
	case !slices.Contains([]int{0, 60, 1440, 4320, 10080}, wanted.Minutes):
		return nil, invalid("auto_archive_duration", "BASE_TYPE_CHOICES", "Must be 60, 1440, 4320 or 10080.")
	case parent.Kind != Text:
		return nil, refuse(CodeWrongChannelType)
	case !parent.AppPermissions.has(CreatePublicThreads):
		return nil, refuse(CodeMissingPermissions)
	case !found || m.ChannelID != parent.ID || m.PrivateTo != "":
		return nil, refuse(CodeUnknownMessage)
	case m.Thread != "":
		return nil, refuse(CodeThreadExists)
	case s.atThreadCap(parent.Guild):
		return nil, refuse(CodeTooManyThreads)
	}
	thread := &channel{Channel: Channel{ID: m.ID, ChannelOptions: ChannelOptions{
		Kind: Thread, Name: wanted.Name, Guild: parent.Guild, Parent: parent.ID, AppPermissions: parent.AppPermissions,
	}}}
	s.channels[thread.ID], s.guilds[thread.Guild] = thread, append(s.guilds[thread.Guild], thread)
	m.Thread = wanted.Name
	s.publish(Change{Message: *m})
	return encode(thread.wire()), nil
}

func (s *Server) atThreadCap(guild string) bool {
	active := 0
	for _, c := range s.guilds[guild] {
		if c.isThread() && !c.archived && s.channels[c.ID] != nil {
			active++
		}
	}
	return s.conditions.mostThreads > 0 && active >= s.conditions.mostThreads
}

package present

import (
	"slices"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/phrase"
)

// MentionsThatFit leaves a message room for a few sentences.
const MentionsThatFit = 70

// pingAll says something to some members, in as many messages as their mentions need.
func pingAll(reader words.Reader, text phrase.Phrase, members []ids.Member) (pings []rest.Message) {
	for some := range slices.Chunk(members, MentionsThatFit) {
		ping := reader.Message(words.Lines(text, phrase.Join(" ", words.Each(some, words.Mention)...)))
		ping.Ping = Pinged(some...)
		pings = append(pings, ping)
	}
	return pings
}

// Called lists who is to be pinged when a match is first posted.
func Called(m *match.Match) []string {
	if m.Arranged() && m.Phase == match.Playing {
		return Pinged(m.Members()...)
	}
	if m.Phase != match.Lobby {
		return nil
	}
	kept := m.Invited()
	return Pinged(kept[:min(len(kept), MostNamed-1)]...)
}

// Pinged is a message's list of whom to notify. It leaves out erased members.
func Pinged(members ...ids.Member) (pinged []string) {
	for _, member := range members {
		if !member.Forgotten() {
			pinged = append(pinged, string(member))
		}
	}
	return pinged
}

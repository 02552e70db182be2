package present

import (
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/phrase"
)

// mostLinked leaves the standings room for their rows.
const mostLinked = 16

// Pairing is the one line that a match with a thread leaves in its channel.
func Pairing(m *match.Match) phrase.Phrase {
	return locale.Say("thread.pairing", words.Member("first", m.Member(games.First)), words.Member("second", m.Member(games.Second)))
}

// threadLinks leads to the matches in play.
func threadLinks(t *tournament.Record) phrase.Phrase {
	var threads []ids.Channel
	for _, table := range t.Pending() {
		if table.Thread != "" {
			threads = append(threads, table.Thread)
		}
	}
	if more := len(threads) - mostLinked; more > 0 {
		return words.Small(locale.Say("thread.links-and-more", phrase.With("threads", words.Channels(threads[:mostLinked]...)), phrase.Number("count", more)))
	}
	if len(threads) == 0 {
		return phrase.Phrase{}
	}
	return words.Small(words.Channels(threads...))
}

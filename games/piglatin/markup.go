package piglatin

import (
	"bytes"
	"regexp"

	"github.com/clubcade/clubcade/games/internal/lazy"
)

// maxMarkup is the most bytes searched for a tag, a host or an e-mail address.
// It is room enough for real ones, and keeps a line of near misses linear.
const maxMarkup = 256

// Mentions by number, such as <@42> and <#7>, have no letters and need no pattern.
var (
	// <:cat:99>, <a:cat:99>, <t:1700000000:R>, <id:guide>, </vector calc:42>
	tag = lazy.Regexp(`^<(?:(?:a?:[\w~]+|/[^<>:]+):\d+|t:-?\d+(?::[a-zA-Z])?|id:[\w:-]+)>`)
	// :smile:, :+1:, and faces such as :D and ;-P
	emoji = lazy.Regexp(`^(?::[\pL\pM\d_+-]+:|[:;]-?[DPpOo](?:$|[\s.,!?)]))`)
	// @everyone, @here, @some.name
	mention = lazy.Regexp(`^@[\pL\pM\d_]+(?:\.[\pL\pM\d_]+)*`)
)

// markupLen measures the mention, emoji or escaped backtick that text starts with.
func markupLen(text []byte) int {
	switch text[0] {
	case '<':
		return matchLen(tag(), text)
	case ':', ';':
		return matchLen(emoji(), text)
	case '@':
		return matchLen(mention(), text)
	case '\\':
		if len(text) > 1 && (text[1] == '`' || text[1] == '\\') {
			return 2
		}
	}
	return 0
}

// codeSpanLen measures from the opening backticks through the next run of
// equally many. It returns 0 if there is none within maxSpan.
func codeSpanLen(text []byte) int {
	opening := backtickLen(text)
	for n := opening; ; {
		gap := bytes.IndexByte(text[n:], '`')
		if gap < 0 {
			return 0
		}
		closing := backtickLen(text[n+gap:])
		n += gap + closing
		if n > maxSpan {
			return 0
		}
		if closing == opening {
			return n
		}
	}
}

func backtickLen(text []byte) int { return len(text) - len(bytes.TrimLeft(text, "`")) }

func matchLen(pattern *regexp.Regexp, text []byte) int { return len(pattern.Find(head(text))) }

func head(text []byte) []byte { return text[:min(len(text), maxMarkup)] }

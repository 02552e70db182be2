package piglatin

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxMarkup is the most bytes that a pattern sees. It is room enough for any
// e-mail address, and keeps a line of near misses linear.
const maxMarkup = 256

// Mentions by number, such as <@42> and <#7>, have no letters and need no pattern.
var (
	// <:cat:99>, <a:cat:99>, <t:1700000000:R>, <id:guide>, </vector calc:42>
	tag = regexp.MustCompile(`^<(?:(?:a?:[\w~]+|/[^<>:]+):\d+|t:-?\d+(?::[a-zA-Z])?|id:[\w:-]+)>`)
	// :smile:, :+1:, and faces such as :D and ;-P
	emoji = regexp.MustCompile(`^(?::[\pL\pM\d_+-]+:|[:;]-?[DPpOo](?:$|[\s.,!?)]))`)
	// @everyone, @here, @some.name
	mention = regexp.MustCompile(`^@[\pL\pM\d_]+(?:\.[\pL\pM\d_]+)*`)
	email   = regexp.MustCompile(`^(?:mailto:)?[\pL\pM\d_.%+'-]+@[\pL\pM\d-]+(?:\.[\pL\pM\d-]+)+`)
	// A host with no scheme needs a path or a well-known ending, because
	// "yes.no" is more often a missing space.
	link = regexp.MustCompile(`^(?i:[a-z][a-z\d]*://|www\.[\pL\d]|` +
		`(?:[a-z\d-]+\.)+(?:[a-z]{2,}/|(?:com|org|net|edu|gov|io|gg|dev|co\.uk)\b))`)
)

// markupLen measures the mention, emoji or escaped backtick that text starts with.
func markupLen(text []byte) int {
	switch text[0] {
	case '<':
		return matchLen(tag, text)
	case ':', ';':
		return matchLen(emoji, text)
	case '@':
		return matchLen(mention, text)
	case '\\':
		if len(text) > 1 && (text[1] == '`' || text[1] == '\\') {
			return 2
		}
	}
	return 0
}

// mayBeAddress looks at what follows a word, to spare most words the patterns.
func mayBeAddress(after []byte) bool {
	return len(after) > 1 && strings.IndexByte(".:@_%+-", after[0]) >= 0 && after[1] > ' '
}

func emailLen(text []byte) int {
	if bytes.IndexByte(head(text), '@') < 0 {
		return 0
	}
	return matchLen(email, text)
}

func startsLink(text []byte) bool {
	return (bytes.IndexByte(head(text), '.') >= 0 || bytes.Contains(head(text), []byte("://"))) &&
		matchLen(link, text) > 0
}

// linkLen measures a link. A bracket that the link did not open ends it, as in
// [text](https://example.com).
func linkLen(text []byte) int {
	depth := 0
	end := bytes.IndexFunc(text, func(r rune) bool {
		switch r {
		case '(', '[':
			depth++
		case ')', ']':
			depth--
		}
		return depth < 0 || unicode.IsSpace(r) || r < utf8.RuneSelf && strings.ContainsRune("<>\"`", r)
	})
	if end < 0 {
		return len(text)
	}
	return end
}

// codeSpanLen measures from the opening backticks through the next run of
// equally many. It returns 0 if there is none within MaxSpan.
func codeSpanLen(text []byte) int {
	opening := backtickLen(text)
	for n := opening; ; {
		gap := bytes.IndexByte(text[n:], '`')
		if gap < 0 {
			return 0
		}
		closing := backtickLen(text[n+gap:])
		n += gap + closing
		if n > MaxSpan {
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

package words

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/bidi"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/phrase"
)

const (
	// mostEmoji is a little under what Discord draws in one message.
	mostEmoji = 195
	// fewestEmoji is how many a name may keep in the longest table.
	fewestEmoji = 4
)

// unlink escapes what would make a link, an invite, an emoji or an @everyone of a name.
var unlink = strings.NewReplacer(":", `\:`, ".", `\.`, "@", `\@`).Replace

// Named is a member's display name as text, or a [Mention] if their name is not known.
// The known names share the message's emoji, with room for each to be in it twice.
func Named(known names.List, member ids.Member) phrase.Phrase {
	name := known[member].Display
	if name == "" {
		return Mention(member)
	}
	text := unlink(Escape(cutAfterEmoji(name, max(fewestEmoji, mostEmoji/2/len(known)))))
	if text[0] == '-' || text[0] == '+' { // It would begin a list.
		text = `\` + text
	}
	if strings.ContainsFunc(name, runsRightToLeft) { // It would pull the numbers beside it out of order.
		text = "\u2068" + text + "\u2069"
	}
	return phrase.Markup(text)
}

// FitsTable is [Reader.Fits] for content with names in it, whose emoji must all be drawn too.
func (r Reader) FitsTable(text phrase.Phrase) bool {
	if !r.Fits(text) {
		return false
	}
	content := r.Markdown(text)
	return cutAfterEmoji(content, mostEmoji) == content
}

// cutAfterEmoji ends a text where it would have too many emoji. It takes any symbol for one.
func cutAfterEmoji(text string, most int) string {
	isSymbol := func(r rune) bool { return unicode.In(r, unicode.So, unicode.Variation_Selector) || r >= '\U0001F000' }
	for letters := uniseg.NewGraphemes(text); letters.Next(); {
		if !strings.ContainsFunc(letters.Str(), isSymbol) {
			continue
		}
		if most--; most < 0 {
			start, _ := letters.Positions()
			return text[:start] + "…"
		}
	}
	return text
}

func runsRightToLeft(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	class := properties.Class()
	return class == bidi.R || class == bidi.AL || class == bidi.AN
}

package words

import (
	"strings"

	"golang.org/x/text/unicode/bidi"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/phrase"
)

// unlink escapes what would make a link, an invite, an emoji or an @everyone of a name.
var unlink = strings.NewReplacer(":", `\:`, ".", `\.`, "@", `\@`).Replace

// Named is a member's display name as text, or a [Mention] if their name is not known.
func Named(known names.List, member ids.Member) phrase.Phrase {
	name := known[member].Display
	if name == "" {
		return Mention(member)
	}
	text := unlink(Escape(name))
	if text[0] == '-' || text[0] == '+' { // It would begin a list.
		text = `\` + text
	}
	if strings.ContainsFunc(name, runsRightToLeft) { // It would pull the numbers beside it out of order.
		text = "\u2068" + text + "\u2069"
	}
	return phrase.Markup(text)
}

func runsRightToLeft(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	class := properties.Class()
	return class == bidi.R || class == bidi.AL || class == bidi.AN
}

package typed

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// IsControl is true of the characters that no name may hold, because they
// disturb the text round them: a line break, say, or a change of direction.
func IsControl(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }

// Name evens out the differences that a reader cannot see: spacing, how accents are
// encoded, and invisible characters. A name with nothing to see comes back empty.
// Those characters that [IsControl] finds are left for the caller to refuse, unless they are spaces.
func Name(text string) string {
	last := ' '
	seen := strings.Map(func(r rune) rune {
		if isInvisible(r) && !IsControl(r) && !shapes(r, last) {
			return -1
		}
		last = r
		return r
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(seen), " "))
}

// shapes is true of an invisible character that changes how the one before is drawn,
// as in many emoji and in Persian words. Latin letters need none.
func shapes(r, before rune) bool {
	isTag := '\U000E0020' <= r && r <= '\U000E007F'
	return (isTag || unicode.In(r, unicode.Join_Control, unicode.Variation_Selector)) &&
		!unicode.In(before, unicode.White_Space, unicode.Latin)
}

// Package typed reads text as people type and paste it, so that every command,
// flag and setting takes the same digits, separators, quotes and names.
package typed

import (
	"strings"
	"unicode"
)

// Plain drops what cannot be seen, and gives digits, spaces and punctuation
// their ASCII forms. It is narrower than Unicode's NFKC, which would read 5² as 52.
func Plain(text string) string { return strings.Map(plainRune, text) }

func plainRune(r rune) rune {
	switch {
	case ' ' <= r && r <= '~':
		return r
	case unicode.IsSpace(r):
		return ' '
	case isInvisible(r):
		return -1
	case unicode.IsDigit(r):
		return plainDigit(r)
	case unicode.Is(unicode.Dash, r), r == '➖', r == 'ー':
		return '-'
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	}
	switch r {
	case '➕':
		return '+'
	case '、', '،':
		return ','
	case '؛':
		return ';'
	case '。', '٫':
		return '.'
	case '【':
		return '['
	case '】':
		return ']'
	case '⟨', '\u2329', '〈', '《', '‹':
		return '<'
	case '⟩', '\u232a', '〉', '》', '›':
		return '>'
	}
	return r
}

// plainDigit relies on Unicode keeping each script's ten digits in order, from zero.
func plainDigit(digit rune) rune {
	zero := digit
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return '0' + (digit-zero)%10 // Some sets of digits follow others with no gap.
}

func isInvisible(r rune) bool {
	const blankBraille = '\u2800'
	return r == blankBraille || unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// Unquote drops the spaces and the one pair of quotes round a value. It leaves
// quotes that pair up in another way, as in "a", "b".
func Unquote(text string) string {
	text = strings.TrimSpace(text)
	for _, pair := range [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"„", "“"}, {"«", "»"}} {
		rest, opened := strings.CutPrefix(text, pair[0])
		if inner, after, closed := strings.Cut(rest, pair[1]); opened && closed && after == "" {
			return strings.TrimSpace(inner)
		}
	}
	return text
}

package piglatin

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// vowels lists the vowels that are not another one with an accent.
const vowels = "aeiouyæœøıəɛɔ"

// appendWord appends the Pig Latin for one word.
func appendWord(out, word []byte) []byte {
	n := consonantsLen(word)
	out = append(out, word[n:]...)
	out = append(out, word[:n]...)
	return append(out, "ay"...)
}

// consonantsLen measures the group that moves. An apostrophe in it moves too,
// and so stays inside the word.
func consonantsLen(word []byte) int {
	var previous rune
	for i := 0; i < len(word); {
		r, size := utf8.DecodeRune(word[i:])
		next, _ := utf8.DecodeRune(word[i+size:])
		letter := baseLetter(r)
		switch {
		case previous == 'q' && unicode.ToLower(r) == 'u' && !isAccent(next):
		case i == 0 && letter == 'y' && startsWithVowel(word[size:]):
		case strings.ContainsRune(vowels, letter):
			return i
		}
		previous = letter
		i += size
	}
	return len(word)
}

func startsWithVowel(text []byte) bool {
	r, _ := utf8.DecodeRune(bytes.TrimLeftFunc(text, isAccent))
	return strings.ContainsRune(vowels, baseLetter(r))
}

// baseLetter returns r in lower case, without accents.
func baseLetter(r rune) rune {
	if r >= utf8.RuneSelf {
		if parts := norm.NFKD.PropertiesString(string(r)).Decomposition(); parts != nil {
			r, _ = utf8.DecodeRune(parts)
		}
	}
	return unicode.ToLower(r)
}

// wordLen measures a run of letters, digits, accents and inner apostrophes.
func wordLen(text []byte) int {
	n := 0
	for n < len(text) {
		r, size := utf8.DecodeRune(text[n:])
		if isApostrophe(r) {
			r, _ = utf8.DecodeRune(text[n+size:])
			if !startsWord(r) {
				break
			}
		}
		if !startsWord(r) && !isAccent(r) {
			break
		}
		n += size
	}
	return n
}

// isLatinWord tells a word to translate from the likes of mp3 and μm.
func isLatinWord(word []byte) bool {
	return !bytes.ContainsFunc(word, func(r rune) bool {
		return !isLatin(r) && !isAccent(r) && !isApostrophe(r)
	})
}

// startsWord admits Greek and Cyrillic, which share words with Latin letters.
// Other scripts end a word, since some put no space before an English one.
func startsWord(r rune) bool {
	return isLatin(r) || unicode.IsDigit(r) ||
		r >= utf8.RuneSelf && unicode.In(r, unicode.Greek, unicode.Cyrillic)
}

func isLatin(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
	}
	return unicode.IsLetter(r) && unicode.Is(unicode.Latin, r)
}

// isAccent reports whether r combines with the letter before it. A variation
// selector belongs to an emoji instead.
func isAccent(r rune) bool {
	return r >= utf8.RuneSelf && unicode.Is(unicode.Mn, r) && !unicode.Is(unicode.Variation_Selector, r)
}

// isApostrophe includes the marks that keyboards and phones put in its place.
func isApostrophe(r rune) bool {
	return r == '\'' || r == '’' || r == '‘' || r == 'ʼ' || r == '´'
}

// Package typeface is the one font in which pictures and films are lettered.
package typeface

import (
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"

	"github.com/clubcade/clubcade/phrase"
)

// goFont is parsed on first use, so that a bot that draws nothing pays nothing.
var goFont = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		panic(err) // The font is compiled in: no input can cause this.
	}
	return parsed
})

// Word puts a phrase into a language, or into English if the font lacks a letter of that.
func Word(text phrase.Phrase, in phrase.Language) string {
	if words := (phrase.Reader{Language: in}).Word(text); in == "" || !strings.ContainsFunc(words, isMissingLetter) {
		return words
	}
	return text.String()
}

func isMissingLetter(r rune) bool {
	return !unicode.IsSpace(r) && !unicode.In(r, unicode.So, unicode.Variation_Selector) && !CanDraw(string(r))
}

// CanDraw reports whether the font has every character of a text.
func CanDraw(text string) bool {
	parsed := goFont()
	return !strings.ContainsFunc(text, func(r rune) bool {
		glyph, err := parsed.GlyphIndex(nil, r)
		return err != nil || glyph == 0
	})
}

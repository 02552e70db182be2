package piglatin_test

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/clubcade/clubcade/games/piglatin"
)

func FuzzTranslate(f *testing.F) {
	for text := range translations {
		f.Add(text)
	}
	for _, text := range untouched {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got := piglatin.Translate(text)

		if !addsOnlyAy(text, got) {
			t.Errorf("%q became %q: more was changed than order and ay", text, got)
		}
		if skeleton(got) != skeleton(text) {
			t.Errorf("%q became %q: something moved that is no part of a word", text, got)
		}
		if utf8.ValidString(got) != utf8.ValidString(text) {
			t.Errorf("%q became %q: validity changed", text, got)
		}
		if fenced := "``` " + strings.ReplaceAll(text, "`", "") + " ```"; piglatin.Translate(fenced) != fenced {
			t.Errorf("code was changed: %q", fenced)
		}
		check(t, text, got)
	})
}

// addsOnlyAy reports whether after has the bytes of before, and as many more a's as y's.
func addsOnlyAy(before, after string) bool {
	var gained, want [256]int
	for _, b := range []byte(after) {
		gained[b]++
	}
	for _, b := range []byte(before) {
		gained[b]--
	}
	words := max(0, gained['a'])
	want['a'], want['y'] = words, words
	return gained == want
}

// skeleton drops whatever may move.
func skeleton(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Latin, unicode.Mn) || strings.ContainsRune("'’‘ʼ´", r) {
			return -1
		}
		return r
	}, text)
}

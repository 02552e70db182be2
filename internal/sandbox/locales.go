package sandbox

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Locales lists the languages that Discord's client can be set to.
func Locales() []string {
	return strings.Fields(`en-US en-GB bg cs da de el es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl
		pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW`)
}

// Translations are those of a description or a name, by locale.
type Translations map[string]string

// longest is what a text counts for in the size of its command.
func (t Translations) longest(english string) int {
	n := utf8.RuneCountInString(english)
	for _, text := range t {
		n = max(n, utf8.RuneCountInString(text))
	}
	return n
}

func (f *form) translations(path string, translations Translations) {
	known := Locales()
	for locale, text := range translations {
		if !slices.Contains(known, locale) {
			f.fail(path+"."+locale, "ENUM_TYPE_COERCE", "Value is not a valid enum value")
		}
		f.length(path+"."+locale, text, 1, 100)
	}
}

package phrase

import (
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// Language names a language as its files are named, such as "pt-BR". The zero value is English.
type Language string

// Languages lists what the host is translated into, so English is not among
// them. A game's book may have more, or fewer.
func Languages() []Language {
	return []Language{"de", "es", "fr", "id", "it", "ja", "ko", "nl", "pl", "pt-BR", "ru", "th", "tr", "uk", "vi", "zh-CN"}
}

// shelved has a key for each Language that some book has a file for.
var shelved sync.Map

// MatchLanguage is the language of one of Discord's locales, such as "es" for
// "es-419". It is English if neither the host nor any game is translated into it.
func MatchLanguage(discordLocale string) Language {
	base, _, _ := strings.Cut(discordLocale, "-")
	for _, in := range [...]Language{Language(discordLocale), Language(base)} {
		if _, ofAGame := shelved.Load(in); ofAGame || in == Pseudo || slices.Contains(Languages(), in) {
			return in
		}
	}
	return ""
}

var suffixes = [...]string{
	plural.Other: "_other", plural.Zero: "_zero", plural.One: "_one",
	plural.Two: "_two", plural.Few: "_few", plural.Many: "_many",
}

// pluralSuffix is how the key of a sentence ends for a count, by CLDR's rules.
func pluralSuffix(tag language.Tag, count int) string {
	size := max(count, -count, 0) // The least int has no opposite.
	return suffixes[plural.Cardinal.MatchPlural(tag, size, 0, 0, 0, 0)]
}

// decimalMark is what stands between the whole part of a number and its fraction.
func (l Language) decimalMark() string {
	switch l {
	case "de", "es", "fr", "id", "it", "nl", "pl", "pt-BR", "ru", "tr", "uk", "vi":
		return ","
	}
	return "."
}

package locale

import "github.com/clubcade/clubcade/phrase"

var choices = map[string]phrase.Phrase{
	"best":        Say("choice.best"),
	"default":     Say("choice.default"),
	"draw":        Say("choice.draw"),
	"easy":        Say("choice.easy"),
	"emoji":       Say("choice.emoji"),
	"first":       Say("choice.first"),
	"hard":        Say("choice.hard"),
	"hide":        Say("choice.hide"),
	"horizontal":  Say("choice.horizontal"),
	"knockout":    Say("choice.knockout"),
	"league":      Say("choice.league"),
	"learning":    Say("choice.learning"),
	"live":        Say("choice.live"),
	"medium":      Say("choice.medium"),
	"neither":     Say("choice.neither"),
	"picture":     Say("choice.picture"),
	"round-robin": Say("choice.round-robin"),
	"second":      Say("choice.second"),
	"show":        Say("choice.show"),
	"step":        Say("choice.step"),
	"swiss":       Say("choice.swiss"),
	"table":       Say("choice.table"),
	"text":        Say("choice.text"),
	"tournament":  Say("choice.tournament"),
	"vertical":    Say("choice.vertical"),
	"yesterday":   Say("choice.yesterday"),
}

// Choice names a value of an option, such as a style, a format or a level.
// One that the host has no word for, such as a game's name, stays as it is.
func Choice(value string) phrase.Phrase {
	if name, ok := choices[value]; ok {
		return name
	}
	return phrase.Literal(value)
}

var languageNames = map[phrase.Language]string{
	"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français", "id": "Bahasa Indonesia", "it": "Italiano",
	"ja": "日本語", "ko": "한국어", "nl": "Nederlands", "pl": "Polski", "pt-BR": "Português do Brasil", "ru": "Русский",
	"th": "ไทย", "tr": "Türkçe", "uk": "Українська", "vi": "Tiếng Việt", "zh-CN": "简体中文",
}

// LanguageName is what a language calls itself, so that its readers can find it in a list. It is empty if that is not known.
func LanguageName(language phrase.Language) string { return languageNames[language] }

package admin

import (
	"cmp"

	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

// noLanguage is the choice that has each shared message follow whoever starts it.
const noLanguage = "default"

var languageOption = interact.OneOf[phrase.Language]{
	Name: "language", Help: locale.Say("command.club.settings.language"),
	Values: append([]phrase.Language{noLanguage, "en"}, phrase.Languages()...),
	Label:  languageName,
}

func readLanguage(req *interact.Request) (phrase.Language, error) {
	language, err := languageOption.Read(req)
	if language == noLanguage {
		language = ""
	}
	return language, err
}

func languageName(language phrase.Language) phrase.Phrase {
	return locale.Choice(cmp.Or(locale.LanguageName(language), string(language)))
}

func describeLanguage(language phrase.Language) phrase.Phrase {
	if language == "" {
		return locale.Say("settings.no-language")
	}
	return locale.Say("settings.language", phrase.With("language", languageName(language)))
}

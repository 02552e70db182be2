package discord

import (
	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/internal/typed"
	"github.com/clubcade/clubcade/phrase"
)

// maxCommandText is the limit of a description, and of a choice's name.
const maxCommandText = 100

// translator words commands in every language. Its readers are temporary, so
// a language that no member reads takes no memory once the commands are registered.
type translator []phrase.Reader

func newTranslator(languages []phrase.Language) (t translator) {
	for _, language := range languages {
		t = append(t, phrase.TemporaryReader(language))
	}
	return t
}

func (t translator) description(help phrase.Phrase) map[discordgo.Locale]string {
	return t.translate(help, "")
}

// choice has the value follow each translated name, since help and refusals spell out values, as in mode:step.
func (t translator) choice(choice Choice) map[discordgo.Locale]string {
	return t.translate(choice.Name, " ("+choice.Value+")")
}

// translate leaves out what is the same as the English, which Discord then shows.
// So it does with what is too long, for which Discord would refuse every command.
func (t translator) translate(text phrase.Phrase, suffix string) (translations map[discordgo.Locale]string) {
	english := text.String()
	for _, reader := range t {
		words := reader.Word(text)
		if words == english || typed.Length(words+suffix) > maxCommandText {
			continue
		}
		if translations == nil {
			translations = map[discordgo.Locale]string{}
		}
		for _, locale := range localesOf(reader.Language) {
			translations[locale] = words + suffix
		}
	}
	return translations
}

func localesOf(language phrase.Language) []discordgo.Locale {
	if language == "es" {
		return []discordgo.Locale{"es-ES", "es-419"}
	}
	return []discordgo.Locale{discordgo.Locale(language)}
}

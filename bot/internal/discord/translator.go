package discord

import (
	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/internal/typed"
	"github.com/clubcade/clubcade/phrase"
)

// maxCommandText is the limit of a description, and of a choice's name.
const maxCommandText = 100

// translator words commands in every language. It hands out empty tables and fills
// them at the end, so that only one language at a time is in memory.
type translator struct{ texts []commandText }

type commandText struct {
	text         phrase.Phrase
	suffix       string
	translations map[discordgo.Locale]string
}

func (t *translator) description(help phrase.Phrase) map[discordgo.Locale]string {
	return t.tableFor(help, "")
}

// choice has the value follow each translated name, since help and refusals spell out values, as in mode:step.
func (t *translator) choice(choice Choice) map[discordgo.Locale]string {
	return t.tableFor(choice.Name, " ("+choice.Value+")")
}

func (t *translator) tableFor(text phrase.Phrase, suffix string) map[discordgo.Locale]string {
	table := map[discordgo.Locale]string{}
	t.texts = append(t.texts, commandText{text, suffix, table})
	return table
}

// fill leaves out what is the same as the English, which Discord then shows.
// So it does with what is too long, for which Discord would refuse every command.
func (t *translator) fill(language phrase.Language) {
	reader := phrase.TemporaryReader(language)
	for _, c := range t.texts {
		words := reader.Word(c.text)
		if words == c.text.String() || typed.Length(words+c.suffix) > maxCommandText {
			continue
		}
		for _, locale := range localesOf(language) {
			c.translations[locale] = words + c.suffix
		}
	}
}

func localesOf(language phrase.Language) []discordgo.Locale {
	if language == "es" {
		return []discordgo.Locale{"es-ES", "es-419"}
	}
	return []discordgo.Locale{discordgo.Locale(language)}
}

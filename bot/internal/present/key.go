package present

import (
	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// RunKey explains a run as it is drawn. A run in words has no symbols, so it gets the rules.
func RunKey(m *match.Match) phrase.Phrase {
	game, style := m.Definition, m.Rules.Style
	more := words.Small(locale.Say("key.more", words.Name("game", game.Name)))
	if style == match.Words || len(game.Key) == 0 {
		return words.Lines(game.HowToPlay, game.Rules)
	}
	if _, fits := render.Emoji(*m.View().Scene); !fits {
		style = match.ASCII
	}
	return words.Lines(game.HowToPlay, words.Lines(KeyLines(game, style)...), more)
}

// KeyLines has a line for each of a game's symbols, as a style draws it.
func KeyLines(game *arcade.Definition, style match.Style) []phrase.Phrase {
	return words.Each(game.Key, func(meaning arcade.Meaning) phrase.Phrase {
		symbol := arcade.Symbol(meaning.Sprite, meaning.Emphasis)
		if style == match.ASCII {
			symbol = code(meaning.Sprite.ASCII.For(meaning.Emphasis))
		}
		return phrase.Join(" ", symbol, meaning.Text)
	})
}

// code shows a glyph in the font of a drawing.
func code(glyph string) phrase.Phrase {
	if glyph == "`" {
		return phrase.Markup("`` ` ``")
	}
	return phrase.Markup("`" + glyph + "`")
}

package film

import (
	"embed"
	"strings"
	"unicode"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/phrase"
)

//go:embed *.json
var sentences embed.FS

var book = phrase.MustLoad(sentences)

// usualCaption gives the view's note, and how the game or the series stands.
func usualCaption(view arcade.View, seats int, at position, named players) arcade.Caption {
	words := arcade.Caption{Left: withoutEmoji(named.word(view.Note))}
	if view.Note.IsZero() {
		words.Left = view.Title
	}
	winner := phrase.With("player", named.name(at.outcome.Winner))
	switch {
	case !at.outcome.Over && at.round.Number == 1 && !at.round.Outcome().Over:
	case !at.outcome.Over:
		words.Right = book.Say("round", phrase.Number("round", at.round.Number),
			phrase.Number("first", at.wins[games.First]), phrase.Number("second", at.wins[games.Second]))
	case seats == 1:
		words.Right = book.Say("end")
	case !at.outcome.Won:
		words.Right = book.Say("draw")
	case at.round.Number > 1:
		words.Right = book.Say("wins-series", winner,
			phrase.Number("won", at.wins[at.outcome.Winner]), phrase.Number("lost", at.wins[at.outcome.Winner.Other()]))
	default:
		words.Right = book.Say("wins", winner)
	}
	return words
}

// groupResult names a group's winner, or counts them.
func groupResult(winners []games.Seat, named players) phrase.Phrase {
	switch len(winners) {
	case 0:
		return book.Say("end")
	case 1:
		return book.Say("wins", phrase.With("player", named.name(winners[0])))
	default:
		return book.Say("shared", phrase.Number("count", len(winners)))
	}
}

// withoutEmoji drops the symbols that our font lacks.
func withoutEmoji(note string) phrase.Phrase {
	isGap := func(r rune) bool { return r == ' ' || unicode.In(r, unicode.So, unicode.Variation_Selector) }
	return phrase.Literal(strings.Join(strings.FieldsFunc(note, isGap), " "))
}

package film

import (
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/picture/typeface"
	"github.com/clubcade/clubcade/phrase"
)

// widestName leaves a caption room for two names, in pixels.
const widestName = 136

// players is who a film is of, and the language that they watch it in.
type players struct {
	// names has one for each seat, or "" for a seat that goes by its number.
	names    []string
	language phrase.Language
}

func newPlayers(names []string, in phrase.Language) players {
	face := typeface.New(captionSize)
	shortened := make([]string, len(names))
	for seat, name := range names {
		shortened[seat] = face.Clip(name, widestName)
	}
	return players{shortened, in}
}

func (p players) word(text phrase.Phrase) string { return typeface.Word(text, p.language) }

func (p players) name(seat games.Seat) phrase.Phrase {
	if int(seat) < len(p.names) && p.names[seat] != "" {
		return phrase.Literal(p.names[seat])
	}
	return book.Say("player", phrase.Number("player", int(seat)+1))
}

// credits lists everyone, in the order of their seats.
func (p players) credits() phrase.Phrase {
	if len(p.names) == 2 {
		return book.Say("versus", phrase.With("first", p.name(games.First)), phrase.With("second", p.name(games.Second)))
	}
	all := make([]phrase.Phrase, len(p.names))
	for seat := range p.names {
		all[seat] = p.name(games.Seat(seat))
	}
	return phrase.Join(", ", all...)
}

package film

import (
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/picture/sketch"
	"github.com/clubcade/clubcade/internal/picture/typeface"
	"github.com/clubcade/clubcade/phrase"
)

// widestName leaves a caption room for two names, in pixels.
const widestName = 136

// players has a name for each seat, or "" for one that goes by its number.
type players []string

func newPlayers(names []string) players {
	pen := sketch.New(1, 1)
	pen.SetFontFace(typeface.New(captionSize))
	shortened := make(players, len(names))
	for seat, name := range names {
		shortened[seat] = shorten(pen, name, widestName)
	}
	return shortened
}

func (p players) name(seat games.Seat) phrase.Phrase {
	if int(seat) < len(p) && p[seat] != "" {
		return phrase.Literal(p[seat])
	}
	return book.Say("player", phrase.Number("player", int(seat)+1))
}

// credits lists everyone, in the order of their seats.
func (p players) credits() phrase.Phrase {
	if len(p) == 2 {
		return book.Say("versus", phrase.With("first", p.name(games.First)), phrase.With("second", p.name(games.Second)))
	}
	all := make([]phrase.Phrase, len(p))
	for seat := range p {
		all[seat] = p.name(games.Seat(seat))
	}
	return phrase.Join(", ", all...)
}

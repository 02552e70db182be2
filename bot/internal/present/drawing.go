package present

import (
	"strings"

	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// A Drawing is either text or a picture.
type Drawing struct {
	Text    phrase.Phrase
	picture []byte
}

// Files is the picture, if there is one.
func (d Drawing) Files(reader words.Reader, description phrase.Phrase) []rest.File {
	if d.picture == nil {
		return nil
	}
	return []rest.File{reader.Picture("board.png", description, d.picture)}
}

// Draw makes a picture if one is wanted, or else the first form of a scene whose rows do not wrap on a phone.
func Draw(scene render.Scene, style match.Style, mayAttach bool) Drawing {
	if style == match.Picture && mayAttach {
		if picture, err := render.PNG(scene); err == nil {
			return Drawing{picture: picture}
		}
	}
	if emoji, fits := words.Scene(scene); fits && style != match.ASCII {
		return Drawing{Text: emoji}
	}
	text := render.ASCII(scene)
	if render.Columns(text) > render.PhoneColumns {
		if mayAttach {
			if picture, err := render.PNG(scene); err == nil {
				return Drawing{picture: picture}
			}
		}
		text = render.NarrowASCII(scene)
	}
	return Drawing{Text: phrase.Markup("```\n" + strings.TrimRight(text, "\n") + "\n```")}
}

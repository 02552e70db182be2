package film

import (
	"image"
	"image/color"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
)

// An artist is like an [arcade.Artist], but is told how the series stands, and may fail.
type artist interface {
	Size() image.Point
	Palette() color.Palette
	draw(picture *image.RGBA, now moment) (arcade.Caption, error)
}

// ownArtist is the one that a game's definition gives.
type ownArtist struct{ arcade.Artist }

func (a ownArtist) draw(picture *image.RGBA, now moment) (arcade.Caption, error) {
	return a.Draw(picture, now.Frame), nil
}

func artistFor(definition *arcade.Definition, game games.Game, times timeline, named players) (artist, error) {
	if series, ok := game.(games.Series); ok {
		game = series.Game
	}
	if definition.Film != nil {
		return ownArtist{definition.Film(game)}, nil
	}
	if view := definition.View(times.final); view.Scene != nil {
		return newBoardArtist(definition, *view.Scene)
	}
	if _, scored := times.final.(games.Scored); scored {
		return newScoreArtist(definition, game.Seats(), times, named)
	}
	return newCardArtist(definition, game.Seats(), named), nil
}

package film

import (
	"image"

	"github.com/clubcade/clubcade/games"
)

// A footer goes under the caption, and says who is playing. It may have no height.
type footer func(now moment) image.Image

func footerFor(painter artist, game games.Game, final games.State, named players) (draw footer, height int) {
	width := painter.Size().X
	_, scored := final.(games.Scored)
	switch _, hasNames := painter.(scoreArtist); {
	case hasNames, !scored && len(named.names) == 0:
		return func(moment) image.Image { return image.Rectangle{} }, 0
	case scored:
		board := newScoreboard(width, game.Seats(), max(columnsFor(game.Seats()), 2), named)
		return scoresFooter(board), board.Height()
	default:
		strip := newCaptionStrip(width)
		strip.set(caption{left: named.word(named.credits())})
		return func(moment) image.Image { return strip.Image() }, CaptionHeight
	}
}

// scoresFooter is also the key to the picture, so it goes by seats and not by places.
func scoresFooter(board *scoreboard) footer {
	return func(now moment) image.Image {
		rows := rowsOf(now)
		for seat := range rows {
			rows[seat].place = 0
		}
		board.show(rows)
		return board.Image()
	}
}

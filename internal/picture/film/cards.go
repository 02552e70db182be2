package film

import (
	"image"
	"image/color"
	"math"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/picture/sketch"
	"github.com/clubcade/clubcade/internal/picture/typeface"
	"github.com/clubcade/clubcade/phrase"
)

const felt sketch.Paint = 0x2f6f62

// cardStyle measures a card in pixels. Its name and its word each have a font size and a baseline.
type cardStyle struct {
	width, height, gap, rounding       int
	nameSize, nameAt, wordSize, wordAt float64
}

var (
	largeCards = cardStyle{width: 200, height: 150, gap: 26, rounding: 14, nameSize: 16, nameAt: 30, wordSize: 28, wordAt: 96}
	smallCards = cardStyle{width: 96, height: 52, gap: 8, rounding: 7, nameSize: 12, nameAt: 17, wordSize: 16, wordAt: 40}
)

const mostLargeCards = 6

// card is what one seat's card shows.
type card struct {
	word string
	face sketch.Paint
}

// cardArtist films a game that has no scene, as a card for each seat.
type cardArtist struct {
	cardStyle
	definition         *arcade.Definition
	players            players
	columns, rows      int
	nameFont, wordFont *typeface.Face
	// shown spares lettering a hundred cards again when one has changed.
	shown []card
}

func newCardArtist(definition *arcade.Definition, seats int, named players) cardArtist {
	style, columns := largeCards, int(math.Ceil(math.Sqrt(float64(seats))))
	if seats > mostLargeCards {
		style = smallCards
	}
	return cardArtist{
		cardStyle: style, definition: definition, players: named, columns: columns, rows: (seats + columns - 1) / columns,
		nameFont: typeface.New(style.nameSize), wordFont: typeface.New(style.wordSize), shown: make([]card, seats),
	}
}

func (a cardArtist) Size() image.Point {
	return image.Pt(max(a.columns*(a.width+a.gap)+a.gap, narrowestPicture), a.rows*(a.height+a.gap)+a.gap)
}

func (cardArtist) Palette() color.Palette {
	return sketch.Merged(sketch.Blends(felt, 4, sketch.White, sketch.Gold), sketch.Blends(sketch.White, 8, sketch.Ink, felt), sketch.Blends(sketch.Gold, 8, sketch.Ink))
}

func (a cardArtist) draw(picture *image.RGBA, now moment) (arcade.Caption, error) {
	pen, view, result := sketch.On(picture), a.definition.View(now.State), now.round.Outcome()
	if a.shown[0] == (card{}) {
		pen.Clear(felt)
	}
	for seat := range games.Seat(len(a.shown)) {
		wanted := card{a.players.word(inWords(view.Side(now.round.Side(seat)))), sketch.White}
		if result.Won && result.Winner == seat {
			wanted.face = sketch.Gold
		}
		if a.shown[seat] != wanted {
			a.shown[seat] = wanted
			a.drawCard(pen, int(seat), wanted)
		}
	}
	return arcade.Caption{}, nil
}

func (a cardArtist) drawCard(pen sketch.Pen, seat int, c card) {
	margin := (a.Size().X - a.columns*(a.width+a.gap) + a.gap) / 2
	left, top := float64(margin+seat%a.columns*(a.width+a.gap)), float64(a.gap+seat/a.columns*(a.height+a.gap))
	width, height := float64(a.width), float64(a.height)
	pen.Rect(felt, left, top, width, height, 0)
	pen.Rect(c.face, left, top, width, height, float64(a.rounding))
	name, middle := a.players.word(a.players.name(games.Seat(seat))), left+width/2
	pen.Text(sketch.Ink, a.nameFont, a.nameFont.Clip(name, width-8), sketch.Middle, middle, top+a.nameAt)
	pen.Text(sketch.Ink, a.wordFont, a.wordFont.Clip(c.word, width-16), sketch.Middle, middle, top+a.wordAt)
}

// inWords spells out the emoji of a secret pick, which the font lacks.
func inWords(side phrase.Phrase) phrase.Phrase {
	switch side.String() {
	case "🤔":
		return book.Say("thinking")
	case "✅":
		return book.Say("ready")
	}
	return side
}

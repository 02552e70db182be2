package film

import (
	"fmt"
	"image"
	"image/color"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/picture/typeface"
)

const (
	felt paint = 0x2f6f62

	cardWidth, cardHeight, cardGap = 200, 150, 26
)

// cardArtist films a game that has no scene, as a card for each side.
type cardArtist struct {
	kind         *arcade.Definition
	small, large font.Face
}

func newCardArtist(kind *arcade.Definition) cardArtist {
	return cardArtist{kind: kind, small: typeface.New(16), large: typeface.New(28)}
}

func (cardArtist) size() image.Point {
	return image.Pt(2*cardWidth+3*cardGap, cardHeight+2*cardGap)
}

func (cardArtist) palette() color.Palette {
	return merged(blends(felt, 4, white, gold), blends(white, 8, ink, felt), blends(gold, 8, ink))
}

func (a cardArtist) draw(canvas *gg.Context, s shot) (caption, error) {
	view, result := a.kind.View(s.state), s.round.Outcome()
	canvas.SetColor(felt)
	canvas.Clear()
	for _, seat := range []games.Seat{games.First, games.Second} {
		left, face := float64(cardGap+int(seat)*(cardWidth+cardGap)), white
		if result.Won && result.Winner == seat {
			face = gold
		}
		pen{canvas}.slab(face, left, cardGap, cardWidth, cardHeight, 14)
		canvas.SetColor(ink)
		canvas.SetFontFace(a.small)
		canvas.DrawStringAnchored(fmt.Sprintf("Player %d", seat+1), left+cardWidth/2, cardGap+30, 0.5, 0)
		canvas.SetFontFace(a.large)
		word := shorten(canvas, inWords(view.Side(s.round.Side(seat)).String()), cardWidth-16)
		canvas.DrawStringAnchored(word, left+cardWidth/2, cardGap+96, 0.5, 0)
	}
	return viewCaption(view, s.position), nil
}

// inWords spells out the emoji of a secret pick, which the font lacks.
func inWords(side string) string {
	switch side {
	case "🤔":
		return "thinking…"
	case "✅":
		return "ready"
	default:
		return side
	}
}

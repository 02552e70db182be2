package diagram

import (
	"image"
	"math"

	"github.com/fogleman/gg"

	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/picture/typeface"
	"github.com/clubcade/clubcade/phrase"
)

const (
	bracketLoser     = "#a3adc2"
	bracketWire      = "#4a5570"
	bracketNameWidth = bracketCardWidth - 24 // leaves room for the tick
)

// bracket draws the parts of the picture, in pixels.
type bracket struct {
	diagram
	plot     bracketPlot
	rounds   [][]Pairing
	language phrase.Language
}

func drawBracket(rounds [][]Pairing, in phrase.Language) *image.RGBA {
	plot := newBracketPlot(len(rounds[0]))
	b := bracket{newDiagram(plot.width, plot.height), plot, rounds, in}
	for round := range plot.rounds {
		b.heading(round)
		for i := range plot.pairings(round) {
			b.wire(round, i)
			b.card(round, i)
		}
	}
	b.champion()
	b.footer()
	return b.Image().(*image.RGBA)
}

// word is some words that fit on a card.
func (b bracket) word(text phrase.Phrase) string { return b.clip(typeface.Word(text, b.language)) }

// pairing is empty in a round that has not begun.
func (b bracket) pairing(round, i int) Pairing {
	if round += b.plot.skipped; round < len(b.rounds) && len(b.rounds[round]) > 0 {
		return b.rounds[round][i]
	}
	return Pairing{}
}

func (b bracket) heading(round int) {
	b.SetHexColor(diagramAxis)
	b.DrawStringAnchored(b.word(b.plot.title(round)), b.plot.card(round, 0).X, 26, 0.5, 0)
	if b.plot.mirrored && round != b.plot.final() {
		b.DrawStringAnchored(b.word(b.plot.title(round)), b.plot.card(round, b.plot.pairings(round)-1).X, 26, 0.5, 0)
	}
}

// wire joins a card to the one that it feeds. Both are drawn later, over its ends.
func (b bracket) wire(round, i int) {
	from, to := b.plot.card(round, i), b.plot.champion()
	if round != b.plot.final() {
		to = b.plot.card(round+1, i/2)
		to.Y += (float64(i%2) - 0.5) * bracketRow
	}
	b.SetHexColor(bracketWire)
	if b.pairing(round, i).Winner != 0 {
		b.SetHexColor(diagramStep)
	}
	bend := (from.X + to.X) / 2
	b.MoveTo(from.X, from.Y)
	b.LineTo(bend, from.Y)
	b.LineTo(bend, to.Y)
	b.LineTo(to.X, to.Y)
	b.SetLineWidth(2)
	b.Stroke()
}

func (b bracket) card(round, i int) {
	at, pairing := b.plot.card(round, i), b.pairing(round, i)
	left := at.X - bracketCardWidth/2
	b.plate(at, 2*bracketRow, diagramGrid)
	for side := 1; side <= 2; side++ {
		y := at.Y + (float64(side)-1.5)*bracketRow
		name := pairing.name(side)
		switch {
		case side == pairing.Winner:
			b.plate(gg.Point{X: at.X, Y: y}, bracketRow, diagramStep)
			b.SetHexColor(diagramPaper)
			b.tick(left+bracketCardWidth-11, y)
		case name == "" && round+b.plot.skipped == 0:
			name = b.word(locale.Say("bracket.bye"))
			b.SetHexColor(diagramAxis)
		case pairing.Winner != 0:
			b.SetHexColor(bracketLoser)
		default:
			b.SetHexColor(diagramText)
		}
		b.DrawString(b.clip(name), left+6, y+5)
	}
	if pairing.Winner == 0 {
		b.line(gg.Point{X: left, Y: at.Y + 0.5}, gg.Point{X: left + bracketCardWidth, Y: at.Y + 0.5}, 1, diagramPaper)
	}
}

func (b bracket) plate(middle gg.Point, height float64, color string) {
	b.SetHexColor(color)
	b.DrawRoundedRectangle(middle.X-bracketCardWidth/2, middle.Y-height/2, bracketCardWidth, height, 4)
	b.Fill()
}

func (b bracket) tick(x, y float64) {
	b.MoveTo(x-5, y)
	b.LineTo(x-1.5, y+4)
	b.LineTo(x+5, y-4)
	b.SetLineWidth(2)
	b.Stroke()
}

func (b bracket) champion() {
	at, final := b.plot.champion(), b.pairing(b.plot.final(), 0)
	name, plate, ink := b.word(locale.Say("bracket.champion")), diagramGrid, diagramAxis
	if final.Winner != 0 {
		name, plate, ink = b.clip(final.name(final.Winner)), diagramResultant, diagramPaper
	}
	b.plate(at, 28, plate)
	b.star(at.X, at.Y-30)
	b.SetHexColor(ink)
	b.DrawStringAnchored(name, at.X, at.Y+5, 0.5, 0)
}

func (b bracket) star(x, y float64) {
	for corner := range 10 {
		radius := 12 - 7*float64(corner%2)
		sin, cos := math.Sincos(float64(corner) * math.Pi / 5)
		b.LineTo(x+radius*sin, y-radius*cos)
	}
	b.Fill()
}

func (b bracket) footer() {
	y := float64(b.plot.height - 18)
	b.SetHexColor(diagramStep)
	b.tick(bracketMargin+6, y)
	b.SetHexColor(diagramAxis)
	b.DrawString(b.word(locale.Say("bracket.winner")), bracketMargin+18, y+4)
	if b.plot.skipped > 0 {
		b.DrawStringAnchored(typeface.Word(locale.Say("bracket.cut"), b.language), float64(b.plot.width-bracketMargin), y+4, 1, 0)
	}
}

func (b bracket) clip(name string) string { return b.face.Clip(name, bracketNameWidth) }

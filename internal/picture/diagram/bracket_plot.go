package diagram

import (
	"math/bits"

	"github.com/fogleman/gg"

	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

const (
	bracketMostShown  = 32 // pairings in the first round that is drawn
	bracketMirrorFrom = 16 // pairings from which the halves face each other

	bracketCardWidth = 88
	bracketRow       = 20 // a card has one for each name
	bracketGap       = 16 // between rounds
	bracketPitch     = 2*bracketRow + 8
	bracketMargin    = 16
	bracketTop       = 40
	bracketFooter    = 32
)

// bracketPlot places the cards. Its rounds count from the first that is drawn.
type bracketPlot struct {
	skipped       int // early rounds, too large to draw
	rounds        int
	mirrored      bool
	width, height int
}

func newBracketPlot(firstPairings int) bracketPlot {
	shown := min(firstPairings, bracketMostShown)
	p := bracketPlot{rounds: bits.Len(uint(shown)), mirrored: shown >= bracketMirrorFrom}
	p.skipped = bits.Len(uint(firstPairings)) - p.rounds
	columns, rows := p.rounds+1, shown // The champion has the last column.
	if p.mirrored {
		columns, rows = 2*p.rounds-1, shown/2
	}
	p.width = 2*bracketMargin + columns*(bracketCardWidth+bracketGap) - bracketGap
	p.height = bracketTop + rows*bracketPitch + bracketFooter
	return p
}

func (p bracketPlot) final() int { return p.rounds - 1 }

func (p bracketPlot) pairings(round int) int { return 1 << (p.final() - round) }

// card returns the middle of a pairing's card, level with the middle of its two feeders.
func (p bracketPlot) card(round, i int) gg.Point {
	x := bracketMargin + bracketCardWidth/2 + round*(bracketCardWidth+bracketGap)
	span := bracketPitch << round
	if p.mirrored {
		if half := p.pairings(round) / 2; round == p.final() {
			span /= 2
		} else if i >= half {
			x, i = p.width-x, i-half
		}
	}
	return gg.Point{X: float64(x), Y: float64(bracketTop + i*span + span/2)}
}

// champion returns the middle of the champion's plate.
func (p bracketPlot) champion() gg.Point {
	at := p.card(p.final(), 0)
	if p.mirrored {
		at.Y -= 1.5 * bracketPitch
	} else {
		at.X += bracketCardWidth + bracketGap
	}
	return at
}

func (p bracketPlot) title(round int) phrase.Phrase {
	switch pairings := p.pairings(round); pairings {
	case 1:
		return locale.Say("bracket.final")
	case 2:
		return locale.Say("bracket.semifinals")
	case 4:
		return locale.Say("bracket.quarterfinals")
	default:
		return locale.Say("bracket.round-of", phrase.Number("players", 2*pairings))
	}
}

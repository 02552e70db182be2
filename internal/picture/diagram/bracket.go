package diagram

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/clubcade/clubcade/phrase"
)

const bracketMostPairings = 128

// Pairing is one match of a knockout. An empty name is a bye in the first
// round, and a place still to be decided in a later one.
type Pairing struct {
	Names  [2]string
	Winner int // 1, 2, or 0 while undecided
}

// Bracket draws a knockout as a PNG. The first round has a power of two of
// pairings, from 1 to 128, and pairing i of a later round is fed by pairings 2i
// and 2i+1 of the round before. Rounds that are missing are drawn empty.
//
// Winners have a tick, and long names are clipped. From 32 places on, the two
// halves face each other. Rounds before the round of 64 are checked but not drawn.
func Bracket(rounds [][]Pairing, in phrase.Language) ([]byte, error) {
	if err := checkBracket(rounds); err != nil {
		return nil, fmt.Errorf("draw bracket: %w", err)
	}
	return encodeBracket(drawBracket(rounds, in))
}

func checkBracket(rounds [][]Pairing) error {
	first := 0
	if len(rounds) > 0 {
		first = len(rounds[0])
	}
	if first > bracketMostPairings || bits.OnesCount(uint(first)) != 1 {
		return fmt.Errorf("round 1 has %d pairings, not a power of two from 1 to %d", first, bracketMostPairings)
	}
	for r, round := range rounds {
		want := first >> r
		if want == 0 {
			return fmt.Errorf("round %d comes after the final", r+1)
		}
		if len(round) != want && len(round) != 0 {
			return fmt.Errorf("round %d has %d pairings, not %d", r+1, len(round), want)
		}
		for i, pairing := range round {
			if pairing.Winner < 0 || pairing.Winner > 2 {
				return fmt.Errorf("round %d, pairing %d: the winner is %d, not 0, 1 or 2", r+1, i+1, pairing.Winner)
			}
			if pairing.Winner != 0 && pairing.name(pairing.Winner) == "" {
				return fmt.Errorf("round %d, pairing %d: the winner has no name", r+1, i+1)
			}
		}
	}
	return nil
}

// name returns the name of side 1 or 2, on one line.
func (p Pairing) name(side int) string {
	return strings.Join(strings.Fields(p.Names[side-1]), " ")
}

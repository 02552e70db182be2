package threats

import (
	_ "embed"
	"encoding/json"
	"math"
	"sync"
)

const (
	// Units is the number of sums that the evaluation keeps.
	Units = 8
	// ScoreScale is the score at which winning is e times as likely as losing.
	ScoreScale = 200
	// priorityScale is the lead at which a move is e times as likely to be the best.
	priorityScale = 100

	// reach is how far from a recent move the distance to it still matters.
	reach = 5
	// OffsetCount is the number of ways to lie from a move. The first is "out of reach".
	OffsetCount = (reach + 1) * (reach + 2) / 2
)

// Weights are all that the search has learned, from games against itself: see
// the program in ./tune. Wherever there are two, the mover's come first.
//
// The evaluation is a very small neural network. Each unit is a sum over the
// terms of every empty cell, and is taken as zero if it is negative. The first
// half of the units speak for the mover, and the rest against.
type Weights struct {
	Bias  [Units]float32
	Value [2][TermCount][Units]float32
	// Order is for a mover who is free to choose, and then for one under threat.
	Order [2]Order
}

// Order weighs a move: the higher the sum, the likelier it is to be the best.
type Order struct {
	Terms   [2][TermCount]float32
	Offsets [2][OffsetCount]float32 // from the latest move, and from the one before
}

//go:embed weights.json
var learned string

// Learned returns the weights that the search plays by.
func Learned() *Weights {
	w := new(Weights)
	if err := json.Unmarshal([]byte(learned), w); err != nil {
		panic(err) // the file is part of the program
	}
	return w
}

// judgement is the weights, added up for each pattern and rounded.
type judgement struct {
	bias   lanes
	values [patternCount]worth
	orders [2]ordering
}

type ordering struct {
	patterns [patternCount][2]int16
	offsets  [4 * maxCells][2]int16 // by the difference between two cells
}

func difference(a, b cell) int { return int(a-b) & (4*maxCells - 1) }

var theJudgement = sync.OnceValue(func() *judgement { return newJudgement(Learned()) })

func newJudgement(w *Weights) *judgement {
	j := &judgement{bias: pack(w.Bias)}
	for number, entry := range theCatalog().entries {
		if entry.counts() {
			j.values[number] = worth{pack(sumUnits(&w.Value[0], entry.terms)), pack(sumUnits(&w.Value[1], entry.terms))}
		}
	}
	for i := range j.orders {
		j.orders[i].fill(&w.Order[i])
	}
	return j
}

func sumUnits(weights *[TermCount][Units]float32, terms [10]uint8) (sum [Units]float32) {
	for _, term := range terms {
		for unit, weight := range weights[term] {
			sum[unit] += weight
		}
	}
	return sum
}

func (o *ordering) fill(w *Order) {
	for side := range 2 {
		for number, entry := range theCatalog().entries {
			var sum float32
			for _, term := range entry.terms {
				sum += w.Terms[side][term]
			}
			o.patterns[number][side] = round(sum * priorityScale)
		}
		for dy := -reach; dy <= reach; dy++ {
			for dx := -reach; dx <= reach; dx++ {
				lead := w.Offsets[side][offsetNumber(dx, dy)] - w.Offsets[side][0]
				o.offsets[difference(cellAt(dx, dy), 0)][side] = round(lead * priorityScale)
			}
		}
	}
}

// offset drops what turning or mirroring the board would change.
func offset(dx, dy int) (short, long int) {
	dx, dy = max(dx, -dx), max(dy, -dy)
	return min(dx, dy), max(dx, dy)
}

func offsetNumber(dx, dy int) uint8 {
	short, long := offset(dx, dy)
	if long > reach {
		return 0
	}
	return uint8(long*(long+1)/2 + short)
}

func round(x float32) int16 { return int16(math.Round(float64(x))) }

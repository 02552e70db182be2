package threats

import (
	"math/bits"
	"math/rand/v2"

	"github.com/clubcade/clubcade/games/tictactoe"
)

const directions = 4

// steps is the distance to the next cell across, down and on each diagonal.
var steps = [directions]cell{1, stride, stride + 1, stride - 1}

// A line is a whole row, column or diagonal, with a bit for each place.
type line struct {
	marks  [2]uint32
	inside uint32
}

// A crossing says where a cell lies on one of its lines.
type crossing struct{ line, place uint8 }

// A change records a cell's patterns before a move, so that it can be undone.
type change struct {
	cell     cell
	patterns [2]pattern
}

// board is a position that keeps every empty cell's patterns up to date.
type board struct {
	win, mover int
	free       int
	empty      cellSet
	hash       uint64

	lines     [directions * 2 * stride]line
	crossings [maxCells][directions]crossing
	keys      [maxCells][2]uint64

	patterns [maxCells][2]pattern
	rated    [maxCells][2]rating
	value    [2]int
	threats  [2][threatCount]cellSet
	counts   [2][threatCount]int

	changes []change
	shapes  shapeCache
	ratings [int(shapeCount) << 12]rating // by pattern, filled as they are met
}

func newBoard(state tictactoe.State) *board {
	game := state.Game()
	b := &board{win: game.Win, free: game.Width * game.Height}
	b.changes = make([]change, 0, b.free*(directions*2*b.win+1))
	random := rand.NewPCG(1, 2)
	for y := range game.Height {
		for x := range game.Width {
			c := cellAt(x, y)
			b.empty.flip(c)
			b.keys[c] = [2]uint64{random.Uint64(), random.Uint64()}
			places := [directions]int{x, y, y, y}
			for d, index := range [directions]int{y, x, x - y + stride, x + y} {
				at := crossing{uint8(d*2*stride + index), uint8(places[d])}
				b.crossings[c][d] = at
				b.lines[at.line].inside |= 1 << at.place
			}
		}
	}
	for c := range b.empty.all {
		for d, at := range b.crossings[c] {
			s := b.shapes.at(0, ^b.lines[at.line].inside, int(at.place), b.win)
			p := b.patterns[c][0].with(d, s)
			b.setPatterns(c, [2]pattern{p, p})
		}
	}
	for c := range b.empty.all {
		if mark := state.At(c.space()); mark != tictactoe.Empty {
			b.mover = int(mark - tictactoe.X)
			b.play(c)
		}
	}
	b.mover = int(state.Next())
	return b
}

// play marks c for the mover. It returns the token that undo needs.
func (b *board) play(c cell) int {
	token := len(b.changes)
	b.update(c, [2]pattern{})
	b.toggle(c, b.mover)
	for d, at := range b.crossings[c] {
		l := &b.lines[at.line]
		for near := b.emptyNear(at); near != 0; near &= near - 1 {
			place := bits.TrailingZeros32(near)
			other := c + cell(place-int(at.place))*steps[d]
			old := b.patterns[other]
			next := [2]pattern{
				old[0].with(d, b.shapes.at(l.marks[0], l.marks[1]|^l.inside, place, b.win)),
				old[1].with(d, b.shapes.at(l.marks[1], l.marks[0]|^l.inside, place, b.win)),
			}
			if next != old {
				b.update(other, next)
			}
		}
	}
	b.mover ^= 1
	b.free--
	return token
}

// undo takes back the latest move, c.
func (b *board) undo(c cell, token int) {
	b.free++
	b.mover ^= 1
	b.toggle(c, b.mover)
	for i := len(b.changes) - 1; i >= token; i-- {
		b.setPatterns(b.changes[i].cell, b.changes[i].patterns)
	}
	b.changes = b.changes[:token]
}

// emptyNear returns the empty places that could share a winning line with at.
func (b *board) emptyNear(at crossing) uint32 {
	l := &b.lines[at.line]
	reach := (uint64(1)<<(2*b.win-1) - 1) << at.place >> (b.win - 1)
	return uint32(reach) & l.inside &^ (l.marks[0] | l.marks[1])
}

func (b *board) toggle(c cell, player int) {
	b.empty.flip(c)
	b.hash ^= b.keys[c][player]
	for _, at := range b.crossings[c] {
		b.lines[at.line].marks[player] ^= 1 << at.place
	}
}

func (b *board) update(c cell, patterns [2]pattern) {
	b.changes = append(b.changes, change{c, b.patterns[c]})
	b.setPatterns(c, patterns)
}

func (b *board) setPatterns(c cell, patterns [2]pattern) {
	b.patterns[c] = patterns
	rated := &b.rated[c]
	for player := range 2 {
		old, next := rated[player], b.ratings[patterns[player]]
		if next.urgency == 0 && patterns[player] != 0 {
			next = patterns[player].rate()
			b.ratings[patterns[player]] = next
		}
		rated[player] = next
		b.value[player] += int(next.value - old.value)
		if old.threat != next.threat {
			b.threats[player][old.threat].flip(c)
			b.threats[player][next.threat].flip(c)
			b.counts[player][old.threat]--
			b.counts[player][next.threat]++
		}
	}
}

// has reports whether player has a move that makes t, which must not be quiet.
func (b *board) has(player int, t threat) bool { return b.counts[player][t] > 0 }

// evaluate guesses the position's worth to the mover, whose shapes count for
// more because the mover gets to use them first.
func (b *board) evaluate() int {
	return max(-maxGuess, min(maxGuess, b.value[b.mover]*3/2-b.value[b.mover^1]))
}

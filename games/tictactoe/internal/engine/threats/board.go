package threats

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"github.com/clubcade/clubcade/games/tictactoe"
)

// A spot is what each player's mark would make on a cell. A taken cell has the zero spot.
type spot struct {
	shapes   uint32 // a byte of a reading for each direction
	patterns [2]pattern
}

func (s *spot) along(direction, player int) shape {
	return shape(s.shapes >> ((8*direction + 4*player) & 31) & 15)
}

// A change records what a move did to one spot.
type change struct {
	before spot
	after  [2]pattern
	cell   cell
}

// summary is the part of a board that is quicker to copy than to undo.
type summary struct {
	mover, free int
	hash        uint64
	recent      [2]cell // the latest move, and the one before
	empty, near cellSet // near is the cells around the marks
	threats     [2][threatCount]cellSet
	counts      [2][threatCount]int16
	changed     int // how many changes led here
	totals      totals
}

// board is a position that keeps every empty cell's patterns up to date.
type board struct {
	summary
	spots [maxCells]spot
	lines [256]line

	earlier []summary
	changes []change

	catalog   *catalog
	crossings [maxCells][directions]crossing
	keys      [maxCells][2]uint64
	around    [maxCells]cellSet
	reader
}

func newBoard(game tictactoe.Game) *board {
	b := &board{catalog: theCatalog()}
	b.win, b.free, b.recent = game.Win, game.Width*game.Height, [2]cell{noCell, noCell}
	b.earlier = make([]summary, 0, b.free+1)
	b.changes = make([]change, b.free*(directions*2*b.win+1))
	for i := range b.lines {
		b.lines[i] = ^line(0)
	}
	random := rand.NewPCG(1, 2)
	for y := range game.Height {
		for x := range game.Width {
			c := cellAt(x, y)
			b.empty.put(c)
			b.keys[c] = [2]uint64{random.Uint64(), random.Uint64()}
			b.around[c] = around(game, x, y)
			places := [directions]int{x, y, y, y}
			for d, index := range [directions]int{y, x, x - y + MaxSize, x + y} {
				at := crossing{uint8(d*2*MaxSize + index), uint8(places[d])}
				b.crossings[c][d] = at
				b.lines[at.line] &^= offBoard << at.place
			}
		}
	}
	for c := range b.empty.all {
		for d, at := range b.crossings[c] {
			b.reread(c, d, 1<<at.place)
		}
	}
	return b
}

// around is the cells within two steps of x,y, or three in a straight line.
func around(game tictactoe.Game, x, y int) (set cellSet) {
	for toY := max(y-3, 0); toY < min(y+4, game.Height); toY++ {
		for toX := max(x-3, 0); toX < min(x+4, game.Width); toX++ {
			if short, long := offset(toX-x, toY-y); long < 3 || short == 0 || short == long {
				set.put(cellAt(toX, toY))
			}
		}
	}
	return set
}

// pass gives the turn to the other player. Like a move, it can be undone.
func (b *board) pass() {
	const turnKey = 0x5851f42d4c957f2d
	b.earlier = append(b.earlier, b.summary)
	b.mover ^= 1
	b.hash ^= turnKey
	b.recent = [2]cell{noCell, b.recent[0]}
}

// play marks c for the mover.
func (b *board) play(c cell) {
	player := b.mover
	b.pass()
	b.recent[0] = c
	b.free--
	b.hash ^= b.keys[c][player]
	b.empty.flip(c)
	b.near.add(&b.around[c])

	b.changes[b.changed] = change{before: b.spots[c], cell: c}
	b.changed++
	b.moveThreats(c, 0, 0)
	b.spots[c] = spot{}
	for d, at := range &b.crossings[c] {
		b.lines[at.line] ^= mark(player, at.place)
		b.reread(c, d, b.emptyNear(at))
	}
}

// reread updates some places on the line through c. Most of a search's time is spent here.
func (b *board) reread(c cell, direction int, places uint32) {
	at, step, shift := b.crossings[c][direction], int(steps[direction]), 8*direction&31
	reading, start := b.read(b.lines[at.line]), int(c)-int(at.place)*step
	for ; places != 0; places &= places - 1 {
		place := bits.TrailingZeros32(places)
		other := cell(start+place*step) & (maxCells - 1)
		s := &b.spots[other]
		shapes := s.shapes&^(255<<shift) | uint32(reading.shapes[place])<<shift
		x, o := b.catalog.byShapes[gather(shapes)], b.catalog.byShapes[gather(shapes>>4)]

		record := &b.changes[b.changed]
		record.before, record.after[0], record.after[1], record.cell = *s, x, o, other
		// Keep the record only if the shapes changed. An "if" would be mispredicted too often.
		b.changed += int((uint64(shapes^s.shapes) + math.MaxUint32) >> 32)
		if ((x ^ s.patterns[0]) | (o ^ s.patterns[1])).threat() != quiet {
			b.moveThreats(other, x, o)
		}
		s.shapes, s.patterns[0], s.patterns[1] = shapes, x, o
	}
}

// gather packs the lower halves of four bytes together.
func gather(shapes uint32) uint16 {
	shapes &= 0x0f0f0f0f
	return uint16(shapes | shapes>>12)
}

// moveThreats files c under the threats of its new patterns.
func (b *board) moveThreats(c cell, x, o pattern) {
	for player, next := range [2]threat{x.threat(), o.threat()} {
		old := b.spots[c].patterns[player].threat()
		b.threats[player][old].flip(c)
		b.threats[player][next].flip(c)
		b.counts[player][old]--
		b.counts[player][next]++
	}
}

// undo takes back the latest move or pass.
func (b *board) undo() {
	before := &b.earlier[len(b.earlier)-1]
	if c := b.recent[0]; c != noCell {
		for _, at := range &b.crossings[c] {
			b.lines[at.line] ^= mark(before.mover, at.place)
		}
	}
	changes := b.changes[before.changed:b.changed]
	for i := range changes {
		b.spots[changes[i].cell&(maxCells-1)] = changes[i].before
	}
	b.summary = *before
	b.earlier = b.earlier[:len(b.earlier)-1]
}

// emptyNear returns the empty places that could share a winning line with at.
func (b *board) emptyNear(at crossing) uint32 {
	span := (uint64(1)<<((2*b.win-1)&63) - 1) << (at.place & 63) >> ((b.win - 1) & 63)
	return uint32(span) & b.lines[at.line].empty()
}

// has reports whether player has a move that makes t, which must not be quiet.
func (b *board) has(player int, t threat) bool { return b.counts[player][t] > 0 }

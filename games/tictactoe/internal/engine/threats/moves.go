package threats

import "math/bits"

// A move is a cell, with how early to try it.
type move struct {
	cell     cell
	priority int16
}

const topPriority = 1 << 14

// candidates returns the mover's moves, leaving out only those that provably
// lose. It assumes that the mover cannot win at once.
func (b *board) candidates() cellSet {
	other := b.mover ^ 1
	if b.has(other, winning) {
		return b.threats[other][winning]
	}
	set := b.empty
	if b.has(other, unstoppable) {
		for c := range b.threats[other][unstoppable].all {
			spoilers := b.spoilers(c, other)
			set.keep(&spoilers)
		}
		set.add(&b.threats[b.mover][forcing])
		set.add(&b.threats[b.mover][unstoppable])
	}
	return set
}

// spoilers includes every cell on which a mark could spoil player's unstoppable
// move c: c itself, and the cells that would complete its fours.
func (b *board) spoilers(c cell, player int) cellSet {
	var set cellSet
	set.flip(c)
	for d, at := range b.crossings[c] {
		if b.patterns[c][player].along(d) < four {
			continue
		}
		for near := b.emptyNear(at); near != 0; near &= near - 1 {
			other := c + cell(bits.TrailingZeros32(near)-int(at.place))*steps[d]
			if other != c && b.patterns[other][player].along(d) >= four {
				set.flip(other)
			}
		}
	}
	return set
}

// list appends the cells of set to moves. A cell that either player wants is
// tried early, and hint is tried first.
func (b *board) list(moves []move, set *cellSet, hint cell) []move {
	for c := range set.all {
		rated := &b.rated[c]
		priority := 3*int16(rated[b.mover].urgency) + 2*int16(rated[b.mover^1].urgency)
		if c == hint {
			priority = topPriority
		}
		moves = append(moves, move{c, priority})
	}
	return moves
}

// pick swaps the most urgent move to the front and returns it. That is cheaper
// than sorting, as most positions need only their first few moves.
func pick(moves []move) cell {
	best, priority := 0, moves[0].priority
	for i, m := range moves {
		if m.priority > priority {
			best, priority = i, m.priority
		}
	}
	moves[0], moves[best] = moves[best], moves[0]
	return moves[0].cell
}

// room grows with c's distance from the edges.
func (b *board) room(c cell) int {
	room := 0
	for _, at := range b.crossings[c] {
		inside := b.lines[at.line].inside
		room += bits.OnesCount32(inside>>at.place) * bits.OnesCount32(inside<<(31-at.place))
	}
	return room
}

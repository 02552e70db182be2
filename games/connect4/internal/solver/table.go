package solver

import "math/bits"

// A table starts small, since most searches are short, and grows to 16 MiB.
const (
	fewestBuckets = 1 << 8
	mostBuckets   = 1 << 20
	growth        = 8
)

// fact is what a search found out about a position. From the top, its bits are
// the position's key (56), the logarithm of the work that it took (6), the goal,
// and whether that was reached.
type fact uint64

func newFact(key cells, work int, g goal, reached bool) fact {
	f := fact(key)<<8 | fact(bits.Len(uint(work)))<<2 | fact(g)<<1
	if reached {
		f |= 1
	}
	return f
}

func (f fact) key() cells    { return cells(f >> 8) }
func (f fact) work() uint8   { return uint8(f) >> 2 }
func (f fact) goal() goal    { return goal(f >> 1 & 1) }
func (f fact) reached() bool { return f&1 != 0 }

// settles is true if the fact says whether a goal can be reached. Whoever can
// win can draw, and whoever cannot draw cannot win.
func (f fact) settles(g goal) bool {
	return f != 0 && (f.goal() == g || f.reached() == (f.goal() == win))
}

// bucket keeps the fact that took most work, and the newest of the rest.
type bucket struct{ dearest, newest fact }

// table remembers facts, because many orders of moves lead to one position.
type table []bucket

func (t table) bucket(key cells) *bucket {
	const scatter = 0x9e3779b97f4a7c15 // 2⁶⁴ over the golden ratio
	index, _ := bits.Mul64(uint64(key)*scatter, uint64(len(t)))
	return &t[index]
}

// find returns zero if the table has nothing on a position.
func (t table) find(key cells) fact {
	switch b := t.bucket(key); key {
	case b.dearest.key():
		return b.dearest
	case b.newest.key():
		return b.newest
	}
	return 0
}

func (t table) add(f fact) {
	switch b := t.bucket(f.key()); {
	case f.key() == b.dearest.key():
		b.dearest = f
	case f.work() >= b.dearest.work():
		b.dearest, b.newest = f, b.dearest
	default:
		b.newest = f
	}
}

// grown returns a larger table with the same facts.
func (t table) grown() table {
	larger := make(table, len(t)*growth)
	for _, b := range t {
		for _, f := range [...]fact{b.dearest, b.newest} {
			if f != 0 {
				larger.add(f)
			}
		}
	}
	return larger
}

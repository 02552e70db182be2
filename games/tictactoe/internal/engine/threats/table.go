package threats

// A bound says how a stored score relates to the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
)

// An entry is what an earlier visit learned about a position.
type entry struct {
	hash  uint64
	score int16
	best  cell
	depth int16
	bound bound
}

// settles reports whether the entry makes a new search needless.
func (e *entry) settles(depth, alpha, beta int) bool {
	score := int(e.score)
	return isProved(score) || int(e.depth) >= depth &&
		(e.bound&atLeast != 0 && score >= beta || e.bound&atMost != 0 && score <= alpha)
}

// table is a transposition table. Its length is a power of two.
type table []entry

// newTable sizes a table to the search, up to 8 MiB.
func newTable(free, positions int) table {
	size := 1 << min(free+1, 19)
	for positions > 0 && size/2 > positions {
		size /= 2
	}
	return make(table, size)
}

func (t table) slot(hash uint64) *entry { return &t[hash&uint64(len(t)-1)] }

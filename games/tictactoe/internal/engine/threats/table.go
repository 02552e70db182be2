package threats

// A bound says how a stored score relates to the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
)

// An entry is what an earlier visit learned about a position.
type entry struct {
	hash   uint64
	score  int16
	best   cell
	depth  int16
	bound  bound
	search uint8 // which of a game's searches made it
}

// settles reports whether the entry makes a new search needless.
func (e *entry) settles(depth, alpha, beta int) bool {
	return isProved(int(e.score)) || int(e.depth) >= depth && e.outside(alpha, beta)
}

// outside reports whether the true score is known to be at most alpha or at least beta.
func (e *entry) outside(alpha, beta int) bool {
	return e.bound&atLeast != 0 && int(e.score) >= beta || e.bound&atMost != 0 && int(e.score) <= alpha
}

// correct improves on an evaluation, where the earlier search contradicts it.
func (e *entry) correct(guess int) int {
	if isGuess(int(e.score)) && e.outside(guess, guess) {
		return int(e.score)
	}
	return guess
}

// table is a transposition table. Its length is a power of two. Of each pair of
// entries, the first keeps the deepest search and the second the latest.
type table [][2]entry

// newTable sizes a table to the search, up to 8 MiB.
func newTable(free, positions int) table {
	size := 1 << min(free, 18)
	for positions > 0 && size > max(positions/2, 1) {
		size /= 2
	}
	return make(table, size)
}

// find returns an entry with no bound and no move for a position that is not in the table.
func (t table) find(hash uint64) entry {
	pair := &t[hash&uint64(len(t)-1)]
	for i := range pair {
		if pair[i].hash == hash && pair[i].bound != 0 {
			return pair[i]
		}
	}
	return entry{best: noCell}
}

func (t table) store(e entry) {
	pair := &t[e.hash&uint64(len(t)-1)]
	if deep := &pair[0]; deep.hash == e.hash || deep.search != e.search || deep.depth <= e.depth {
		*deep = e
	} else {
		pair[1] = e
	}
}

package exact

// certain is the potential of a finished line. Each missing mark halves it.
const certain = 1 << 20

// prospects sums up the lines that one player can still finish.
type prospects struct {
	live      cells // the cells of those lines, marked or not
	wins      cells // empty cells that finish a line
	threats   cells // empty cells that leave a line one short
	nearest   int   // the fewest marks that a line lacks
	potential int   // the sum over the lines, as Erdős and Selfridge define it
}

func (b *board) prospects(own, other cells) prospects {
	p := prospects{nearest: never}
	for _, line := range b.lines {
		if line&other != 0 {
			continue
		}
		gaps := line &^ own
		missing := gaps.count()
		p.live |= line
		p.nearest = min(p.nearest, missing)
		p.potential += certain >> missing
		switch missing {
		case 1:
			p.wins |= gaps
		case 2:
			p.threats |= gaps
		}
	}
	return p
}

// forkStoppers returns the cells that stop every double threat that own could
// make next turn. That is all cells if there is none to stop.
func (b *board) forkStoppers(own, other cells) cells {
	var follow [MaxCells]cells // the wins that a mark in each cell would open
	var forks cells
	for _, line := range b.lines {
		gaps := line &^ own
		if line&other != 0 || gaps.count() != 2 {
			continue
		}
		for c := gaps; c != 0; c = c.rest() {
			cell := c.first()
			follow[cell] |= gaps &^ (1 << cell)
			if follow[cell].rest() != 0 {
				forks |= 1 << cell
			}
		}
	}
	stoppers := b.all
	for ; forks != 0; forks = forks.rest() {
		cell := forks.first()
		if follow[cell].count() > 2 {
			follow[cell] = 0 // taking one of three wins still leaves two
		}
		stoppers &= 1<<cell | follow[cell]
	}
	return stoppers
}

// weights rates each cell as a move.
type weights [MaxCells]int32

// weigh adds to each empty cell the potential of own's lines through it.
func (b *board) weigh(w *weights, own, other cells, factor int32) {
	for _, line := range b.lines {
		if line&other != 0 {
			continue
		}
		gaps := line &^ own
		worth := certain >> gaps.count() * factor
		for ; gaps != 0; gaps = gaps.rest() {
			w[gaps.first()] += worth
		}
	}
}

// heaviest picks the most promising of some moves. Most positions are settled
// by their first, so picking one at a time is cheaper than sorting.
func (w *weights) heaviest(moves cells) cells {
	best := moves.first()
	for moves = moves.rest(); moves != 0; moves = moves.rest() {
		if cell := moves.first(); w[cell] > w[best] {
			best = cell
		}
	}
	return 1 << best
}

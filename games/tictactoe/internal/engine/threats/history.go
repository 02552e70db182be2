package threats

// history is which moves have worked so far in a search. A move that was good
// in one position is often good in the positions around it.
type history struct {
	liking  [2][maxCells]int16 // a priority, by player and cell
	killers [maxCells]cell     // the latest refutation, by the number of free cells
	answers [2][maxCells]cell  // the latest refutation, by player and the move refuted
}

// likings returns what to add to the priority of each cell.
func (h *history) likings(b *board) [maxCells]int16 {
	likings := h.liking[b.mover]
	likings[h.killers[b.free]] += int16(killerBonus)
	likings[*h.answer(b)] += int16(answerBonus)
	return likings
}

func (h *history) answer(b *board) *cell { return &h.answers[b.mover][max(b.recent[0], 0)] }

// refuted notes that the mover's c refuted the move before it.
func (h *history) refuted(b *board, c cell, depth int) {
	h.killers[b.free], *h.answer(b) = c, c
	h.shift(b, c, liked, max(depth, 0)+fullMove)
}

// failed notes that the mover's c was no better than what it had.
func (h *history) failed(b *board, c cell, depth int) {
	h.shift(b, c, -disliked, max(depth, 0)/4+fullMove/2)
}

// shift takes a liking up to half of the way to a priority.
func (h *history) shift(b *board, c cell, priority, weight int) {
	const memory = 8 * fullMove
	liking := &h.liking[b.mover][c]
	*liking += int16((priority - int(*liking)) * min(weight, memory) / memory / 2)
}

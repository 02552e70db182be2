package solver

// A score at least this high is a forced win, and the sooner the higher.
const wonScore = 1000

// scoredMove is a move with what looking ahead made of it.
type scoredMove struct {
	move  cells
	score int
}

// scoreMoves looks some moves ahead of each move of an unfinished position.
// Unless it sees the game end, a score is only a guess.
func (p position) scoreMoves(depth int) []scoredMove {
	var scored []scoredMove
	wins := p.winningMoves()
	for rest := p.moves(); rest != 0; rest &= rest - 1 {
		move, score := rest.first(), p.winScore()
		if move&wins == 0 {
			next := p.play(move)
			if score = -next.winScore(); next.winningMoves() == 0 {
				score = -next.lookAhead(depth-1, -2*wonScore, 2*wonScore)
			}
		}
		scored = append(scored, scoredMove{move, score})
	}
	return scored
}

// winScore is the score for winning with the next disc.
func (p position) winScore() int { return wonScore + p.empty().count() }

// lookAhead is an alpha-beta search of a position that has no winning move.
// It is exact only between alpha and beta.
func (p position) lookAhead(depth, alpha, beta int) int {
	empty := p.empty()
	if empty == 0 {
		return 0
	}
	safe := p.safeMoves(p.theirs.threats(empty))
	if safe == 0 {
		return -(p.winScore() - 1)
	}
	if depth <= 0 {
		return p.guess()
	}
	var moves moveList
	for rest := safe; rest != 0; rest &= rest - 1 {
		move := rest.first()
		moves.add(candidate{move: move, promise: p.promise(move, (p.mine | move).threats(empty&^move), 0)})
	}
	for _, c := range moves.items[:moves.count] {
		if alpha = max(alpha, -p.play(c.move).lookAhead(depth-1, -beta, -alpha)); alpha >= beta {
			break
		}
	}
	return alpha
}

// guess says how much better the mover stands than the other player.
func (p position) guess() int {
	strength := func(discs, goodRows cells) int {
		threats := discs.threats(p.empty())
		total := 8*threats.count() + 16*(threats&goodRows).count()
		for rest := discs; rest != 0; rest &= rest - 1 {
			total += lines(rest.first())
		}
		return total
	}
	return strength(p.mine, p.goodRows()) - strength(p.theirs, board&^p.goodRows())
}

// topMove is the move with the highest score, and the most central of equals.
func topMove(scored []scoredMove) scoredMove {
	top := scored[0]
	for _, m := range scored[1:] {
		if m.score > top.score || m.score == top.score && lines(m.move) > lines(top.move) {
			top = m
		}
	}
	return top
}

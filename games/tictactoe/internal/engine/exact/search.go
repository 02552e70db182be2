package exact

// The search asks one question: can the attacker force a line within depth
// moves of their own? Its answer is a distance. One within depth means "yes,
// in at most so many", and one beyond it means "no, it takes at least so many".

// never is the distance of a win that cannot be forced at all.
const never = 100

// attack answers the question with the attacker to move.
func (s *Solver) attack(attacker, defender cells, depth int) int {
	if !s.spend() {
		return never
	}
	ours := s.prospects(attacker, defender)
	switch {
	case ours.wins != 0:
		return 1
	case ours.potential < certain/2:
		// Erdős and Selfridge: a move at most doubles the potential, and the
		// defender can keep it from ever growing past that.
		return never
	}
	theirs := s.prospects(defender, attacker)
	switch {
	case theirs.wins.count() > 1:
		return never
	case ours.nearest > depth:
		return ours.nearest
	case theirs.wins != 0:
		return min(never, 1+s.defend(attacker|theirs.wins, defender, depth-1))
	}

	live := ours.live | theirs.live
	known := s.table.load(s.key(attacker, defender, live), true)
	if distance, ok := known.answer(depth); ok {
		return distance
	}
	moves := s.sensible(attacker, defender, ours, theirs)
	distance := never
	if depth == 2 && moves&^ours.threats != 0 {
		moves &= ours.threats // a quiet move is too slow
		distance = depth + 1
	}
	var w weights
	s.weigh(&w, attacker, defender, 2)
	s.weigh(&w, defender, attacker, 1)
	for moves != 0 && distance > depth {
		move := w.heaviest(moves)
		moves &^= move
		distance = min(distance, 1+s.defend(attacker|move, defender, depth-1))
	}
	return s.remember(known, distance, depth)
}

// defend answers the question with the defender to move.
func (s *Solver) defend(attacker, defender cells, depth int) int {
	if !s.spend() {
		return never
	}
	ours := s.prospects(attacker, defender)
	if ours.potential < certain {
		return never
	}
	theirs := s.prospects(defender, attacker)
	switch {
	case theirs.wins != 0:
		return never
	case ours.wins.count() > 1:
		return 1
	case ours.wins != 0:
		return s.attack(attacker, defender|ours.wins, depth)
	case max(ours.nearest, 2) > depth:
		return ours.nearest
	}

	live := ours.live | theirs.live
	known := s.table.load(s.key(attacker, defender, live), false)
	if distance, ok := known.answer(depth); ok {
		return distance
	}
	moves := s.sensible(defender, attacker, theirs, ours)
	distance := 2 // what the other moves come to: a double threat, then the line
	var w weights
	s.weigh(&w, attacker, defender, 4)
	s.weigh(&w, defender, attacker, 1)
	for moves != 0 && distance <= depth {
		move := w.heaviest(moves)
		moves &^= move
		distance = max(distance, s.attack(attacker, defender|move, depth))
	}
	return s.remember(known, distance, depth)
}

// sensible returns the moves worth trying when nobody can win at once. A mark
// never hurts its owner, so dead cells are left out. So is any move that
// neither stops a coming double threat nor delays it with a threat.
func (b *board) sensible(mover, other cells, movers, others prospects) cells {
	moves := (movers.live | others.live) &^ (mover | other)
	if others.threats.count() > 2 {
		moves &= b.forkStoppers(other, mover) | movers.threats
	}
	return moves
}

// remember stores an answer, unless the search was cut short on the way to it.
func (s *Solver) remember(known entry, distance, depth int) int {
	if !s.stopped {
		s.table.store(known, distance, depth)
	}
	return distance
}

// spend counts a position, and reports whether the search may go on.
func (s *Solver) spend() bool {
	const pollEvery = 1024
	if s.stopped || s.positions >= s.budget || s.positions%pollEvery == 0 && s.ctx.Err() != nil {
		s.stopped = true
		return false
	}
	s.positions++
	return true
}

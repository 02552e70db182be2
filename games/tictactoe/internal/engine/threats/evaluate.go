package threats

// lanes holds the evaluation's units, sixteen bits each, so that one machine
// addition adds four of them. On a board far fuller of shapes than a game of
// gomoku gets, a lane may overflow, which spoils a guess but never a proof.
type lanes struct{ helping, hurting uint64 }

// precision is how many steps of a lane make one point of a score.
const precision = 4

func pack(units [Units]float32) (l lanes) {
	for i := range Units / 2 {
		l.helping += uint64(round(units[i]*ScoreScale*precision)) << (16 * i)
		l.hurting += uint64(round(units[Units/2+i]*ScoreScale*precision)) << (16 * i)
	}
	return l
}

func (l lanes) plus(m lanes) lanes  { return lanes{l.helping + m.helping, l.hurting + m.hurting} }
func (l lanes) minus(m lanes) lanes { return lanes{l.helping - m.helping, l.hurting - m.hurting} }

// sumPositive adds up the lanes of a word that are above zero.
func sumPositive(word uint64) (sum int) {
	for range Units / 2 {
		lane := int16(word)
		sum += max(int(lane), 0)
		word = (word - uint64(lane)) >> 16
	}
	return sum
}

// worth is what a player's pattern adds, on that player's turn and on the other's.
type worth struct{ moving, waiting lanes }

// totals is the worth of all patterns, as of the first so many changes. It is
// brought up to date only when asked for, which within a run of fours is never.
type totals struct {
	xToMove, oToMove lanes
	changed          int
}

// evaluate guesses the position's score for the mover.
func (b *board) evaluate(j *judgement) int {
	x, o := b.totals.xToMove, b.totals.oToMove
	changes := b.changes[b.totals.changed:b.changed]
	for i := range changes {
		c := &changes[i]
		was, is := &j.values[c.before.patterns[0].number()], &j.values[c.after[0].number()]
		x, o = x.plus(is.moving).minus(was.moving), o.plus(is.waiting).minus(was.waiting)
		was, is = &j.values[c.before.patterns[1].number()], &j.values[c.after[1].number()]
		x, o = x.plus(is.waiting).minus(was.waiting), o.plus(is.moving).minus(was.moving)
	}
	b.totals = totals{x, o, b.changed}
	units := [2]lanes{x, o}[b.mover].plus(j.bias)
	score := (sumPositive(units.helping) - sumPositive(units.hurting)) / precision
	return max(-maxGuess, min(maxGuess, score))
}

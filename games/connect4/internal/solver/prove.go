package solver

import (
	"context"
	"runtime/debug"

	"github.com/clubcade/clubcade/arcade"
)

// goal is the least that the player to move will settle for.
type goal uint8

const (
	draw goal = iota
	win
)

// opposite is what the other player must reach to deny a goal.
func (g goal) opposite() goal { return win - g }

// checkEvery is how many positions are searched between looks at the limits.
const checkEvery = 256

// prover searches to the end of the game, so what it finds is certain. Its zero value is ready for use.
type prover struct {
	table table
	// searched counts positions, over every call of prove.
	searched int

	ctx     context.Context
	limit   int
	stopped bool
}

// prove finds the value of an unfinished position, and a move that wins or
// draws if there is one. It gives up when ctx ends or the budget of positions is spent.
func (s *prover) prove(ctx context.Context, p position, budget int) (arcade.Value, cells) {
	if wins := p.winningMoves(); wins != 0 {
		return arcade.Win, wins.first()
	}
	if value, move, found := fromBook(p); found {
		return value, move
	}
	return s.search(ctx, p, budget)
}

// search is prove without the book, for a position that has no winning move.
func (s *prover) search(ctx context.Context, p position, budget int) (arcade.Value, cells) {
	if s.table == nil {
		s.table = make(table, fewestBuckets)
	}
	s.ctx, s.limit, s.stopped = ctx, s.searched+budget, false

	safe := p.safeMoves(p.theirs.threats(p.empty()))
	if move := s.moveThatReaches(win, p, safe); move != 0 {
		return arcade.Win, move
	}
	if move := s.moveThatReaches(draw, p, safe); move != 0 && !s.stopped {
		return arcade.Draw, move
	}
	if s.stopped {
		return arcade.Unknown, 0
	}
	return arcade.Loss, 0
}

// moveThatReaches finds which of the safe moves reaches a goal against any
// defence. It returns zero if none does, or if the search was stopped.
func (s *prover) moveThatReaches(g goal, p position, safe cells) cells {
	if s.searched++; s.searched%checkEvery == 0 {
		s.checkLimits()
	}

	// Any move may settle the matter at a glance, so look at all before searching one.
	var moves moveList
	empty := p.empty()
	for rest := safe; rest != 0; rest &= rest - 1 {
		move := rest.first()
		next := p.play(move)
		threats := next.theirs.threats(empty &^ move)
		replies := next.safeMoves(threats)
		if move == empty && g == win {
			return 0 // The last disc leaves no reply, but only draws.
		}
		if replies == 0 || next.followUpStops(g.opposite(), threats) {
			return move
		}
		moves.add(candidate{move: move, replies: replies, promise: p.promise(move, threats, replies)})
	}
	// Likewise, ask the table about them all. It is quicker, too, to wait for memory once.
	for i := range moves.count {
		c := &moves.items[i]
		if known := s.table.find(p.play(c.move).key()); known.settles(g.opposite()) {
			if !known.reached() {
				return c.move
			}
			c.move = 0
		}
	}

	for i := range moves.count {
		c := &moves.items[i]
		if c.move == 0 {
			continue
		}
		next, before := p.play(c.move), s.searched
		denied := s.moveThatReaches(g.opposite(), next, c.replies) != 0
		if s.stopped {
			return 0
		}
		s.table.add(newFact(next.key(), s.searched-before, g.opposite(), denied))
		if !denied {
			return c.move
		}
	}
	return 0
}

func (s *prover) checkLimits() {
	s.stopped = s.searched >= s.limit || s.ctx.Err() != nil
	if s.searched > len(s.table) && len(s.table) < mostBuckets {
		s.table = s.table.grown()
	}
}

// release gives the table back. A large one goes straight to the operating
// system, which an idle program would otherwise take minutes to do.
func (s *prover) release() {
	large := len(s.table) >= mostBuckets
	s.table = nil
	if large {
		debug.FreeOSMemory()
	}
}

// Package exact proves who wins tic-tac-toe positions on small boards.
//
// It asks of each player in turn whether they can force a line in one move,
// then in two, and so on. If neither ever can, the position is a draw.
package exact

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games/tictactoe"
)

// MaxCells is the size of the largest board: one bit of a word for each cell.
const MaxCells = 64

// Result is what a search found.
type Result struct {
	// Value is for the player to move.
	Value arcade.Value
	// Best wins soonest, holds the draw, or loses latest. If the value is
	// Unknown, it is a move that was not shown to lose.
	Best      tictactoe.Space
	Positions int
}

// Solver solves positions of one game, and keeps what it proved from one to
// the next. It is not safe for concurrent use.
type Solver struct {
	board
	table table

	// The search under way.
	ctx               context.Context
	positions, budget int
	stopped           bool
}

// New returns a solver, or false if the board has more than MaxCells cells.
func New(game tictactoe.Game) (*Solver, bool) {
	size := game.Width * game.Height
	if size > MaxCells {
		return nil, false
	}
	return &Solver{board: newBoard(game), table: newTable(size)}, true
}

// Solve searches an unfinished position until it is proved, budget positions
// are spent or ctx ends. A seed other than zero varies the choice among equally
// good moves.
func (s *Solver) Solve(ctx context.Context, state tictactoe.State, budget int, seed uint64) Result {
	s.ctx, s.positions, s.budget, s.stopped = ctx, 0, budget, false
	mover, other := s.marks(state)
	value, best := s.deepen(mover, other, s.candidates(mover, other, seed))
	return Result{Value: value, Best: s.space(best.first()), Positions: s.positions}
}

// candidates lists the moves to choose from, the most promising first.
func (s *Solver) candidates(mover, other cells, seed uint64) []cells {
	open := cmp.Or(s.prospects(mover, other).wins, s.prospects(other, mover).wins, s.all&^(mover|other))
	var w weights
	s.weigh(&w, mover, other, 1)
	s.weigh(&w, other, mover, 1)
	if seed != 0 {
		random := rand.New(rand.NewPCG(seed, 0))
		for cell := range w {
			w[cell] += random.Int32N(w[cell] + 1)
		}
	}
	moves := make([]cells, open.count())
	for i := range moves {
		moves[i] = w.heaviest(open)
		open &^= moves[i]
	}
	return moves
}

// deepen looks one move further each round, so the first win it finds is the
// shortest. Moves that are shown to lose drop out.
func (s *Solver) deepen(mover, other cells, moves []cells) (arcade.Value, cells) {
	if s.prospects(mover, other).wins != 0 {
		s.positions++
		return arcade.Win, moves[0]
	}
	mayWin, mayLose := true, true
	lastDepth := ((s.all &^ (mover | other)).count() + 1) / 2
	for depth := 1; depth <= lastDepth && (mayWin || mayLose); depth++ {
		if mayWin {
			move, distance := s.winningMove(mover, other, moves, depth)
			if s.stopped {
				return arcade.Unknown, moves[0]
			}
			if distance <= depth {
				return arcade.Win, move
			}
			mayWin = distance < never
		}
		if mayLose {
			distance := 0
			holds := slices.IndexFunc(moves, func(move cells) bool {
				distance = s.attack(other, mover|move, depth)
				return distance > depth
			})
			if s.stopped {
				return arcade.Unknown, moves[max(holds, 0)]
			}
			if holds < 0 {
				return arcade.Loss, moves[0] // it outlasted the round before
			}
			moves, mayLose = moves[holds:], distance < never
		}
	}
	return arcade.Draw, moves[0]
}

// winningMove returns the first move that wins within depth, or else the
// least distance that any could have.
func (s *Solver) winningMove(mover, other cells, moves []cells, depth int) (cells, int) {
	least := never
	for _, move := range moves {
		least = min(least, 1+s.defend(mover|move, other, depth-1))
		if least <= depth {
			return move, least
		}
	}
	return 0, least
}

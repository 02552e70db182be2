// Package threats plays tic-tac-toe on boards too large to solve, gomoku among
// them.
//
// The board knows what a mark on each empty cell would make (shape.go,
// pattern.go). That gives an evaluation, an order for moves, and the few replies
// that a threat leaves (moves.go). An alpha-beta search (negamax.go) goes deeper
// until its budget is spent, and follows runs of fours to their end (fours.go).
package threats

import (
	"context"
	"slices"
	"time"

	"github.com/clubcade/clubcade/games/tictactoe"
)

// Limits bound a search. Zero means no such limit.
type Limits struct {
	Positions int
	Depth     int
	Time      time.Duration
}

// Result is what a search found, for the player to move.
type Result struct {
	Best      tictactoe.Space
	Score     int // above zero if the player seems to be ahead
	Depth     int // of the deepest pass that was finished
	Positions int
	Win, Loss bool // set only if proved against every defence
}

// checkEvery is the number of positions between looks at the context and clock.
const checkEvery = 512

type searcher struct {
	*board
	ctx       context.Context
	limits    Limits
	started   time.Time
	table     table
	moves     []move // a stack of the move lists along the current line
	positions int
	stopped   bool
}

// Search returns the best move that it finds before a limit is reached or ctx
// ends. However soon that is, the move is legal, and takes or blocks a win in
// one. A finished game has no move, and gets the zero Result.
func Search(ctx context.Context, state tictactoe.State, limits Limits) Result {
	if state.Outcome().Over {
		return Result{}
	}
	s := searcher{ctx: ctx, limits: limits, started: time.Now(), board: newBoard(state)}
	s.table = newTable(s.free, limits.Positions)
	s.moves = make([]move, 0, s.free*(s.free+1)/2)
	result := s.deepen()
	result.Positions = s.positions
	result.Win, result.Loss = result.Score > proved, result.Score < -proved
	return result
}

// deepen searches one move deeper each pass, with the best move so far first.
func (s *searcher) deepen() Result {
	if s.has(s.mover, winning) {
		return Result{Best: s.threats[s.mover][winning].first().space(), Score: s.winIn(1), Depth: 1}
	}
	moves := s.rootMoves()
	result := Result{Best: moves[0].cell.space()}
	for depth := 1; depth <= s.free && (s.limits.Depth == 0 || depth <= s.limits.Depth); depth++ {
		score := s.searchRoot(moves, depth)
		if s.stopped && score < -proved {
			break // the moves not yet searched may hold
		}
		if score > -proved || depth == 1 {
			result.Best = moves[0].cell.space()
		}
		result.Score = score
		if s.stopped {
			break
		}
		result.Depth = depth
		if isProved(score) {
			break
		}
	}
	return result
}

// rootMoves lists the candidates, most urgent first and then most central.
func (s *searcher) rootMoves() []move {
	set := s.candidates()
	if set.first() == noCell {
		set = s.threats[s.mover^1][unstoppable] // all is lost, but resist
	}
	moves := s.list(make([]move, 0, s.free), &set, noCell)
	slices.SortFunc(moves, func(a, b move) int {
		if a.priority != b.priority {
			return int(b.priority - a.priority)
		}
		return s.room(b.cell) - s.room(a.cell)
	})
	return moves
}

// searchRoot brings the best move to the front and returns its score.
func (s *searcher) searchRoot(moves []move, depth int) int {
	best := -infinity
	for i, m := range moves {
		if best > proved || best > -proved && i >= 16+2*depth {
			break
		}
		score := s.scout(m.cell, i, (depth-1)*fullMove, max(best, -proved), proved)
		if s.stopped {
			break
		}
		if score > best {
			best = score
			copy(moves[1:], moves[:i])
			moves[0] = m
		}
	}
	return best
}

// visit counts a position, and reports whether the search may go on.
func (s *searcher) visit() bool {
	if s.limits.Positions > 0 && s.positions >= s.limits.Positions {
		s.stopped = true
	} else if s.positions%checkEvery == 0 && !s.stopped {
		s.stopped = s.ctx.Err() != nil || s.limits.Time > 0 && time.Since(s.started) >= s.limits.Time
	}
	if !s.stopped {
		s.positions++
	}
	return !s.stopped
}

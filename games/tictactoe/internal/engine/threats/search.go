// Package threats plays tic-tac-toe on boards too large to solve, gomoku among
// them.
//
// The board knows what a mark on each empty cell would make (shape.go,
// pattern.go). With learned weights (weights.go), that gives an evaluation
// (evaluate.go) and an order for moves (moves.go). An alpha-beta search
// (negamax.go) goes deeper until its budget is spent (root.go), spends little on
// unlikely moves (pruning.go), and follows runs of fours to their end (fours.go).
package threats

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/games/tictactoe"
)

// Limits bound a search. Zero means no such limit.
type Limits struct {
	Positions int
	Depth     int
	Time      time.Duration
	// Brisk ends the search early if there is only one move to make.
	Brisk bool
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

// Searcher searches positions of one game. What it learns in one search helps the next.
type Searcher struct {
	*board
	judgement *judgement
	table     table
	history   history
	spoiling  cellSet // see winByFours
	searches  uint8   // so far, which dates the table's entries
	proving   bool    // whether every defence must be tried

	ctx       context.Context
	limits    Limits
	started   time.Time
	positions int
	stopped   bool
}

// NewSearcher takes a game whose sides are at most [MaxSize].
func NewSearcher(game tictactoe.Game) *Searcher {
	return &Searcher{board: newBoard(game), judgement: theJudgement()}
}

// Search is [Searcher.Search] for a single position. A finished game has no
// move, and gets the zero Result.
func Search(ctx context.Context, state tictactoe.State, limits Limits) Result {
	if state.Outcome().Over {
		return Result{}
	}
	return NewSearcher(state.Game()).Search(ctx, marksOf(state), limits)
}

// marksOf lists the marks in an order in which they could have been played.
func marksOf(state tictactoe.State) (marks []tictactoe.Space) {
	var sides [2][]tictactoe.Space
	last, started := state.Last()
	game := state.Game()
	for i := range game.Width * game.Height {
		space := tictactoe.Space{X: i%game.Width + 1, Y: i/game.Width + 1}
		if mark := state.At(space); mark != tictactoe.Empty && space != last {
			sides[mark-tictactoe.X] = append(sides[mark-tictactoe.X], space)
		}
	}
	for i := range len(sides[0]) + len(sides[1]) {
		marks = append(marks, sides[i%2][i/2])
	}
	if started {
		marks = append(marks, last)
	}
	return marks
}

// Search returns the best move that it finds before a limit is reached or ctx
// ends. However soon that is, the move is legal, and takes or blocks a win in
// one. The marks are the moves so far of a game that is not over.
func (s *Searcher) Search(ctx context.Context, marks []tictactoe.Space, limits Limits) Result {
	s.begin(ctx, marks, limits)
	if s.table == nil {
		s.table = newTable(s.free, limits.Positions)
	}
	result := s.deepen()
	result.Positions = s.positions
	result.Win, result.Loss = result.Score > proved, result.Score < -proved
	return result
}

func (s *Searcher) begin(ctx context.Context, marks []tictactoe.Space, limits Limits) {
	s.ctx, s.limits, s.started, s.positions, s.stopped = ctx, limits, time.Now(), 0, false
	s.searches++
	s.history = history{}
	for len(s.earlier) > 0 {
		s.undo()
	}
	for _, space := range marks {
		s.play(cellOf(space))
	}
	s.evaluate(s.judgement) // once here, or every move would add up the whole game again
}

// visit counts a position, and reports whether the search may go on.
func (s *Searcher) visit() bool {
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

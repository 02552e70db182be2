package tictactoe

import "github.com/clubcade/clubcade/games"

// State is a position in a [Game]. It is a value: playing a move returns a new
// one, and two states can be compared with ==.
type State struct {
	grid   grid
	last   Space
	played uint16
	won    bool
}

// Game returns the options that the position is played under.
func (s State) Game() Game { return s.grid.game }

// At returns what a space holds: [Empty] if it is off the board.
func (s State) At(space Space) Cell { return s.grid.at(space) }

// Next is the seat to move, if the game is not over.
func (s State) Next() games.Seat { return games.Seat(s.played % 2) }

// Last returns the latest move, or false before the first.
func (s State) Last() (Space, bool) { return s.last, s.played > 0 }

// Board returns a copy of the position, with the default symbols.
func (s State) Board() *Board { return &Board{grid: s.grid, symbols: defaultSymbols} }

// WinningLine returns the whole line that ended the game, from end to end, or
// nil if there is none. If the last move made several, it returns one of them.
func (s State) WinningLine() []Space {
	run, found := s.grid.lineThrough(s.last)
	if !found {
		return nil
	}
	spaces := make([]Space, run.length)
	for i := range spaces {
		spaces[i] = run.start.step(run.direction, i)
	}
	return spaces
}

// Outcome says whether the game is over. A line made on the last free space is a win.
func (s State) Outcome() games.Outcome {
	switch {
	case s.won:
		return games.Win(s.Next().Other())
	case s.free() == 0:
		return games.Draw()
	default:
		return games.Outcome{}
	}
}

// Moves lists the empty spaces in reading order, if it is seat's turn.
func (s State) Moves(seat games.Seat) []games.Move {
	if s.checkTurn(seat) != nil {
		return nil
	}
	moves := make([]games.Move, 0, s.free())
	for space := range s.grid.spaces() {
		if s.grid.at(space) == Empty {
			moves = append(moves, space.Move())
		}
	}
	return moves
}

// Play marks a space, written in any way that [ParseSpace] reads.
func (s State) Play(seat games.Seat, move games.Move) (games.State, error) {
	if err := s.checkTurn(seat); err != nil {
		return nil, err
	}
	space, err := s.grid.parseFree(string(move))
	if err != nil {
		return nil, err
	}
	// s is this call's own copy, so the caller's state stays as it was.
	s.grid.set(space, X+Cell(seat))
	s.last = space
	s.played++
	_, s.won = s.grid.lineThrough(space)
	return s, nil
}

func (s State) free() int { return s.grid.game.Width*s.grid.game.Height - int(s.played) }

func (s State) checkTurn(seat games.Seat) error {
	switch {
	case seat != games.First && seat != games.Second:
		return games.ErrNoSuchSeat
	case s.Outcome().Over:
		return games.ErrOver
	case seat != s.Next():
		return games.ErrNotYourTurn
	}
	return nil
}

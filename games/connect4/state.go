package connect4

import "github.com/clubcade/clubcade/games"

// State is a position, and its zero value is the empty board. It is a value:
// playing a move returns a new one, and two states can be compared with ==.
type State struct {
	discs  [Width][Height]Disc
	last   Space
	played int
	won    bool
}

// At returns what a space holds: [Empty] if it is off the board.
func (s State) At(space Space) Disc {
	if !space.onBoard() {
		return Empty
	}
	return s.discs[space.X-1][space.Y-1]
}

// Next is the seat to move, if the game is not over.
func (s State) Next() games.Seat { return games.Seat(s.played % 2) }

// Last returns where the latest disc landed, or false before the first.
func (s State) Last() (Space, bool) { return s.last, s.played > 0 }

// Outcome says whether the game is over. A line made with the last disc is a win.
func (s State) Outcome() games.Outcome {
	switch {
	case s.won:
		return games.Win(s.Next().Other())
	case s.played == Width*Height:
		return games.Draw()
	default:
		return games.Outcome{}
	}
}

// Moves lists the columns that have room, from the left, if it is seat's turn.
func (s State) Moves(seat games.Seat) []games.Move {
	if s.checkTurn(seat) != nil {
		return nil
	}
	var moves []games.Move
	for column := 1; column <= Width; column++ {
		if _, hasRoom := s.landing(column); hasRoom {
			moves = append(moves, Drop(column))
		}
	}
	return moves
}

// Play drops a disc into a column.
func (s State) Play(seat games.Seat, move games.Move) (games.State, error) {
	if err := s.checkTurn(seat); err != nil {
		return nil, err
	}
	column, err := columnOf(move)
	if err != nil {
		return nil, err
	}
	space, hasRoom := s.landing(column)
	if !hasRoom {
		return nil, ErrColumnFull
	}
	// s is this call's own copy, so the caller's state stays as it was.
	s.discs[space.X-1][space.Y-1] = DiscOf(seat)
	s.last = space
	s.played++
	s.won = s.WinningLine() != nil
	return s, nil
}

// landing is the lowest free space of a column.
func (s State) landing(column int) (space Space, hasRoom bool) {
	for y := Height; y >= 1; y-- {
		if space := (Space{column, y}); s.At(space) == Empty {
			return space, true
		}
	}
	return Space{}, false
}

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

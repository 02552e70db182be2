package rps

import (
	"slices"

	"github.com/clubcade/clubcade/games"
)

// ErrAlreadyPicked refuses a second pick by the same seat.
const ErrAlreadyPicked games.Refusal = "You have already picked. Wait for the other player."

// Game is one throw by two players, who pick in secret and in either order.
type Game struct {
	Moves List `json:"moves"`
}

// Seats is 2.
func (Game) Seats() int { return 2 }

// Start returns a [State] with no picks, or a [games.Refusal] if [ParseList]
// would refuse the moves. Nothing is left to chance, so the seed is unused.
func (g Game) Start(uint64) (games.State, error) {
	if err := g.Moves.check(); err != nil {
		return nil, err
	}
	return State{moves: slices.Clone(g.Moves)}, nil
}

// State is a throw in progress or finished. No method gives a pick away until
// both have been made.
type State struct {
	moves  List
	picks  [2]int
	picked [2]bool
}

// Game returns the options that the throw is played under.
func (s State) Game() Game { return Game{Moves: slices.Clone(s.moves)} }

// Picked reports whether seat has made its pick.
func (s State) Picked(seat games.Seat) bool { return seated(seat) && s.picked[seat] }

// Picks returns the names that the two seats picked, once both have.
func (s State) Picks() (first, second string, revealed bool) {
	if !s.over() {
		return "", "", false
	}
	return s.moves[s.picks[games.First]], s.moves[s.picks[games.Second]], true
}

// Moves lists every move by name, if seat has yet to pick.
func (s State) Moves(seat games.Seat) []games.Move {
	if !seated(seat) || s.picked[seat] {
		return nil
	}
	moves := make([]games.Move, len(s.moves))
	for i, name := range s.moves {
		moves[i] = games.Move(name)
	}
	return moves
}

// Play makes seat's pick, written in any way that [List.Find] reads.
func (s State) Play(seat games.Seat, move games.Move) (games.State, error) {
	switch {
	case !seated(seat):
		return nil, games.ErrNoSuchSeat
	case s.over():
		return nil, games.ErrOver
	case s.picked[seat]:
		return nil, ErrAlreadyPicked
	}
	pick, err := s.moves.Find(string(move))
	if err != nil {
		return nil, err
	}
	s.picks[seat], s.picked[seat] = pick, true
	return s, nil
}

// Outcome says who took the throw, once both have picked. Equal picks are a draw.
func (s State) Outcome() games.Outcome {
	if !s.over() {
		return games.Outcome{}
	}
	switch Compare(s.picks[games.First], s.picks[games.Second]) {
	case Win:
		return games.Win(games.First)
	case Lose:
		return games.Win(games.Second)
	default:
		return games.Draw()
	}
}

func (s State) over() bool { return s.picked[games.First] && s.picked[games.Second] }

func seated(seat games.Seat) bool { return seat == games.First || seat == games.Second }

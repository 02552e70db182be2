// Package party is rock-paper-scissors for a whole room. Everyone picks in
// secret, and a pick scores a point for each player whose pick it beats.
package party

import (
	"slices"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/rps"
)

// The limits of a game.
const (
	MinPlayers = 2
	MaxPlayers = 100
	MaxRounds  = 15
)

// Refusals of a pick.
const (
	ErrPicked games.Refusal = "You have already picked in this round. Wait for the others."
	ErrNoMove games.Refusal = "That is not one of the moves. Press one of the buttons."
)

const errOptions games.Refusal = "A party needs 2 to 100 players, and 1 to 15 rounds."

// A pick is a move's place in the list, or one of these.
const (
	undecided = -1
	passed    = -2
)

// Game is a number of rounds, in which no one is knocked out.
type Game struct {
	Players int      `json:"players"`
	Rounds  int      `json:"rounds"`
	Moves   rps.List `json:"moves"`
}

// Seats implements [games.Game].
func (g Game) Seats() int { return g.Players }

// Start implements [games.Game]. Nothing is left to chance, so the seed is unused.
func (g Game) Start(seed uint64) (games.State, error) {
	if g.Players < MinPlayers || g.Players > MaxPlayers || g.Rounds < 1 || g.Rounds > MaxRounds {
		return nil, errOptions
	}
	if _, err := (rps.Game{Moves: g.Moves}).Start(seed); err != nil { // The duel checks the list.
		return nil, err
	}
	return State{game: g, picks: noPicks(g.Players), scores: make([]int, g.Players)}, nil
}

func noPicks(players int) []int { return slices.Repeat([]int{undecided}, players) }

// Spell is the move that picks a name. A club may have named one "wait", which
// must not be taken for [games.Wait].
func Spell(name string) games.Move {
	if games.Move(name) == games.Wait {
		return "Wait"
	}
	return games.Move(name)
}

// State is a game in progress or finished.
type State struct {
	game   Game
	played int
	// picks are this round's, and revealed the last round's, by seat.
	picks, revealed []int
	scores          []int
}

// Game returns the options that it is played under.
func (s State) Game() Game { return s.game }

// Played counts the rounds that have been revealed.
func (s State) Played() int { return s.played }

// Scores implements [games.Scored].
func (s State) Scores() []int { return slices.Clone(s.scores) }

// Outcome implements [games.State].
func (s State) Outcome() games.Outcome {
	if s.played < s.game.Rounds {
		return games.Outcome{}
	}
	return games.ByScore(s.scores)
}

// Moves lists every move, if seat has yet to pick. It may also pass, with [games.Wait].
func (s State) Moves(seat games.Seat) []games.Move {
	if s.refusal(seat) != nil {
		return nil
	}
	moves := make([]games.Move, len(s.game.Moves))
	for i, name := range s.game.Moves {
		moves[i] = Spell(name)
	}
	return moves
}

func (s State) refusal(seat games.Seat) error {
	switch {
	case seat < 0 || int(seat) >= s.game.Players:
		return games.ErrNoSuchSeat
	case s.played == s.game.Rounds:
		return games.ErrOver
	case s.picks[seat] != undecided:
		return ErrPicked
	default:
		return nil
	}
}

// Play makes seat's pick. The last of a round reveals them all.
func (s State) Play(seat games.Seat, move games.Move) (games.State, error) {
	if err := s.refusal(seat); err != nil {
		return nil, err
	}
	pick := slices.IndexFunc(s.game.Moves, func(name string) bool { return Spell(name) == move })
	if move == games.Wait {
		pick = passed
	} else if pick < 0 {
		return nil, ErrNoMove
	}
	s.picks = slices.Clone(s.picks)
	if s.picks[seat] = pick; slices.Contains(s.picks, undecided) {
		return s, nil
	}
	s.played, s.revealed, s.picks, s.scores = s.played+1, s.picks, noPicks(s.game.Players), s.Scores()
	tallies := s.Tallies()
	for seat, pick := range s.revealed {
		if pick != passed {
			s.scores[seat] += tallies[pick].Points
		}
	}
	return s, nil
}

// Tally is how one move did in a round.
type Tally struct {
	Move string
	// Players picked it, and each of them scored Points.
	Players, Points int
}

// Tallies says how each move did in the last round that was revealed.
func (s State) Tallies() []Tally {
	tallies := make([]Tally, len(s.game.Moves))
	for move, name := range s.game.Moves {
		tallies[move].Move = name
		for _, pick := range s.revealed {
			if pick == move {
				tallies[move].Players++
			} else if pick != passed && rps.Compare(move, pick) == rps.Win {
				tallies[move].Points++
			}
		}
	}
	return tallies
}

// Progress counts those who have picked in this round, and all who have not passed.
func (s State) Progress() (picked, playing int) {
	for _, pick := range s.picks {
		if pick >= 0 {
			picked++
		}
		if pick != passed {
			playing++
		}
	}
	return picked, playing
}

// Secret is what a seat has picked in this round, if it has. It is for that seat's eyes only.
func (s State) Secret(seat games.Seat) (move string, picked bool) {
	if s.picks[seat] < 0 {
		return "", false
	}
	return s.game.Moves[s.picks[seat]], true
}

// Revealed is how a seat's pick did in the last round, if it made one.
func (s State) Revealed(seat games.Seat) (tally Tally, picked bool) {
	if s.played == 0 || s.revealed[seat] == passed {
		return Tally{}, false
	}
	return s.Tallies()[s.revealed[seat]], true
}

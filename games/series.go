package games

import "fmt"

// maxReplayedDraws is how many draws a series replays before further ones
// count as played, so that every series ends.
const maxReplayedDraws = 20

// Series is a game made of several rounds of another. The players swap sides
// after each round, and it ends as soon as one of them cannot be caught.
//
// A game that is not for two players can only be a series of one round.
type Series struct {
	Game   Game
	BestOf int
	// ReplayDraws makes a drawn round not count toward BestOf. After 20 of
	// them draws do count, so that every series ends. It is for two players.
	ReplayDraws bool
}

// Seats implements [Game].
func (s Series) Seats() int { return s.Game.Seats() }

// Start implements [Game]. The state is a [SeriesState].
func (s Series) Start(seed uint64) (State, error) {
	if s.BestOf < 1 || s.BestOf%2 == 0 {
		return nil, Refusal(fmt.Sprintf("A series cannot be best of %d. Choose an odd number.", s.BestOf))
	}
	if s.BestOf > 1 && s.Seats() != 2 {
		return nil, Refusal("A series needs two players.")
	}
	first, err := s.Game.Start(seed)
	if err != nil {
		return nil, err
	}
	return SeriesState{series: s, seed: seed, current: Round{Number: 1, State: first}}, nil
}

// Round is one game of a series.
type Round struct {
	// Number counts from 1.
	Number int
	State  State
}

// Side turns a seat of the series into its seat in this round, and back.
func (r Round) Side(seat Seat) Seat {
	if r.Number%2 == 0 {
		return seat.Other()
	}
	return seat
}

// Outcome is the round's outcome, with the winner as a seat of the series.
func (r Round) Outcome() Outcome {
	outcome := r.State.Outcome()
	if outcome.Won {
		outcome.Winner = r.Side(outcome.Winner)
	}
	return outcome
}

// SeriesState is a position in a [Series].
type SeriesState struct {
	series            Series
	seed              uint64
	current, previous Round
	wins              [2]int
	draws             int
}

// Series is the series that is being played.
func (s SeriesState) Series() Series { return s.series }

// Current is the round in play, or the last one once the series is over.
func (s SeriesState) Current() Round { return s.current }

// Previous is the round before the current one, if there was one.
func (s SeriesState) Previous() (Round, bool) { return s.previous, s.previous.Number > 0 }

// Wins counts the rounds that the first two seats have taken.
func (s SeriesState) Wins() [2]int { return s.wins }

// Moves implements [State].
func (s SeriesState) Moves(seat Seat) []Move { return s.current.State.Moves(s.current.Side(seat)) }

// Play implements [State]. A move that ends a round also starts the next.
func (s SeriesState) Play(seat Seat, move Move) (State, error) {
	next, err := s.current.State.Play(s.current.Side(seat), move)
	if err != nil {
		return nil, err
	}
	s.current.State = next
	switch round := s.current.Outcome(); {
	case !round.Over:
		return s, nil
	case !round.Won:
		s.draws++
	case round.Winner == First || round.Winner == Second:
		s.wins[round.Winner]++
	}
	if s.series.Seats() != 2 || s.decided() {
		return s, nil
	}
	if next, err = s.series.Game.Start(s.seed + uint64(s.current.Number)); err != nil {
		return nil, err
	}
	s.previous, s.current = s.current, Round{Number: s.current.Number + 1, State: next}
	return s, nil
}

// Outcome implements [State]. A series of one round has that round's outcome.
func (s SeriesState) Outcome() Outcome {
	switch {
	case s.current.Number == 1:
		return s.current.Outcome()
	case !s.decided():
		return Outcome{}
	case s.wins[First] > s.wins[Second]:
		return Win(First)
	case s.wins[Second] > s.wins[First]:
		return Win(Second)
	default:
		return Draw()
	}
}

func (s SeriesState) decided() bool {
	counted := s.draws
	if s.series.ReplayDraws {
		counted = max(0, s.draws-maxReplayedDraws)
	}
	left := s.series.BestOf - s.wins[First] - s.wins[Second] - counted
	lead := max(s.wins[First], s.wins[Second]) - min(s.wins[First], s.wins[Second])
	return left == 0 || lead > left
}

package gametest

import (
	"errors"
	"slices"

	"github.com/clubcade/clubcade/games"
)

// race is a small game that can be broken in many ways. The seats take turns
// to add 1 or 2 to a total, and whoever reaches the goal exactly is the winner.
type race struct {
	Players, Goal int
	Fault         string
	unstored      int
}

const errBadStep games.Refusal = "Add 1 or 2, without passing the goal."

var (
	steps = map[games.Move]int{"one": 1, "two": 2}
	// starts is the outside world, on which one fault depends.
	starts int
)

type raceState struct {
	race
	total, turns, luck int
	log                []int
	notes              map[string]*int
}

func (r race) Seats() int { return r.Players }

func (r race) Start(uint64) (games.State, error) {
	state := raceState{race: r, notes: map[string]*int{"plays": new(0), "refusals": new(0)}}
	switch r.Fault {
	case "will not start":
		return nil, errBadStep
	case "unseeded chance":
		starts++
		state.luck = starts
	case "appends to a shared slice":
		state.log = make([]int, 0, 64)
	}
	return state, nil
}

func (s raceState) next() games.Seat { return games.Seat(s.turns % s.Players) }

func (s raceState) Outcome() games.Outcome {
	switch {
	case s.total < s.Goal:
		return games.Outcome{Score: s.turns}
	case s.Fault == "winner has no seat":
		return games.Win(7)
	}
	return games.Outcome{Over: true, Won: true, Winner: games.Seat((s.turns - 1) % s.Players), Score: s.turns}
}

func (s raceState) Moves(seat games.Seat) []games.Move {
	switch left := s.Goal - s.total; {
	case seat != s.next(), s.Fault == "stuck", left <= 0 && s.Fault != "lists moves after the end":
		return nil
	case left == 1:
		return []games.Move{"one"}
	}
	return []games.Move{"one", "two"}
}

func (s raceState) Play(seat games.Seat, move games.Move) (games.State, error) {
	if !s.accepts(seat, move) {
		return nil, s.refuse(move)
	}
	s.turns++
	s.total += steps[move]
	switch s.Fault {
	case "endless":
		s.total = 0
	case "writes through a pointer":
		*s.notes["plays"]++
	case "writes to a map":
		s.notes[string(move)] = nil
	case "appends to a shared slice":
		s.log = append(s.log, steps[move])
	case "gives no state":
		return nil, nil
	}
	return s, nil
}

func (s raceState) accepts(seat games.Seat, move games.Move) bool {
	listed := slices.Contains(s.Moves(seat), move)
	switch s.Fault {
	case "accepts junk":
		return listed || move == "" && len(s.Moves(seat)) > 0
	case "accepts out of turn":
		return listed || slices.Contains(s.Moves(seat.Other()), move)
	case "accepts a third seat":
		return listed || seat == 2 && steps[move] > 0
	case "accepts after the end":
		return listed || s.Outcome().Over && seat == s.next() && steps[move] > 0
	case "accepts an earlier move":
		return len(s.Moves(seat)) > 0 && steps[move] > 0
	case "refuses a listed move":
		return listed && move != "two"
	}
	return listed
}

func (s raceState) refuse(move games.Move) error {
	switch s.Fault {
	case "plain error":
		return errors.New("bad move")
	case "empty refusal":
		return games.Refusal("")
	case "quotes short input":
		return games.Refusal("There is no move " + move[:min(len(move), 10)] + ".")
	case "quotes long input":
		return games.Refusal("There is no move x" + move + ".")
	case "counts refusals":
		*s.notes["refusals"]++
	}
	return errBadStep
}

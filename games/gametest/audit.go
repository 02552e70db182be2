package gametest

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/clubcade/clubcade/games"
)

var (
	longJunk = strings.Repeat("junk", 50)
	// "wins" and "won" are here to catch a refusal that quotes them back.
	junk = []games.Move{"", " ", "\x00\xff", "no such move", "-1,-1", "999,999", "wins", "won", games.Move(longJunk)}

	resultWord = regexp.MustCompile(`(?i)\b(wins|won)\b`)
)

// auditor looks at each state of one playthrough.
type auditor struct {
	game games.Game
	// suspects are the moves that must be refused whenever they are not listed.
	suspects []games.Move
	// vetted spares reading the same refusal thousands of times.
	vetted map[games.Refusal]bool
}

// audit replays a game, and tries everything else that could be played on the way.
func audit(game games.Game, played playthrough) error {
	states, err := replay(game, played)
	if err != nil {
		return err
	}
	a := auditor{game: game, suspects: suspectMoves(game, states), vetted: map[games.Refusal]bool{}}
	for i, state := range states {
		if err := a.checkState(state); err != nil {
			return fmt.Errorf("after %d turns: %w", i, err)
		}
		// A move tried here may also write over memory that the next state shares.
		if err := checkUnchanged(states, played, i, min(i+2, len(states))); err != nil {
			return err
		}
	}
	return checkUnchanged(states, played, 0, len(states))
}

// replay returns every state of a playthrough, from the opening one on.
func replay(game games.Game, played playthrough) ([]games.State, error) {
	var states []games.State
	state, err := game.Start(played.Seed)
	for i, want := range played.trail {
		if i > 0 {
			state, err = playListed(state, played.Turns[i-1])
		}
		if err != nil {
			return nil, fmt.Errorf("a replay differs after %d turns: %w", i, err)
		}
		if fingerprintOf(state) != want {
			return nil, fmt.Errorf("a replay differs after %d turns: take chance only from the seed, and let no method change a state in place", i)
		}
		states = append(states, state)
	}
	if got := state.Outcome(); got != played.Outcome {
		return nil, fmt.Errorf("a replay differs in its outcome: %+v, then %+v", played.Outcome, got)
	}
	return states, checkUnchanged(states, played, 0, len(states))
}

func checkUnchanged(states []games.State, played playthrough, from, to int) error {
	for i := from; i < to; i++ {
		if fingerprintOf(states[i]) != played.trail[i] {
			return fmt.Errorf("the state after %d turns was changed in place: copy its slices, maps and pointers before writing to them", i)
		}
	}
	return nil
}

func suspectMoves(game games.Game, states []games.State) []games.Move {
	moves := slices.Clone(junk)
	seen := map[games.Move]bool{}
	for _, state := range states {
		for _, turn := range listedTurns(game, state) {
			if !seen[turn.Move] {
				seen[turn.Move] = true
				moves = append(moves, turn.Move)
			}
		}
	}
	return moves
}

func (a auditor) checkState(state games.State) error {
	outcome := state.Outcome()
	if outcome.Won && (!outcome.Over || !a.seated(outcome.Winner)) {
		return fmt.Errorf("the outcome %+v makes no sense: a winner needs a seat and a finished game", outcome)
	}
	// One seat too few and one too many.
	for seat := games.Seat(-1); seat <= games.Seat(a.game.Seats()); seat++ {
		moves := state.Moves(seat)
		if len(moves) > 0 && (outcome.Over || !a.seated(seat)) {
			return fmt.Errorf("seat %d has moves, though it does not exist or the game is over", seat)
		}
		if err := a.checkSeat(state, seat, moves); err != nil {
			return err
		}
	}
	return nil
}

func (a auditor) checkSeat(state games.State, seat games.Seat, moves []games.Move) error {
	listed := make(map[games.Move]bool, len(moves))
	for _, move := range moves {
		listed[move] = true
		if _, err := playListed(state, games.Turn{Seat: seat, Move: move}); err != nil {
			return err
		}
	}
	for _, move := range a.suspects {
		if listed[move] {
			continue
		}
		_, err := state.Play(seat, move)
		if fault := a.checkRefusal(err); fault != nil {
			return fmt.Errorf("the unlisted move %.20q of seat %d %w", move, seat, fault)
		}
	}
	return nil
}

func (a auditor) checkRefusal(err error) error {
	refusal, ok := errors.AsType[games.Refusal](err)
	switch {
	case err == nil:
		return errors.New("was accepted")
	case !ok:
		return fmt.Errorf("got an error that is not a games.Refusal: %w", err)
	case a.vetted[refusal]:
		return nil
	case refusal == "":
		return errors.New("got an empty refusal")
	case resultWord.MatchString(string(refusal)):
		return fmt.Errorf("got a refusal with a word that is kept for results: %w", refusal)
	case strings.Contains(string(refusal), longJunk):
		return errors.New("got a refusal that repeats all of a long input")
	}
	a.vetted[refusal] = true
	return nil
}

func (a auditor) seated(seat games.Seat) bool { return 0 <= seat && int(seat) < a.game.Seats() }

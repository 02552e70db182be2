// Package gametest checks that a game keeps the contract of package games.
//
// A new game's test needs two lines: [Run] plays it at random and checks every
// step, and [Golden] notices a change of rules that would alter stored games.
package gametest

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/clubcade/clubcade/games"
)

const (
	// A short game is played many times and a long one a few times.
	minPlaythroughs = 3
	maxPlaythroughs = 40
	enoughTurns     = 1000

	maxSeats = 100

	// endlessTurns is where a game is taken never to end.
	endlessTurns = 50_000
)

// Run plays seeded random games and fails the test unless:
//
//   - no state changes in place, even in an unexported field or behind a pointer;
//   - every listed move is accepted;
//   - junk, a move by a seat that must wait or does not exist, a move after the
//     end, and a move that was listed only at other times all get a [games.Refusal];
//   - no refusal says "wins" or "won", or repeats a long input;
//   - every game ends within 50,000 turns, with an outcome that makes sense;
//   - the same seed and turns give the same states;
//   - the game's options survive being stored as JSON.
func Run(t testing.TB, game games.Game) {
	t.Helper()
	if err := check(game); err != nil {
		t.Fatalf("%T: %v", game, err)
	}
}

func check(game games.Game) error {
	if seats := game.Seats(); seats < 1 || seats > maxSeats {
		return fmt.Errorf("the game has %d seats, want 1 to %d", seats, maxSeats)
	}
	options, err := json.Marshal(game)
	if err != nil {
		return fmt.Errorf("the options do not survive JSON: %w", err)
	}
	if err := checkOptions(game, options); err != nil {
		return err
	}
	playthroughs, err := playSeveral(game)
	if err != nil {
		return err
	}
	for _, played := range playthroughs {
		if err := audit(game, played); err != nil {
			return fmt.Errorf("seed %d: %w", played.Seed, err)
		}
	}
	return nil
}

// checkOptions checks that stored options give game again.
func checkOptions(game games.Game, options []byte) error {
	restored := reflect.New(reflect.TypeOf(game))
	if err := json.Unmarshal(options, restored.Interface()); err != nil {
		return fmt.Errorf("the options do not survive JSON: %w", err)
	}
	if got := restored.Elem().Interface(); fingerprintOf(got) != fingerprintOf(game) {
		return fmt.Errorf("the options do not survive JSON: %s gives %+v, want %+v", options, got, game)
	}
	return nil
}

// playthrough is a whole game, as it would be stored.
type playthrough struct {
	Seed    uint64
	Turns   []games.Turn
	Outcome games.Outcome
	// trail is the fingerprint of each state when it was new, from the opening one on.
	trail []fingerprint
}

func playSeveral(game games.Game) ([]playthrough, error) {
	var all []playthrough
	for turns := 0; len(all) < minPlaythroughs || len(all) < maxPlaythroughs && turns < enoughTurns; {
		seed := uint64(len(all))
		played, err := playAtRandom(game, seed)
		if err != nil {
			return nil, fmt.Errorf("seed %d: %w", seed, err)
		}
		all = append(all, played)
		turns += len(played.Turns)
	}
	return all, nil
}

func playAtRandom(game games.Game, seed uint64) (playthrough, error) {
	// The second word keeps these choices apart from a game's own use of the seed.
	chance := rand.New(rand.NewPCG(seed, 0x67616d6574657374))
	played := playthrough{Seed: seed}
	state, err := game.Start(seed)
	if err != nil {
		return played, fmt.Errorf("the game does not start: %w", err)
	}
	for range endlessTurns {
		played.trail = append(played.trail, fingerprintOf(state))
		if played.Outcome = state.Outcome(); played.Outcome.Over {
			return played, nil
		}
		listed := listedTurns(game, state)
		if len(listed) == 0 {
			return played, errors.New("the game is not over, but no seat has a move")
		}
		turn := listed[chance.IntN(len(listed))]
		if state, err = playListed(state, turn); err != nil {
			return played, err
		}
		played.Turns = append(played.Turns, turn)
	}
	return played, fmt.Errorf("the game did not end in %d turns", endlessTurns)
}

func listedTurns(game games.Game, state games.State) []games.Turn {
	var turns []games.Turn
	for seat := range games.Seat(game.Seats()) {
		for _, move := range state.Moves(seat) {
			turns = append(turns, games.Turn{Seat: seat, Move: move})
		}
	}
	return turns
}

func playListed(state games.State, turn games.Turn) (games.State, error) {
	next, err := state.Play(turn.Seat, turn.Move)
	if err != nil {
		return nil, fmt.Errorf("the listed move %q of seat %d was refused: %w", turn.Move, turn.Seat, err)
	}
	if next == nil {
		return nil, fmt.Errorf("the listed move %q of seat %d gave no state", turn.Move, turn.Seat)
	}
	return next, nil
}

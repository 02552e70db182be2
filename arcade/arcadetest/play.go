package arcadetest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
)

const (
	// A short game is played many times and a long one once.
	maxMatches  = 20
	enoughTurns = 300
	// maxTurns cuts short a game that goes on and on.
	maxTurns = 5000
	// A group of more than largeGroup has so many views that they are checked only twice in a go-round.
	largeGroup = 12
)

// match is a series that was played at random.
type match struct {
	series games.Series
	seed   uint64
	turns  []games.Turn
	// states has the state before each turn, and the last one.
	states []games.SeriesState
}

// playSeveral plays matches as the host does, and checks each state on the way.
func playSeveral(definition *arcade.Definition, game games.Game) ([]match, error) {
	series := games.Series{Game: game, BestOf: 1, ReplayDraws: definition.ReplayDraws}
	if definition.Opponent != nil {
		series.BestOf = 3 // In the second round the players swap seats.
	}
	var matches []match
	for turns := 0; len(matches) < maxMatches && turns < enoughTurns; {
		played := match{series: series, seed: uint64(len(matches))}
		if err := played.play(definition); err != nil {
			return nil, fmt.Errorf("seed %d, after %d turns: %w", played.seed, len(played.turns), err)
		}
		matches, turns = append(matches, played), turns+len(played.turns)
	}
	return matches, nil
}

func (m *match) play(definition *arcade.Definition) error {
	chance := rand.New(rand.NewPCG(m.seed, 0x617263616465))
	stride := 1
	if seats := m.series.Seats(); seats > largeGroup {
		stride = seats / 2
	}
	state, err := m.series.Start(m.seed)
	for round := 1; err == nil; {
		now := state.(games.SeriesState)
		m.states = append(m.states, now)
		if ended, ok := now.Previous(); ok && ended.Number == round {
			round, err = round+1, checkState(definition, ended.State, m.series.Seats())
		}
		if err == nil && (len(m.turns)%stride == 0 || now.Outcome().Over) {
			err = checkState(definition, now.Current().State, m.series.Seats())
		}
		if err != nil {
			return err
		}
		legal := legalTurns(now, m.series.Seats())
		if len(legal) == 0 && len(m.turns) == 0 {
			return errors.New("the game is over before it has begun")
		}
		if len(legal) == 0 || len(m.turns) == maxTurns {
			return nil
		}
		turn := legal[chance.IntN(len(legal))]
		if strings.Contains(string(turn.Move), "\n") {
			return fmt.Errorf("the move %q cannot be stored: it must be on one line", turn.Move)
		}
		m.turns = append(m.turns, turn)
		state, err = now.Play(turn.Seat, turn.Move)
	}
	return err
}

func legalTurns(state games.State, seats int) (turns []games.Turn) {
	for seat := range games.Seat(seats) {
		for _, move := range state.Moves(seat) {
			turns = append(turns, games.Turn{Seat: seat, Move: move})
		}
	}
	return turns
}

func checkState(definition *arcade.Definition, state games.State, seats int) error {
	if err := definition.CheckViews(state, seats); err != nil || state.Outcome().Over {
		return err // The host disables the buttons of a finished game.
	}
	var movers []games.Seat
	for seat := range games.Seat(seats) {
		if len(state.Moves(seat)) == 0 {
			continue // Whatever it presses, it is told to wait.
		}
		movers = append(movers, seat)
		if definition.Party.Round > 0 {
			if _, err := state.Play(seat, games.Wait); err != nil {
				return fmt.Errorf("a game with a Party.Round must take games.Wait from seat %d: %w", seat, err)
			}
		}
		if definition.SeatView == nil {
			continue
		}
		if err := checkLegal(state, enabledMoves(definition.SeatView(state, seat)), seat); err != nil {
			return fmt.Errorf("the view of seat %d: %w", seat, err)
		}
	}
	if definition.RealTime != nil {
		return checkLegal(state, padMoves(definition.RealTime), movers...)
	}
	return checkLegal(state, enabledMoves(definition.View(state)), movers...)
}

func enabledMoves(view arcade.View) (moves []games.Move) {
	for _, button := range slices.Concat(view.Buttons...) {
		if !button.Disabled {
			moves = append(moves, button.Move)
		}
	}
	return moves
}

// padMoves are the buttons that the host gives a real-time game.
func padMoves(realTime *arcade.RealTime) []games.Move {
	moves := []games.Move{games.Wait, games.Up, games.Down, games.Left, games.Right}
	if realTime.CanStop {
		moves = append(moves, games.Stop)
	}
	return moves
}

// checkLegal checks that each move can be played by one of the seats.
func checkLegal(state games.State, moves []games.Move, seats ...games.Seat) error {
	for _, move := range moves {
		canPlay := func(seat games.Seat) bool {
			_, err := state.Play(seat, move)
			return err == nil
		}
		if !slices.ContainsFunc(seats, canPlay) {
			return fmt.Errorf("the button %q is enabled, but its move is refused", move)
		}
	}
	return nil
}

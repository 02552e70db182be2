package film

import (
	"time"

	"github.com/clubcade/clubcade/games"
)

const (
	frameTime = 80 * time.Millisecond
	// moveTime is for a game with no clock of its own.
	moveTime    = 800 * time.Millisecond
	longestFilm = 40 * time.Second
	maxSteps    = int(longestFilm / frameTime)
)

// position is a state of the kind's own game, with the series around it if there is one.
type position struct {
	state games.State
	round games.Round
	wins  [2]int
	// outcome is that of the whole series.
	outcome games.Outcome
}

// shot is the moment that one frame shows.
type shot struct {
	position
	// next is the state a move later, and part is how far that move has got, from 0 to under 1.
	next games.State
	part float64
	// played counts the moves before this one.
	played int
	isLast bool
	// seconds is the time in the film, so that sprites keep their pace when a run is sped up.
	seconds float64
}

// reel plays a run forward, and holds just two of its positions at a time.
type reel struct {
	turns []games.Turn
	// The film has frames 0 to steps, each shown for delay.
	steps int
	delay time.Duration
	final games.State

	played    int
	latest    games.State
	now, next position
}

func newReel(game games.Game, seed uint64, turns []games.Turn) (*reel, error) {
	final, err := games.Replay(game, seed, turns)
	if err != nil {
		return nil, err
	}
	opening, err := game.Start(seed)
	if err != nil {
		return nil, err
	}
	r := &reel{turns: turns, latest: opening, played: -1, next: positionOf(opening, 0), final: positionOf(final, 0).state}
	r.steps, r.delay = pace(game, len(turns))
	return r, r.advance()
}

// pace gives a real-time game frames at a steady rate, and any other a frame a move.
func pace(game games.Game, moves int) (steps int, delay time.Duration) {
	switch game := game.(type) {
	case games.Series:
		return pace(game.Game, moves)
	case games.RealTime:
		length := time.Duration(moves) * game.Beat()
		return min(int((length+frameTime-1)/frameTime), maxSteps), frameTime
	default:
		steps = min(moves, maxSteps)
		return steps, min(moveTime, longestFilm/time.Duration(max(steps, 1)))
	}
}

// shoot returns what a frame shows. Frames may be skipped, but not revisited.
func (r *reel) shoot(frame int) (shot, error) {
	steps := max(r.steps, 1)
	progress := frame * len(r.turns)
	for r.played < progress/steps {
		if err := r.advance(); err != nil {
			return shot{}, err
		}
	}
	return shot{
		position: r.now, next: r.next.state, played: r.played, isLast: frame == r.steps,
		part:    float64(progress%steps) / float64(steps),
		seconds: float64(frame) * r.delay.Seconds(),
	}, nil
}

func (r *reel) advance() error {
	r.played, r.now = r.played+1, r.next
	if r.played == len(r.turns) {
		return nil
	}
	roundBefore := 0
	if series, ok := r.latest.(games.SeriesState); ok {
		roundBefore = series.Current().Number
	}
	turn := r.turns[r.played]
	after, err := r.latest.Play(turn.Seat, turn.Move)
	if err != nil {
		return err
	}
	r.latest, r.next = after, positionOf(after, roundBefore)
	return nil
}

// positionOf shows the round in which the move was made, though a series
// starts the next round with the move that ends this one.
func positionOf(state games.State, roundOfMove int) position {
	series, ok := state.(games.SeriesState)
	if !ok {
		return position{state: state, round: games.Round{Number: 1, State: state}, outcome: state.Outcome()}
	}
	round := series.Current()
	if previous, ok := series.Previous(); ok && previous.Number == roundOfMove {
		round = previous
	}
	return position{state: round.State, round: round, wins: series.Wins(), outcome: series.Outcome()}
}

package film

import (
	"slices"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
)

const (
	frameTime = 80 * time.Millisecond
	// moveTime is for a game with no clock of its own.
	moveTime = 800 * time.Millisecond
	// roundTime gives time to read how everyone did.
	roundTime   = 3 * time.Second
	longestFilm = 40 * time.Second
	maxSteps    = int(longestFilm / frameTime)
)

// position is a round, and how the series stands. A game by itself is its only round.
type position struct {
	round games.Round
	wins  [2]int
	// outcome is that of the whole series.
	outcome games.Outcome
}

// moment is what one frame shows.
type moment struct {
	arcade.Frame
	position
	// winners and scores are set in the last frame of a group game.
	winners []games.Seat
	scores  []int
}

// timeline plays a game forward, and holds just two of its positions at a time.
type timeline struct {
	// plays has the turns in the groups that are shown as one: a move, a beat or a round.
	plays [][]games.Turn
	// The film has frames 0 to steps, each shown for delay.
	steps int
	delay time.Duration
	final games.State

	played    int
	latest    games.State
	now, next position
}

func newTimeline(definition *arcade.Definition, game games.Game, seed uint64, turns []games.Turn) (*timeline, error) {
	final, err := games.Replay(game, seed, turns)
	if err != nil {
		return nil, err
	}
	opening, err := game.Start(seed)
	if err != nil {
		return nil, err
	}
	together, each := 1, moveTime
	if definition.RealTime != nil || definition.Party.Round > 0 {
		together, each = game.Seats(), roundTime
	}
	t := &timeline{plays: slices.Collect(slices.Chunk(turns, together)), latest: opening, played: -1, next: positionOf(opening, 0), final: positionOf(final, 0).round.State}
	t.steps, t.delay = pace(game, len(t.plays), each)
	return t, t.advance()
}

// pace gives a real-time game frames at a steady rate, and any other a frame for each play.
func pace(game games.Game, plays int, each time.Duration) (steps int, delay time.Duration) {
	switch game := game.(type) {
	case games.Series:
		return pace(game.Game, plays, each)
	case games.RealTime:
		length := time.Duration(plays) * game.Beat()
		return min(int((length+frameTime-1)/frameTime), maxSteps), frameTime
	default:
		steps = min(plays, maxSteps)
		return steps, min(each, longestFilm/time.Duration(max(steps, 1)))
	}
}

// at returns what a frame shows. Frames may be skipped, but not revisited.
func (t *timeline) at(frame int) (moment, error) {
	steps := max(t.steps, 1)
	progress := frame * len(t.plays)
	for t.played < progress/steps {
		if err := t.advance(); err != nil {
			return moment{}, err
		}
	}
	next := t.next.round
	if next.Number != t.now.round.Number {
		next = t.now.round
	}
	return moment{position: t.now, Frame: arcade.Frame{
		State: t.now.round.State, Next: next.State, Played: t.played, Last: frame == t.steps,
		Part:    float64(progress%steps) / float64(steps),
		Seconds: float64(frame) * t.delay.Seconds(),
	}}, nil
}

func (t *timeline) advance() error {
	t.played, t.now = t.played+1, t.next
	if t.played == len(t.plays) {
		return nil
	}
	roundBefore := 0
	if series, ok := t.latest.(games.SeriesState); ok {
		roundBefore = series.Current().Number
	}
	for _, turn := range t.plays[t.played] {
		after, err := t.latest.Play(turn.Seat, turn.Move)
		if err != nil {
			return err
		}
		t.latest = after
	}
	t.next = positionOf(t.latest, roundBefore)
	return nil
}

// positionOf shows the round in which the move was made, though a series
// starts the next round with the move that ends this one.
func positionOf(state games.State, roundOfMove int) position {
	series, ok := state.(games.SeriesState)
	if !ok {
		return position{round: games.Round{Number: 1, State: state}, outcome: state.Outcome()}
	}
	round := series.Current()
	if previous, ok := series.Previous(); ok && previous.Number == roundOfMove {
		round = previous
	}
	return position{round: round, wins: series.Wins(), outcome: series.Outcome()}
}

package film

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/games/tictactoe"
)

const testSeed = 7

type testRun struct {
	definition *arcade.Definition
	game       games.Game
	seed       uint64
	turns      []games.Turn
	cast       Cast
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func newRun(tb testing.TB, name string, beat time.Duration, moves ...games.Move) testRun {
	tb.Helper()
	definition := builtin.Games().Find(name)
	if definition == nil {
		tb.Fatalf("no game is called %s", name)
	}
	setup := definition.UsualSetup()
	setup.Beat = beat
	game, err := definition.New(setup)
	check(tb, err)
	run := testRun{definition: definition, game: game, seed: testSeed}
	for _, move := range moves {
		run.turns = append(run.turns, games.Turn{Move: move})
	}
	return run
}

func waits(beats int) []games.Move { return slices.Repeat([]games.Move{games.Wait}, beats) }

// atRandom plays until the game ends, or for so many moves.
func (r testRun) atRandom(tb testing.TB, moves int) testRun {
	tb.Helper()
	chance := rand.New(rand.NewPCG(1, 2))
	state, err := r.game.Start(r.seed)
	for err == nil && len(r.turns) < moves && !state.Outcome().Over {
		seat := games.First
		for len(state.Moves(seat)) == 0 {
			seat++
		}
		legal := state.Moves(seat)
		turn := games.Turn{Seat: seat, Move: legal[chance.IntN(len(legal))]}
		r.turns = append(r.turns, turn)
		state, err = state.Play(turn.Seat, turn.Move)
	}
	check(tb, err)
	return r
}

func fullBoard(tb testing.TB) testRun {
	tb.Helper()
	run := newRun(tb, "tictactoe", 0)
	run.game = tictactoe.Game{Width: 19, Height: 19, Win: 19}
	if run = run.atRandom(tb, 19*19); len(run.turns) != 19*19 {
		tb.Fatalf("the game ended after %d moves", len(run.turns))
	}
	return run
}

func (r testRun) film(tb testing.TB, maxBytes int) []byte {
	tb.Helper()
	var file bytes.Buffer
	check(tb, r.cast.record(&file, r.definition, r.game, r.seed, r.turns, maxBytes))
	return file.Bytes()
}

// viewing is what a viewer sees of a film.
type viewing struct {
	frames      int
	length      time.Duration
	lastDelay   time.Duration
	first, last *image.RGBA
}

func watch(t *testing.T, file []byte) viewing {
	t.Helper()
	decoded, err := gif.DecodeAll(bytes.NewReader(file))
	check(t, err)
	bounds := decoded.Image[0].Rect
	s := viewing{frames: len(decoded.Image), first: image.NewRGBA(bounds), last: image.NewRGBA(bounds)}
	draw.Draw(s.first, bounds, decoded.Image[0], image.Point{}, draw.Src)
	for i, frame := range decoded.Image {
		draw.Draw(s.last, frame.Rect, frame, frame.Rect.Min, draw.Over)
		s.lastDelay = time.Duration(decoded.Delay[i]) * 10 * time.Millisecond
		s.length += s.lastDelay
	}
	return s
}

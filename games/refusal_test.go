package games_test

import (
	"math"
	"testing"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/games/vector"
	"github.com/clubcade/clubcade/phrase"
)

func errorOf[T any](_ T, err error) error { return err }

func wantBareRefusal(t *testing.T, err error) {
	t.Helper()
	if _, ok := err.(games.Refusal); !ok { //nolint:errorlint // A caller may assert the type, as these functions promise it.
		t.Errorf("%v is a %T", err, err)
	}
}

func TestTheRulesReturnABareRefusalThatIsStillTranslated(t *testing.T) {
	board, _ := games.Replay(tictactoe.Game{}, 0, []games.Turn{{Move: "1,1"}})
	throw, _ := rps.Game{Moves: rps.Classic()}.Start(0)
	for _, err := range []error{
		errorOf(tictactoe.New(2, 3, 3)), errorOf(tictactoe.New(3, 20, 3)), errorOf(tictactoe.New(3, 3, 2)),
		errorOf(tictactoe.New(3, 3, 4)), errorOf(tictactoe.New(3, 3, 20)),
		errorOf(board.Play(games.Second, "1,1")), errorOf(board.Play(games.Second, "4,4")), errorOf(board.Play(games.Second, "x")),
		errorOf(rps.ParseList("a")), errorOf(rps.ParseList("a,A")), errorOf(rps.ParseList("a,1")), errorOf(rps.ParseList("a,won")),
		errorOf(rps.Game{Moves: rps.List{"a", ""}}.Start(0)), errorOf(throw.Play(games.First, "x")),
	} {
		wantBareRefusal(t, err)
		if why, _ := phrase.Why(err); why.String() != err.Error() || (phrase.Reader{Language: "de"}).Word(why) == err.Error() {
			t.Errorf("%q is not translated", err)
		}
	}
}

func TestAVectorsErrorIsABareRefusal(t *testing.T) {
	v := vector.Vector{X: 3, Y: 4}
	for _, err := range []error{
		errorOf(vector.Parse("(1,")), errorOf(vector.Eval("5")), errorOf(vector.ParseNumber("x")),
		errorOf(vector.Vector{X: math.NaN()}.Angle()), v.SetResultant(1, true), v.SetAngle(270, true),
	} {
		wantBareRefusal(t, err)
	}
}

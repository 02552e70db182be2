package terminal

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe"
)

func firstFree(_ context.Context, position tictactoe.State) (tictactoe.Space, error) {
	return tictactoe.ParseSpace(string(position.Moves(position.Next())[0]))
}

func sitOpposite(t *testing.T, computer *Computer) (*board, *player) {
	t.Helper()
	b, err := newBoard(tictactoe.Game{}, computer, Style{})
	if err != nil {
		t.Fatal(err)
	}
	p := sitAt(b)
	if cmd := b.Init(); cmd != nil {
		p.pending = append(p.pending, cmd)
	}
	return b, p
}

func TestKeysStayLiveWhileTheComputerThinks(t *testing.T) {
	_, p := sitOpposite(t, &Computer{Seat: games.Second, Choose: firstFree})
	p.sees(t, "You are X")
	p.press([]rune(" s ")...)
	p.sees(t, "thinking")
	p.sees(t, errThinking.Error())
	p.sees(t, " . │[.]│ . ")
	p.steps(1)
	p.sees(t, "The computer played 1,1. X to move.")
	p.sees(t, "x 2, y 3")
}

func TestTheComputerStartsEveryGame(t *testing.T) {
	_, p := sitOpposite(t, &Computer{Seat: games.First, Choose: firstFree})
	for range 2 {
		p.steps(1)
		p.sees(t, "The computer played 1,1. O to move.")
		p.press(' ')
		p.steps(1)
		p.press('s', ' ')
		p.steps(1)
		p.sees(t, "X wins! You are O")
		p.press('r')
	}
}

func TestASearchCanBeStopped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // which fails, rather than hangs, on a search that goes on
		endless := func(ctx context.Context, _ tictactoe.State) (tictactoe.Space, error) {
			<-ctx.Done()
			return tictactoe.Space{}, ctx.Err()
		}
		b, p := sitOpposite(t, &Computer{Seat: games.First, Choose: endless})
		b.stopThinking()
		p.steps(2)
		if !p.quit || !errors.Is(b.failure, context.Canceled) {
			t.Errorf("quit = %v with %v, want true with %v", p.quit, b.failure, context.Canceled)
		}
	})
}

func TestLineModeAsksOnlyForThePersonsMoves(t *testing.T) {
	var out strings.Builder
	computer := &Computer{Seat: games.First, Choose: firstFree}
	if err := PlayTicTacToe(strings.NewReader("1 1\n2 2\n2 3\n"), &out, tictactoe.Game{}, computer, Style{}); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"You are O", "played 1,1.", "taken", "played 3,1.", "X wins!"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("the output lacks %q:\n%s", want, &out)
		}
	}
}

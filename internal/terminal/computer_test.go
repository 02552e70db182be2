package terminal

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/games/tictactoe/definition"
)

func firstFree(_ context.Context, position arcade.Position) (games.Move, error) {
	return position.State.Moves(position.Seat)[0], nil
}

// against is tic-tac-toe with another opponent.
func against(seat games.Seat, move func(context.Context, arcade.Position) (games.Move, error)) Match {
	game := *definition.Game
	game.Opponent = &arcade.Opponent{Move: move}
	return Match{Definition: &game, Game: tictactoe.Game{}, Computer: &Computer{Seat: seat}}
}

func sitOpposite(t *testing.T, match Match) (*board, *player) {
	t.Helper()
	b, err := newBoard(match, Style{})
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
	_, p := sitOpposite(t, against(games.Second, firstFree))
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
	_, p := sitOpposite(t, against(games.First, firstFree))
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
		endless := func(ctx context.Context, _ arcade.Position) (games.Move, error) {
			<-ctx.Done()
			return "", ctx.Err()
		}
		b, p := sitOpposite(t, against(games.First, endless))
		b.stopThinking()
		p.steps(2)
		if !p.quit || !errors.Is(b.failure, context.Canceled) {
			t.Errorf("quit = %v with %v, want true with %v", p.quit, b.failure, context.Canceled)
		}
	})
}

func TestLineModeAsksOnlyForThePersonsMoves(t *testing.T) {
	var out strings.Builder
	match := against(games.First, firstFree)
	if err := match.PlayLines(strings.NewReader("1 1\n2 2\n2 3\n"), &out, Style{}); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"You are O", "played 1,1.", "taken", "played 3,1.", "X wins!"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("the output lacks %q:\n%s", want, &out)
		}
	}
}

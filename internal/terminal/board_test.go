package terminal

import (
	"strings"
	"testing"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/games/tictactoe/definition"
)

// checkScreen checks that a whole game shows in 80×24, in the given style.
func checkScreen(t *testing.T, p *player, style Style) {
	t.Helper()
	p.sees(t, "WASD")
	screen := p.model.View().Content
	if strings.Count(screen, "\n") >= 24 {
		t.Errorf("too tall:\n%s", screen)
	}
	for line := range strings.Lines(screen) {
		if ansi.StringWidth(line) > 80 {
			t.Errorf("too wide: %q", line)
		}
	}
	ascii := !strings.ContainsFunc(screen, func(r rune) bool { return r > unicode.MaxASCII })
	if got := (Style{ASCII: ascii, Color: strings.Contains(screen, "\x1b[")}); got != style {
		t.Errorf("drawn as %+v, want %+v:\n%s", got, style, screen)
	}
}

func sitAtBoard(t *testing.T, side int, style Style) *player {
	t.Helper()
	game, err := tictactoe.New(side, side, 0)
	if err != nil {
		t.Fatal(err)
	}
	b, err := newBoard(Match{Definition: definition.Game, Game: game}, style)
	if err != nil {
		t.Fatal(err)
	}
	return sitAt(b)
}

func TestTwoPlayersShareTheCursor(t *testing.T) {
	p := sitAtBoard(t, 3, Style{Sound: true})
	p.press([]rune("wwwAAA ")...)
	p.sees(t, "[X]│ . │ . ")
	p.press(' ')
	p.sees(t, "taken")
	p.sees(t, "O to move.")
	p.press([]rune("s wd s wddd")...)
	p.press(tea.KeyEnter, tea.KeyEnter)
	p.sees(t, "*X*│*X*│*X*")
	p.sees(t, "X wins!")
	p.press('r')
	p.sees(t, " . │[.]│ . ")
	p.send(tea.KeyPressMsg{Code: 'c', Mod: tea.ModCtrl})
	p.steps(1)
	if !p.quit || p.bells != 2 {
		t.Errorf("quit = %v after %d bells, want true after 2", p.quit, p.bells)
	}
}

func TestNoMoveIsMadeOnABoardThatDoesNotShow(t *testing.T) {
	p := sitAtBoard(t, 19, Style{})
	p.resize(40, 10)
	p.press(' ')
	p.sees(t, "Needs 59×23")
	p.resize(59, 23)
	p.sees(t, "X to move.")
}

func TestEveryBoardFitsAStandardWindowInEveryStyle(t *testing.T) {
	for side := tictactoe.MinSize; side <= tictactoe.MaxSize; side++ {
		for _, style := range []Style{{ASCII: true}, {Color: true}} {
			checkScreen(t, sitAtBoard(t, side, style), style)
		}
	}
}

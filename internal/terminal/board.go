package terminal

import (
	"cmp"
	"context"
	"fmt"
	"io"

	tea "charm.land/bubbletea/v2"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe"
)

// PlayTicTacToeFullScreen lets people take their turns with a cursor. When they
// leave, it writes the last position to out.
func PlayTicTacToeFullScreen(out io.Writer, game tictactoe.Game, computer *Computer, style Style) error {
	model, err := newBoard(game, computer, style)
	if err != nil {
		return err
	}
	defer model.stopThinking()
	if err := cmp.Or(fullScreen(model), model.failure); err != nil {
		return err
	}
	_, err = fmt.Fprint(out, Report(model.position))
	return err
}

// board is the model of full-screen tic-tac-toe.
type board struct {
	style  Style
	window size

	opening, position tictactoe.State
	cursor            tictactoe.Space
	// refusal is why the last key made no move.
	refusal error

	computer     *Computer
	stopThinking context.CancelFunc
	// failure is why the computer could not move, which ends the game.
	failure error
}

const errThinking games.Refusal = "Wait for the computer to move."

// thought is the computer's answer.
type thought struct {
	space tictactoe.Space
	err   error
}

func newBoard(game tictactoe.Game, computer *Computer, style Style) (*board, error) {
	state, err := game.Start(0)
	if err != nil {
		return nil, err
	}
	b := &board{style: style, opening: state.(tictactoe.State), computer: computer, stopThinking: func() {}}
	b.newGame()
	return b, nil
}

func (b *board) newGame() {
	game := b.opening.Game()
	b.position, b.cursor = b.opening, tictactoe.Space{X: (game.Width + 1) / 2, Y: (game.Height + 1) / 2}
}

func (b *board) Init() tea.Cmd { return b.think() }

func (b *board) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		b.window = size{msg.Width, msg.Height}
	case tea.KeyPressMsg:
		cmd = b.press(keyName(msg))
	case thought:
		if b.failure = msg.err; b.failure != nil {
			return b, tea.Quit
		}
		b.refusal = nil
		cmd = b.play(msg.space)
	}
	return b, cmd
}

func (b *board) press(key string) tea.Cmd {
	if cmd := leave(key); cmd != nil {
		return cmd
	}
	b.refusal = nil
	switch {
	case !b.window.holds(b.page().size()):
	case b.position.Outcome().Over:
		if key == "r" {
			b.newGame()
			return b.think()
		}
	case key == "space" || key == "enter":
		if !b.computer.toMove(b.position) {
			return b.play(b.cursor)
		}
		b.refusal = errThinking
	default:
		b.moveCursor(directions[key])
	}
	return nil
}

func (b *board) moveCursor(direction games.Move) {
	game := b.position.Game()
	switch direction {
	case games.Up:
		b.cursor.Y = max(b.cursor.Y-1, 1)
	case games.Down:
		b.cursor.Y = min(b.cursor.Y+1, game.Height)
	case games.Left:
		b.cursor.X = max(b.cursor.X-1, 1)
	case games.Right:
		b.cursor.X = min(b.cursor.X+1, game.Width)
	}
}

// play marks a space for whoever is to move. It is the one place where the turn passes.
func (b *board) play(space tictactoe.Space) tea.Cmd {
	state, err := b.position.Play(b.position.Next(), space.Move())
	if err != nil {
		b.refusal = err
		return b.style.bell()
	}
	if b.position = state.(tictactoe.State); b.position.Outcome().Over {
		return b.style.bell()
	}
	return b.think()
}

// think starts the computer's search, if it is to move. Bubble Tea runs a
// command on a goroutine of its own, so the keys stay live.
func (b *board) think() tea.Cmd {
	if !b.computer.toMove(b.position) {
		return nil
	}
	ctx, cancel := context.WithCancel(context.Background())
	b.stopThinking = cancel
	choose, position := b.computer.Choose, b.position
	return func() tea.Msg {
		defer cancel()
		space, err := choose(ctx, position)
		return thought{space, err}
	}
}

package terminal

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/clubcade/clubcade/games"
)

// PlayFullScreen lets people take their turns with a cursor. When they leave,
// it writes the last position to out.
func (m Match) PlayFullScreen(out io.Writer, style Style) error {
	model, err := newBoard(m, style)
	if err != nil {
		return err
	}
	defer func() { model.stopThinking() }()
	if err := cmp.Or(fullScreen(model), model.failure); err != nil {
		return err
	}
	_, err = fmt.Fprint(out, style.text(model.round.Report()))
	return err
}

// board is the model of a turn-based game on the full screen.
type board struct {
	match  Match
	style  Style
	window size

	round  round
	cursor cursor
	// handHidden is true while the keyboard is being passed to the next player.
	handHidden bool
	// refusal is why the last key made no move.
	refusal error

	stopThinking context.CancelFunc
	// failure is why the game cannot go on.
	failure error
}

const errThinking games.Refusal = "Wait for the computer to move."

// computerMoveMsg is the computer's answer.
type computerMoveMsg struct {
	move games.Move
	err  error
}

func newBoard(match Match, style Style) (*board, error) {
	b := &board{match: match, style: style, stopThinking: func() {}}
	return b, b.newRound()
}

func (b *board) newRound() error {
	round, err := b.match.newRound()
	if err != nil {
		return err
	}
	b.round, b.cursor = round, cursor{}
	b.handHidden = b.sharesSecrets()
	b.cursor.follow(round)
	return nil
}

// sharesSecrets is true if several people have private hands at the one screen.
func (b *board) sharesSecrets() bool {
	return b.match.Definition.SeatView != nil && b.match.Computer == nil && b.round.seats > 1
}

func (b *board) Init() tea.Cmd { return b.think() }

func (b *board) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		b.window = size{msg.Width, msg.Height}
	case tea.KeyPressMsg:
		cmd = b.press(keyName(msg))
	case computerMoveMsg:
		if b.failure = msg.err; b.failure == nil {
			cmd = b.play(msg.move)
			b.failure = b.refusal
		}
	}
	if b.failure != nil {
		return b, tea.Quit
	}
	return b, cmd
}

func (b *board) press(key string) tea.Cmd {
	if cmd := leave(key); cmd != nil {
		return cmd
	}
	b.refusal = nil
	direction, isArrow := directions[key]
	chooses := key == "space" || key == "enter"
	switch {
	case !b.window.holds(b.page().size()):
	case b.round.over():
		if key == "r" {
			b.failure = b.newRound()
			return b.think()
		}
	case b.handHidden:
		b.handHidden = !chooses
	case isArrow:
		b.cursor.step(direction)
	case b.round.computerToMove():
		if chooses {
			b.refusal = errThinking
		}
	case chooses:
		return b.play(b.cursor.move())
	case slices.Contains(b.round.State.Moves(b.round.turn()), games.Move(key)):
		return b.play(games.Move(key))
	}
	return nil
}

// play is the one place where the turn passes.
func (b *board) play(move games.Move) tea.Cmd {
	mover := b.round.turn()
	if b.refusal = b.round.play(move); b.refusal != nil {
		return b.style.bell()
	}
	b.handHidden = b.sharesSecrets() && !b.round.over() && b.round.turn() != mover
	b.cursor.follow(b.round)
	if b.round.over() {
		return b.style.bell()
	}
	return b.think()
}

// think starts the computer's search, if it is to move. Bubble Tea runs a
// command on a goroutine of its own, so the keys stay live.
func (b *board) think() tea.Cmd {
	if !b.round.computerToMove() {
		return nil
	}
	ctx, cancel := context.WithCancel(context.Background())
	b.stopThinking = cancel
	round := b.round
	return func() tea.Msg {
		defer cancel()
		move, err := round.computerMove(ctx)
		return computerMoveMsg{move, err}
	}
}

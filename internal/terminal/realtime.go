package terminal

import (
	"cmp"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
)

// PlayRealTime plays a real-time game full-screen until the player leaves. In a
// [games.Scored] game for a group, two share the keyboard. Each go takes its seed from seeds.
// It returns the runs in which a beat was played, even along with an error.
func PlayRealTime(definition *arcade.Definition, seeds func() uint64, style Style) ([]Run, error) {
	model, err := newRealTime(definition, seeds, style)
	if err != nil {
		return nil, err
	}
	err = fullScreen(model)
	return model.played(), cmp.Or(model.err, err)
}

// realTime is the model of any real-time game.
type realTime struct {
	definition *arcade.Definition
	seeds      func() uint64
	style      Style
	window     size

	earlier []Run
	run     Run
	state   games.State
	clock   metronome
	presses [2]presses
	err     error
}

func newRealTime(definition *arcade.Definition, seeds func() uint64, style Style) (*realTime, error) {
	game, err := definition.New(arcade.Setup{Players: definition.Seats.Min, Beat: arcade.TerminalBeat})
	if err != nil {
		return nil, err
	}
	a := &realTime{definition: definition, seeds: seeds, style: style, run: Run{Game: game}, clock: metronome{beat: arcade.TerminalBeat}}
	return a, a.newRun()
}

func (a *realTime) newRun() error {
	run := Run{Game: a.run.Game, Seed: a.seeds()}
	state, err := run.Game.Start(run.Seed)
	if err == nil {
		run.Scores = scoresOf(state)
		a.earlier, a.run, a.state = a.played(), run, state
	}
	return err
}

func (a *realTime) played() []Run {
	if len(a.run.Turns) == 0 {
		return a.earlier
	}
	return append(a.earlier, a.run)
}

func (a *realTime) Init() tea.Cmd { return nil }

func (a *realTime) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		if a.window = (size{msg.Width, msg.Height}); !a.visible() {
			a.hold()
		}
	case tea.KeyPressMsg:
		cmd = a.press(keyName(msg))
	case beatMsg:
		if a.clock.expects(msg) {
			cmd = a.beat()
		}
	}
	if a.err != nil {
		return a, tea.Quit
	}
	return a, cmd
}

func (a *realTime) visible() bool { return a.window.holds(a.page().size()) }

// hold stops the world until the next key.
func (a *realTime) hold() {
	a.clock.stop()
	clear(a.presses[:])
}

func (a *realTime) press(key string) tea.Cmd {
	if cmd := leave(key); cmd != nil {
		a.hold()
		return cmd
	}
	switch {
	case !a.visible():
	case a.run.Outcome.Over:
		// Not any key: one still held down would wipe the score away.
		if key == "r" || key == "enter" {
			a.err = a.newRun()
		}
	case key == "p" && a.clock.running():
		a.hold()
	default:
		if move, ok := directions[key]; ok {
			a.presses[a.seatOf(key)].push(move)
		} else if key == "space" && a.definition.RealTime.CanStop {
			a.presses[games.First].push(games.Stop)
		}
		if !a.clock.running() {
			return a.clock.next()
		}
	}
	return nil
}

// seatOf is the seat that a direction's key steers. A lone player has all the keys.
func (a *realTime) seatOf(key string) games.Seat {
	if a.run.Game.Seats() > 1 && slices.Contains(secondSeatKeys, key) {
		return games.Second
	}
	return games.First
}

func (a *realTime) beat() tea.Cmd {
	before := a.run
	for seat := range games.Seat(a.run.Game.Seats()) {
		turn := games.Turn{Seat: seat, Move: a.presses[seat].pop()}
		state, err := a.state.Play(turn.Seat, turn.Move)
		if err != nil {
			a.err = fmt.Errorf("move %d (%s): %w", len(a.run.Turns)+1, turn.Move, err)
			return nil
		}
		a.state, a.run.Turns = state, append(a.run.Turns, turn)
	}
	a.run.Outcome, a.run.Scores = a.state.Outcome(), scoresOf(a.state)
	switch {
	case a.run.Outcome.Over:
		a.hold()
		return a.style.bell()
	case a.run.Outcome.Score > before.Outcome.Score, !slices.Equal(a.run.Scores, before.Scores):
		return tea.Batch(a.style.bell(), a.clock.next())
	default:
		return a.clock.next()
	}
}

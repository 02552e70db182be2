package terminal

import (
	"cmp"
	"fmt"

	tea "charm.land/bubbletea/v2"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
)

// Run is one go at a real-time game, with all it takes to replay it.
type Run struct {
	Game    games.Game
	Seed    uint64
	Turns   []games.Turn
	Outcome games.Outcome
}

// PlayRealTime plays a real-time game full-screen until the player leaves. Each
// go takes its seed from seeds. It returns the runs in which a beat was played,
// even along with an error.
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
	presses presses
	err     error
}

func newRealTime(definition *arcade.Definition, seeds func() uint64, style Style) (*realTime, error) {
	game, err := definition.New(arcade.Setup{Beat: arcade.TerminalBeat})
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
	a.presses = nil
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
			a.presses.push(move)
		} else if key == "space" && a.definition.RealTime.CanStop {
			a.presses.push(games.Stop)
		}
		if !a.clock.running() {
			return a.clock.next()
		}
	}
	return nil
}

func (a *realTime) beat() tea.Cmd {
	turn := games.Turn{Seat: games.First, Move: a.presses.pop()}
	state, err := a.state.Play(turn.Seat, turn.Move)
	if err != nil {
		a.err = fmt.Errorf("beat %d (%s): %w", len(a.run.Turns)+1, turn.Move, err)
		return nil
	}
	before := a.run.Outcome
	a.state, a.run.Turns, a.run.Outcome = state, append(a.run.Turns, turn), state.Outcome()
	switch {
	case a.run.Outcome.Over:
		a.hold()
		return a.style.bell()
	case a.run.Outcome.Score > before.Score:
		return tea.Batch(a.style.bell(), a.clock.next())
	default:
		return a.clock.next()
	}
}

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
	setup := definition.UsualSetup()
	setup.Beat = arcade.TerminalBeat
	game, err := definition.New(setup)
	if err != nil {
		return nil, err
	}
	rt := &realTime{definition: definition, seeds: seeds, style: style, run: Run{Game: game}, clock: metronome{beat: arcade.TerminalBeat}}
	return rt, rt.newRun()
}

func (rt *realTime) newRun() error {
	run := Run{Game: rt.run.Game, Seed: rt.seeds()}
	state, err := run.Game.Start(run.Seed)
	if err == nil {
		run.Scores = scoresOf(state)
		rt.earlier, rt.run, rt.state = rt.played(), run, state
	}
	return err
}

func (rt *realTime) played() []Run {
	if len(rt.run.Turns) == 0 {
		return rt.earlier
	}
	return append(rt.earlier, rt.run)
}

func (rt *realTime) Init() tea.Cmd { return nil }

func (rt *realTime) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		if rt.window = (size{msg.Width, msg.Height}); !rt.visible() {
			rt.hold()
		}
	case tea.KeyPressMsg:
		cmd = rt.press(keyName(msg))
	case beatMsg:
		if rt.clock.expects(msg) {
			cmd = rt.beat()
		}
	}
	if rt.err != nil {
		return rt, tea.Quit
	}
	return rt, cmd
}

func (rt *realTime) visible() bool { return rt.window.holds(rt.page().size()) }

// hold stops the world until the next key.
func (rt *realTime) hold() {
	rt.clock.stop()
	clear(rt.presses[:])
}

func (rt *realTime) press(key string) tea.Cmd {
	if cmd := leave(key); cmd != nil {
		rt.hold()
		return cmd
	}
	switch {
	case !rt.visible():
	case rt.run.Outcome.Over:
		// Not any key: one still held down would wipe the score away.
		if key == "r" || key == "enter" {
			rt.err = rt.newRun()
		}
	case key == "p" && rt.clock.running():
		rt.hold()
	default:
		if move, ok := directions[key]; ok {
			rt.presses[rt.seatOf(key)].push(move)
		} else if key == "space" && rt.definition.RealTime.CanStop {
			rt.presses[games.First].push(games.Stop)
		}
		if !rt.clock.running() {
			return rt.clock.next()
		}
	}
	return nil
}

// seatOf is the seat that a direction's key steers. A lone player has all the keys.
func (rt *realTime) seatOf(key string) games.Seat {
	if rt.run.Game.Seats() > 1 && slices.Contains(secondSeatKeys, key) {
		return games.Second
	}
	return games.First
}

func (rt *realTime) beat() tea.Cmd {
	before := rt.run
	for seat := range games.Seat(rt.run.Game.Seats()) {
		turn := games.Turn{Seat: seat, Move: rt.presses[seat].pop()}
		state, err := rt.state.Play(turn.Seat, turn.Move)
		if err != nil {
			rt.err = fmt.Errorf("move %d (%s): %w", len(rt.run.Turns)+1, turn.Move, err)
			return nil
		}
		rt.state, rt.run.Turns = state, append(rt.run.Turns, turn)
	}
	rt.run.Outcome, rt.run.Scores = rt.state.Outcome(), scoresOf(rt.state)
	switch {
	case rt.run.Outcome.Over:
		rt.hold()
		return rt.style.bell()
	case rt.run.Outcome.Score > before.Outcome.Score, !slices.Equal(rt.run.Scores, before.Scores):
		return tea.Batch(rt.style.bell(), rt.clock.next())
	default:
		return rt.clock.next()
	}
}

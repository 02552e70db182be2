package terminal

import (
	"image/color"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/google/go-cmp/cmp"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// tally is a game in which Up scores and Down loses.
type tally games.Outcome

func (tally) Seats() int                        { return 1 }
func (tally) Start(uint64) (games.State, error) { return tally{}, nil }
func (tally) Moves(games.Seat) []games.Move     { return nil }
func (g tally) Outcome() games.Outcome          { return games.Outcome(g) }

func (g tally) Play(_ games.Seat, move games.Move) (games.State, error) {
	if move == games.Up {
		g.Score++
	}
	g.Over = move == games.Down
	return g, nil
}

func tallyDefinition(canStop bool) *arcade.Definition {
	grass := &render.Sprite{ASCII: render.Glyphs{Plain: ","}, Color: color.RGBA{G: 0xff, A: 0xff}}
	return &arcade.Definition{
		New: func(arcade.Setup) (games.Game, error) { return tally{}, nil },
		View: func(games.State) arcade.View {
			return arcade.View{Title: phrase.Literal("Tally"), Note: phrase.Literal("Level 1 · 🐸")}
		},
		RealTime: &arcade.RealTime{CanStop: canStop, Closeup: func(games.State) render.Scene { return render.NewScene(78, 20, grass) }},
	}
}

// player drives a model as Bubble Tea would, but one step at a time.
type player struct {
	model   tea.Model
	pending []tea.Cmd
	bells   int
	quit    bool
}

func sitAt(model tea.Model) *player {
	p := &player{model: model}
	p.resize(80, 24)
	return p
}

func (p *player) send(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.BatchMsg:
		for _, cmd := range msg {
			p.send(cmd())
		}
	case tea.RawMsg:
		p.bells++
	case tea.QuitMsg:
		p.quit = true
	default:
		if _, cmd := p.model.Update(msg); cmd != nil {
			p.pending = append(p.pending, cmd)
		}
	}
}

func (p *player) resize(width, height int) { p.send(tea.WindowSizeMsg{Width: width, Height: height}) }

func (p *player) press(keys ...rune) {
	for _, key := range keys {
		if unicode.IsUpper(key) {
			p.send(tea.KeyPressMsg{Code: unicode.ToLower(key), Mod: tea.ModShift, Text: string(key)})
		} else {
			p.send(tea.KeyPressMsg{Code: key})
		}
	}
}

// steps carries out the pending commands, n times over.
func (p *player) steps(n int) {
	for range n {
		pending := p.pending
		p.pending = nil
		for _, cmd := range pending {
			p.send(cmd())
		}
	}
}

func (p *player) sees(t *testing.T, want string) {
	t.Helper()
	if screen := p.model.View().Content; !strings.Contains(screen, want) {
		t.Errorf("the screen lacks %q:\n%s", want, screen)
	}
}

// inArcade runs a test on a fake clock. Seeds count from 1.
func inArcade(t *testing.T, definition *arcade.Definition, style Style, test func(*testing.T, *realTime, *player)) {
	synctest.Test(t, func(t *testing.T) {
		var seed uint64
		a, err := newRealTime(definition, func() uint64 { seed++; return seed }, style)
		if err != nil {
			t.Fatal(err)
		}
		test(t, a, sitAt(a))
	})
}

func wantMoves(t *testing.T, a *realTime, want string) {
	t.Helper()
	got := []string{}
	for _, turn := range a.run.Turns {
		got = append(got, string(turn.Move))
	}
	if diff := cmp.Diff(strings.Fields(want), got); diff != "" {
		t.Error(diff)
	}
}

func TestKeysBecomeMoves(t *testing.T) {
	for name, test := range map[string]struct {
		canStop bool
		keys    []rune
		want    string
	}{
		"no key, no clock":     {false, nil, ""},
		"quick, in any case":   {true, []rune{'W', 'a', tea.KeyRight, ' ', 'D'}, "up left right stop right wait"},
		"space with no stop":   {false, []rune(" "), "wait wait wait wait wait wait"},
		"a held key is let go": {false, []rune(strings.Repeat("w", 99) + "a"), "up up up up left wait"},
		"paused":               {false, []rune("wP"), ""},
	} {
		t.Run(name, func(t *testing.T) {
			inArcade(t, tallyDefinition(test.canStop), Style{}, func(t *testing.T, a *realTime, p *player) {
				p.press(test.keys...)
				p.steps(6)
				wantMoves(t, a, test.want)
			})
		})
	}
}

func TestAFloodOfKeysIsBounded(t *testing.T) {
	var queue presses
	for range 1000 {
		queue.push(games.Left)
		queue.push(games.Right)
	}
	if len(queue) != maxPresses {
		t.Errorf("%d presses wait, want %d", len(queue), maxPresses)
	}
}

func TestSlowFramesDoNotDriftAndAStallIsNotMadeUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		clock, start := metronome{beat: arcade.TerminalBeat}, time.Now()
		for range 250 {
			<-time.After(7 * time.Millisecond) // the frame's own work
			clock.next()()
		}
		if got := time.Since(start).Round(arcade.TerminalBeat); got != 10*time.Second {
			t.Errorf("250 beats took %v, want 10s", got)
		}
		start = <-time.After(time.Minute)
		clock.next()()
		if got := time.Since(start); got != arcade.TerminalBeat {
			t.Errorf("the beat after a stall took %v", got)
		}
	})
}

func TestAQuickPauseDoesNotDoubleTheClock(t *testing.T) {
	inArcade(t, tallyDefinition(false), Style{}, func(t *testing.T, a *realTime, p *player) {
		p.press('w')
		p.steps(1)
		p.press('p')
		p.sees(t, "Paused")
		p.press('p')
		p.steps(3)
		wantMoves(t, a, "up wait wait wait")
	})
}

func TestASmallWindowHoldsTheGame(t *testing.T) {
	inArcade(t, tallyDefinition(false), Style{}, func(t *testing.T, a *realTime, p *player) {
		p.press('w')
		p.steps(1)
		for _, window := range []size{{0, 0}, {1, 1}, {80, 23}, {79, 24}} {
			p.resize(window.width, window.height)
			p.press('a')
			p.steps(2)
			p.sees(t, "Q")
		}
		p.sees(t, "Needs 80×24, has 79×24.")
		p.resize(80, 24)
		p.steps(2)
		p.sees(t, "Paused")
		p.press('d')
		p.steps(1)
		wantMoves(t, a, "up right")
	})
}

func TestPlayAgainAndQuit(t *testing.T) {
	for sound, wantBells := range map[bool]int{false: 0, true: 4} {
		inArcade(t, tallyDefinition(false), Style{Sound: sound}, func(t *testing.T, a *realTime, p *player) {
			p.press([]rune("wwsw")...)
			p.steps(9)
			p.press('w', ' ')
			p.sees(t, "Game over. Score 2.")
			p.press('R', 's')
			p.steps(9)
			p.press(tea.KeyEnter, 'Q')
			p.steps(1)
			runs := a.played()
			if len(runs) != 2 || runs[0].Outcome.Score != 2 || runs[1].Seed != 2 || len(runs[1].Turns) != 1 {
				t.Errorf("runs = %+v", runs)
			}
			if !p.quit || p.bells != wantBells {
				t.Errorf("quit = %v after %d bells, want true after %d", p.quit, p.bells, wantBells)
			}
		})
	}
}

func TestEveryGameFitsAStandardWindowInEveryStyle(t *testing.T) {
	for _, definition := range slices.Concat(builtin.Games().RealTime(), arcade.List{builtin.Games().Find("frogger-race"), tallyDefinition(true)}) {
		for _, style := range []Style{{ASCII: true}, {Color: true}} {
			inArcade(t, definition, style, func(t *testing.T, a *realTime, p *player) {
				p.sees(t, "Press a key to start")
				checkScreen(t, p, style)
				p.press([]rune("wad s")...)
				p.steps(50)
				checkScreen(t, p, style)
				state, err := games.Replay(a.run.Game, a.run.Seed, a.run.Turns)
				if err != nil || !slices.Equal(style.closeup(definition.RealTime.Closeup(state)), a.page().picture) {
					t.Errorf("%s replays to another picture (error: %v)", definition.Name, err)
				}
			})
		}
	}
}

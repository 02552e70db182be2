package film

import (
	"testing"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/render"
)

func BenchmarkRecord(b *testing.B) {
	openField, ruins := goblins.Game{BeatLength: arcade.ChatBeat}, goblins.Game{BeatLength: arcade.ChatBeat, Ruins: true}
	for _, c := range []struct {
		name string
		run  testRun
	}{
		{"tictactoe 3×3", newRun(b, "tictactoe", 0).atRandom(b, 9)},
		{"tictactoe 19×19", fullBoard(b)},
		{"frogger 10 s", newRun(b, "frogger", arcade.ChatBeat, waits(10)...)},
		{"goblins 10 s", flee(b, 10, openField)},
		{"goblins long", flee(b, 60, openField)},
		{"goblins ruins", flee(b, 60, ruins)},
		{"frogger 20,000 beats", dawdle(b, 20_000)},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			var file []byte
			for b.Loop() {
				file = c.run.film(b, MaxBytes)
			}
			b.ReportMetric(float64(len(c.run.turns)), "moves")
			b.ReportMetric(float64(len(file))/1000, "kB/file")
		})
	}
}

// dawdle makes a run of Frogger last: it waits out its spare lives, and then
// crosses each road and puts off the kiss.
func dawdle(b *testing.B, beats int) testRun {
	b.Helper()
	run := newRun(b, "frogger", 20*time.Millisecond)
	state, err := run.game.Start(testSeed)
	for err == nil && len(run.turns) < beats {
		now, move := state.(frogger.State), games.Wait
		frog, royal, inAHurry := now.Frog(), now.Royal(), now.TimeLeft() < time.Second
		switch {
		case now.Lives() > 1:
		case frog.Y > frogger.TopRow:
			move = dodge(now)
		case inAHurry && frog.X < royal.X:
			move = games.Right
		case inAHurry:
			move = games.Left
		}
		run.turns = append(run.turns, games.Turn{Move: move})
		state, err = state.Play(games.First, move)
	}
	check(b, err)
	if len(run.turns) < beats {
		b.Fatalf("the run ended after %d of %d beats", len(run.turns), beats)
	}
	return run
}

// dodge heads for the top row, clear of the trucks and of the royal.
func dodge(state frogger.State) games.Move {
	for _, move := range []games.Move{games.Up, games.Wait, games.Right, games.Down} {
		to := state.Frog().Hop(move)
		if state.Safe(to.X, to.Y) && (to.Y > frogger.TopRow || to.X != state.Royal().X) {
			return move
		}
	}
	return games.Left
}

// flee lets the autopilot play Goblins, whose later levels are the most crowded to draw.
func flee(b *testing.B, beats int, game goblins.Game) testRun {
	b.Helper()
	run := newRun(b, "goblins", game.BeatLength)
	run.game = game
	if game.Ruins {
		run.seed = 1 // On this field the autopilot lives long.
	}
	pilot := run.definition.RealTime.Autopilot(games.First)
	state, err := run.game.Start(run.seed)
	for err == nil && len(run.turns) < beats && !state.Outcome().Over {
		view := run.definition.View(state)
		frame, _ := render.Emoji(*view.Scene)
		move := pilot.See(frame + "\n" + view.Note.String())
		run.turns = append(run.turns, games.Turn{Move: move})
		state, err = state.Play(games.First, move)
	}
	check(b, err)
	if len(run.turns) < beats {
		b.Fatalf("the run ended after %d of %d beats", len(run.turns), beats)
	}
	return run
}

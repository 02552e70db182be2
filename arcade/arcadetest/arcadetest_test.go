package arcadetest_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/arcade/arcadetest"
	"github.com/clubcade/clubcade/games"
	frogger "github.com/clubcade/clubcade/games/frogger/definition"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// recorder is a test that keeps its failure to itself.
type recorder struct {
	testing.TB
	failure string
}

func (r *recorder) Fatal(args ...any) { r.Fatalf("%s", fmt.Sprint(args...)) }

func (r *recorder) Fatalf(format string, args ...any) {
	r.failure = fmt.Sprintf(format, args...)
	runtime.Goexit()
}

func failureOf(t *testing.T, definition *arcade.Definition) string {
	r := &recorder{TB: t}
	var running sync.WaitGroup
	running.Go(func() { arcadetest.Run(r, definition) })
	running.Wait()
	return r.failure
}

func TestSoundDefinitionsPass(t *testing.T) {
	arcadetest.Run(t, defineRelay())

	party := defineRelay()
	party.Seats, party.Opponent = arcade.Seats{Min: 1, Max: arcade.MaxSeats}, nil
	party.SeatView = func(_ games.State, seat games.Seat) arcade.View {
		return arcade.View{Buttons: [][]arcade.Button{{{Move: stepOf(seat), Emoji: "👟"}}}}
	}
	arcadetest.Run(t, party)
}

type blankArtist struct{}

func (blankArtist) Size() image.Point                             { return image.Pt(80, 20) }
func (blankArtist) Palette() color.Palette                        { return nil }
func (blankArtist) Draw(*image.RGBA, arcade.Frame) arcade.Caption { return arcade.Caption{} }

type flyingPilot struct{}

func (flyingPilot) See(string) games.Move { return "fly" }

// sprint is a relay of another type.
type sprint struct{ relay }

func TestBrokenDefinitionsAreCaught(t *testing.T) {
	type D = *arcade.Definition
	book := phrase.MustLoad(fstest.MapFS{"en.json": {Data: []byte("{}")}})
	// after spoils the views from a number of steps on, where Check does not look.
	after := func(steps int, spoil func(*arcade.View)) func(D) {
		return func(d D) {
			d.View = arcade.Typed(func(state track) arcade.View {
				view := trackView(state)
				if state.steps >= steps {
					spoil(&view)
				}
				return view
			})
		}
	}
	// longest makes another game when the option is at its Max.
	longest := func(game games.Game, err error) func(D) {
		return func(d D) {
			d.New = func(setup arcade.Setup) (games.Game, error) {
				if setup.Options["length"] == 9 {
					return game, err
				}
				return newRelay(setup)
			}
		}
	}
	playing := func(move func(arcade.Position) games.Move) func(D) {
		return func(d D) {
			d.Opponent.Move = func(_ context.Context, p arcade.Position) (games.Move, error) { return move(p), nil }
		}
	}
	for name, c := range map[string]struct {
		spoil func(D)
		want  string
	}{
		"no seats":            {func(d D) { d.Seats = arcade.Seats{} }, "no seats"},
		"broken rules":        {longest(relay{Players: 2, Length: 9, Lenient: true}, nil), "was accepted"},
		"a range too wide":    {longest(nil, games.Refusal("Too long.")), "9 is always refused"},
		"a plain error":       {longest(nil, errors.New("out of range")), "out of range"},
		"an unworded refusal": {longest(nil, book.Refuse("too-long")), `the key "too-long"`},
		"a third seat":        {longest(relay{Players: 3, Length: 9}, nil), "Seats() is 3"},
		"two types":           {longest(sprint{relay{Players: 2, Length: 9}}, nil), "comes back as"},
		"a late long label":   {after(9, func(v *arcade.View) { v.Buttons[0][0].Label = phrase.Literal(strings.Repeat("x", 81)) }), "Label has 81"},
		"a late lost key":     {after(2, func(v *arcade.View) { v.Note = book.Say("nearly") }), `the key "nearly"`},
		"a stale button":      {after(1, func(v *arcade.View) { v.Buttons[0][0].Move = stepOf(0) }), `"step 0" is enabled`},
		"another's button": {func(d D) {
			d.SeatView = func(games.State, games.Seat) arcade.View {
				return trackView(track{relay: relay{Players: 2, Length: 1}})
			}
		}, "the view of seat 1"},
		"sprites that vanish": {after(1, func(v *arcade.View) {
			v.Scene.At(1, 1).Sprite = &render.Sprite{Emoji: render.Glyphs{Plain: "🏃"}}
		}), "look like an empty square"},
		"a sprite that vanishes on bare cells": {after(0, func(v *arcade.View) {
			v.Scene = new(render.NewScene(2, 1, nil))
			v.Scene.At(1, 1).Sprite = &render.Sprite{Emoji: render.Glyphs{Plain: "🏃"}}
		}), "look like an empty square"},
		"a blank film": {func(d D) { d.Film = func(games.Game) arcade.Artist { return blankArtist{} } }, "blank"},

		"an opponent that is always second": {playing(func(arcade.Position) games.Move { return stepOf(games.Second) }), "as seat 0"},
		"an opponent with the series' seat": {playing(func(p arcade.Position) games.Move {
			if len(p.Past) > 0 && !p.Past[0].Own {
				return stepOf(games.Second)
			}
			return stepOf(games.First)
		}), "in round 2"},
		"one bad level": {playing(func(p arcade.Position) games.Move {
			return map[string]games.Move{"easy": stepOf(p.Seat)}[p.Level]
		}), `level "hard"`},
		"a lost remark": {func(d D) { d.Opponent.Remark = func(arcade.Position) phrase.Phrase { return book.Say("gg") } }, "Remark"},

		"a pad with a bad key": {func(d D) {
			*d = *frogger.Game
			d.RealTime = new(*d.RealTime)
			d.RealTime.CanStop = true
		}, `"stop" is enabled`},
		"a bad autopilot": {func(d D) {
			*d = *frogger.Game
			d.Film, d.RealTime = nil, new(*d.RealTime)
			d.RealTime.Autopilot = func(games.Seat) arcade.Pilot { return flyingPilot{} }
		}, `"fly" is refused`},
	} {
		t.Run(name, func(t *testing.T) {
			definition := defineRelay()
			c.spoil(definition)
			if got := failureOf(t, definition); !strings.Contains(got, c.want) {
				t.Errorf("got %q, want a failure with %q", got, c.want)
			}
		})
	}
}

package arcadetest_test

import (
	"context"
	"fmt"
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// relay is a game in which the seats step in turn, each with a move of its own.
// Whoever takes the last step wins.
type relay struct {
	Players, Length int
	// Lenient breaks the contract, by accepting any move.
	Lenient bool
}

func (r relay) Seats() int                        { return r.Players }
func (r relay) Start(uint64) (games.State, error) { return track{relay: r}, nil }

type track struct {
	relay
	steps int
}

func stepOf(seat games.Seat) games.Move { return games.Move(fmt.Sprint("step ", seat)) }

func (t track) next() games.Seat { return games.Seat(t.steps % t.Players) }

func (t track) Moves(seat games.Seat) []games.Move {
	if seat != t.next() || t.Outcome().Over {
		return nil
	}
	return []games.Move{stepOf(seat)}
}

func (t track) Play(seat games.Seat, move games.Move) (games.State, error) {
	if !t.Lenient && !slices.Contains(t.Moves(seat), move) {
		return nil, games.ErrNotYourTurn
	}
	t.steps++
	return t, nil
}

func (t track) Outcome() games.Outcome {
	if t.steps < t.Length {
		return games.Outcome{}
	}
	return games.Win(games.Seat((t.steps - 1) % t.Players))
}

func newRelay(setup arcade.Setup) (games.Game, error) {
	return relay{Players: setup.Players, Length: setup.Options["length"]}, nil
}

func trackView(t track) arcade.View {
	scene := render.NewScene(t.Length+1, 1, &render.Sprite{ASCII: render.Glyphs{Plain: "."}})
	scene.At(t.steps+1, 1).Sprite = &render.Sprite{ASCII: render.Glyphs{Plain: "@"}}
	return arcade.View{
		Title:   phrase.Literal("Relay"),
		Scene:   &scene,
		Buttons: [][]arcade.Button{{{Move: stepOf(t.next()), Label: phrase.Literal("Step")}}},
	}
}

func defineRelay() *arcade.Definition {
	return &arcade.Definition{
		Name:      "relay",
		Summary:   phrase.Literal("Take the last step"),
		HowToPlay: phrase.Literal("Step on your turn."),
		Seats:     arcade.Seats{Min: 2, Max: 2},
		Options:   []arcade.Option{{Name: "length", Help: phrase.Literal("Steps"), Min: 3, Max: 9, Default: 5}},
		New:       newRelay,
		View:      arcade.Typed(trackView),
		Opponent: &arcade.Opponent{
			Levels: []string{"easy", "hard"}, DefaultLevel: "easy",
			Move: func(_ context.Context, p arcade.Position) (games.Move, error) { return stepOf(p.Seat), nil },
		},
	}
}

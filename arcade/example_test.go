package arcade_test

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/phrase"
)

// countdown is a game in which the players take turns to take away 1 or 2. Whoever reaches 0 wins.
type countdown struct{ Players, From int }

func (c countdown) Seats() int { return c.Players }

func (c countdown) Start(uint64) (games.State, error) {
	return count{players: c.Players, left: c.From}, nil
}

type count struct{ players, left, turns int }

func (c count) Moves(seat games.Seat) []games.Move {
	if int(seat) != c.turns%c.players {
		return nil
	}
	return []games.Move{"1", "2"}[:min(c.left, 2)]
}

func (c count) Play(seat games.Seat, move games.Move) (games.State, error) {
	if !slices.Contains(c.Moves(seat), move) {
		return nil, games.Refusal("On your turn, take 1 or 2.")
	}
	taken, _ := strconv.Atoi(string(move))
	c.left, c.turns = c.left-taken, c.turns+1
	return c, nil
}

func (c count) Outcome() games.Outcome {
	if c.left > 0 {
		return games.Outcome{}
	}
	return games.Win(games.Seat((c.turns - 1) % c.players))
}

func countView(c count) arcade.View {
	return arcade.View{
		Title: phrase.Literal("Countdown"),
		Note:  phrase.Int(c.left),
		Buttons: [][]arcade.Button{{
			{Move: "1", Label: phrase.Int(1)},
			{Move: "2", Label: phrase.Int(2), Disabled: c.left < 2},
		}},
	}
}

func defineCountdown() *arcade.Definition {
	return &arcade.Definition{
		Name:      "countdown",
		Summary:   phrase.Literal("Be the one to reach zero"),
		HowToPlay: phrase.Literal("Take turns to take away 1 or 2."),
		Seats:     arcade.Seats{Min: 2, Max: 2},
		Options:   []arcade.Option{{Name: "from", Help: phrase.Literal("Where to start"), Min: 5, Max: 50, Default: 10}},
		New: func(setup arcade.Setup) (games.Game, error) {
			return countdown{Players: setup.Players, From: setup.Options["from"]}, nil
		},
		View: arcade.Typed(countView),
	}
}

func Example() {
	game := defineCountdown()
	fmt.Println(arcade.List{game}.Check())

	game.Seats = arcade.Seats{}
	fmt.Println(arcade.List{game}.Check())
	// Output:
	// <nil>
	// game "countdown": it has no seats: set Seats.Min and Seats.Max
}

package definition

import (
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

func duelView(state rps.State) arcade.View {
	view := arcade.View{Title: book.Say("title")}
	if first, second, revealed := state.Picks(); revealed {
		view.Sides = []phrase.Phrase{rps.Name(first), rps.Name(second)}
		view.Note = whatBeatWhat(state.Outcome(), first, second)
	} else {
		view.Sides = make([]phrase.Phrase, 2)
		for seat := range view.Sides {
			view.Sides[seat] = arcade.Symbol(thinking, render.Plain)
			if state.Picked(games.Seat(seat)) {
				view.Sides[seat] = arcade.Symbol(ready, render.Plain)
			}
		}
	}
	view.Buttons = moveButtons(state.Game().Moves, func(name string) games.Move { return games.Move(name) })
	return view
}

func moveButtons(list rps.List, spell func(name string) games.Move) [][]arcade.Button {
	var buttons []arcade.Button
	for _, name := range list {
		sprite := spriteOf(name)
		buttons = append(buttons, arcade.Button{Move: spell(name), Label: rps.Name(name), Emoji: sprite.Emoji.Plain, Icon: sprite.Icons.Plain})
	}
	return slices.Collect(slices.Chunk(buttons, 5))
}

func whatBeatWhat(outcome games.Outcome, first, second string) phrase.Phrase {
	switch {
	case !outcome.Won:
		return book.Say("same", pictured("move", first))
	case outcome.Winner == games.First:
		return book.Say("beats", pictured("winner", first), pictured("loser", second))
	default:
		return book.Say("beats", pictured("winner", second), pictured("loser", first))
	}
}

func echo(move games.Move) phrase.Phrase {
	return book.Say("you-picked", pictured("move", string(move)))
}

// pictured is a move's name, after its picture if it has one.
func pictured(arg, move string) phrase.Arg {
	if rps.Emoji(move) == "" {
		return phrase.Text(arg, move)
	}
	return phrase.With(arg, phrase.Join(" ", arcade.Symbol(spriteOf(move), render.Plain), rps.Name(move)))
}

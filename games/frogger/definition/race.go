package definition

import (
	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
	"github.com/clubcade/clubcade/games/frogger/internal/art"
	"github.com/clubcade/clubcade/games/frogger/internal/pilot"
	"github.com/clubcade/clubcade/games/frogger/internal/race"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// Race is the definition of Frogger for a party.
var Race = &arcade.Definition{
	Name:     "frogger-race",
	Summary:  book.Say("race-summary"),
	Seats:    arcade.Seats{Min: race.MinPlayers, Max: race.MaxPlayers},
	Revision: 1,
	New: func(setup arcade.Setup) (games.Game, error) {
		return race.Game{Players: setup.Players, BeatLength: setup.Beat}, nil
	},
	View:      arcade.Typed(raceView),
	HowToPlay: book.Say("race-how-to-play"),
	Rules:     book.Say("race-rules"),
	Key:       raceKey,
	Icons:     raceIcons(),
	Film:      func(games.Game) arcade.Artist { return art.NewRace(raceCaption) },
	RealTime:  &arcade.RealTime{Describe: arcade.Typed(describeRace), Closeup: arcade.Typed(raceCloseup)},
	Party:     arcade.Party{Of: Game.Name, Computer: pilot.Computer},
}

func raceView(state race.State) arcade.View {
	scene := fieldScene(state)
	for i, cell := range scene.Cells {
		if plain, ok := withoutIcon[cell.Sprite]; ok {
			scene.Cells[i].Sprite = plain
		}
	}
	scene.At(1, 1).Sprite = heldTile
	if state.Phase() == race.Racing {
		scene.At(1, 1).Sprite = racingTile
	}
	view := arcade.View{Title: book.Say("race-title"), Scene: &scene}
	for seat, racer := range state.Racers() {
		view.Sides = append(view.Sides, raceSide(state, games.Seat(seat)))
		if racer.Dazed() {
			scene.At(racer.X, gaugeRows+racer.Y).Sprite = withoutIcon[hitTile]
		}
	}
	crowds := drawRacers(scene, state)
	view.Note = phrase.Join("\n", raceStanding(state), phrase.Join(" · ", crowds...))
	return view
}

// drawRacers puts the frogs in a scene. A cell has room for one picture, so
// frogs that share one get a letter, and it returns what each letter stands for.
func drawRacers(scene render.Scene, state race.State) (crowds []phrase.Phrase) {
	for seat, racer := range state.Racers() {
		here, cell := state.At(racer.X, racer.Y), scene.At(racer.X, gaugeRows+racer.Y)
		switch {
		case racer.Dazed() || here[0] != games.Seat(seat):
		case len(here) > 1:
			cell.Sprite = crowdTiles[len(crowds)]
			crowds = append(crowds, describeCrowd(cell.Sprite, here))
		case isAfraid(state, racer.Frog):
			cell.Sprite = racerTiles[seat].afraid
		default:
			cell.Sprite = racerTiles[seat].calm
		}
	}
	return crowds
}

func isAfraid(state race.State, frog frogger.Frog) bool {
	return state.Phase() == race.Racing && !state.Outcome().Over && !state.Safe(frog.X, frog.Y)
}

func raceSide(state race.State, seat games.Seat) phrase.Phrase {
	racer := state.Racers()[seat]
	side := book.Say("race-side", phrase.With("symbol", racerSymbol(seat)), frogNumber(seat), phrase.Number("count", racer.Kisses))
	switch {
	case racer.Dazed():
		return phrase.Join(" ", side, phrase.Literal(hitTile.Emoji.Plain))
	case isAfraid(state, racer.Frog):
		return phrase.Join(" ", side, phrase.Literal(frightTile.Emoji.Plain))
	default:
		return side
	}
}

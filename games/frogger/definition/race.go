package definition

import (
	"slices"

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
	scene.At(1, 1).Sprite = phaseTiles[state.Phase()]
	drawRacers(scene, state)
	view := arcade.View{Title: book.Say("race-title"), Note: raceStanding(state), Scene: &scene}
	for seat, racer := range state.Racers() {
		view.Sides = append(view.Sides, raceSide(state, games.Seat(seat), scene.At(racer.X, gaugeRows+racer.Y).Sprite))
	}
	return view
}

// drawRacers puts the frogs in a scene. A cell has room for one picture, so
// frogs that share one are drawn as a letter.
func drawRacers(scene render.Scene, state race.State) {
	crowds := 0
	for seat, racer := range state.Racers() {
		here, cell := state.At(racer.X, racer.Y), scene.At(racer.X, gaugeRows+racer.Y)
		switch {
		case len(here) == 0:
			cell.Sprite = withoutIcon[hitTile]
		case here[0] != games.Seat(seat):
			// The first frog in a cell draws it.
		case len(here) > 1:
			cell.Sprite = crowdTiles[crowds]
			crowds++
		case isAfraid(state, racer.Frog):
			cell.Sprite = racerTiles[seat].afraid
		default:
			cell.Sprite = racerTiles[seat].calm
		}
	}
}

func isAfraid(state race.State, frog frogger.Frog) bool {
	return state.Phase() == race.Racing && !state.Outcome().Over && !state.Safe(frog.X, frog.Y)
}

// raceSide tells a player what their cell's tile cannot. A line that came and
// went would do that too, but would move the pad under their thumb.
func raceSide(state race.State, seat games.Seat, tile *render.Sprite) phrase.Phrase {
	racer, symbol := state.Racers()[seat], arcade.Symbol(racerTiles[seat].calm, render.Plain)
	side := book.Say("race-side", phrase.With("symbol", symbol), frogNumber(seat), phrase.Number("count", racer.Kisses))
	if racer.Dazed() {
		return phrase.Join(" ", side, phrase.Literal(hitTile.Emoji.Plain))
	}
	if slices.Contains(crowdTiles[:], tile) {
		side = phrase.Join(" ", side, phrase.Literal(tile.Emoji.Plain))
	}
	if isAfraid(state, racer.Frog) {
		side = phrase.Join(" ", side, phrase.Literal(frightTile.Emoji.Plain))
	}
	return side
}

// Package definition gives Professor and Goblins to the host.
package definition

import (
	"fmt"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/games/internal/look"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// Game is the definition.
var Game = &arcade.Definition{
	Name:      "goblins",
	Summary:   phrase.Literal("Steer the professor to the diamond before the goblins catch him"),
	Seats:     arcade.Seats{Min: 1, Max: 1},
	Revision:  1,
	New:       func(setup arcade.Setup) (games.Game, error) { return goblins.New(setup.Beat) },
	View:      arcade.Typed(goblinsView),
	HowToPlay: phrase.Literal("Reach the diamond, dodge the goblins. You walk until you stop; edges wrap."),
	RealTime: &arcade.RealTime{
		CanStop:  true,
		Describe: arcade.Typed(func(state goblins.State) phrase.Phrase { return phrase.Literal(describeGoblins(state)) }),
		Closeup:  arcade.Typed(goblinsCloseup),
	},
}

func goblinsView(state goblins.State) arcade.View {
	scene := goblinsScene(state)
	return arcade.View{
		Title: phrase.Literal("Professor and Goblins"),
		Note:  phrase.Literal(fmt.Sprintf("Level %d · Score %d · %d s left · %s", state.Level(), state.Outcome().Score, look.SecondsToGo(state.TimeLeft()), professorStatus(state))),
		Scene: &scene,
	}
}

func professorStatus(state goblins.State) string {
	kind, caught := state.CaughtBy()
	heading := state.Professor().Heading()
	switch {
	case caught:
		return "Caught by the " + kind
	case state.Outcome().Won:
		return "Every diamond found"
	case state.Outcome().Over:
		return "Out of time"
	case state.Asleep():
		return "Goblins asleep"
	case heading == games.Stop:
		return "Standing still"
	}
	return "Heading " + string(heading)
}

// goblinsScene draws each thing in the cell that holds its centre. Goblins go
// over the arrow and the diamond, so that danger is never hidden.
func goblinsScene(state goblins.State) render.Scene {
	scene := render.NewScene(goblins.Columns, goblins.Rows, goblinsFloor)
	put := func(place goblins.Point, sprite *render.Sprite) { scene.At(place.Square()).Sprite = sprite }

	professor := state.Professor()
	if arrow, ok := headingArrow(state); ok {
		put(professor.Centre.Add(arrow.cellAhead), arrow.sprite)
	}
	put(state.Diamond().Centre, diamondSprite)
	for _, goblin := range state.Goblins() {
		put(goblin.Circle().Centre, goblinSprite(goblin.Kind()))
	}
	put(professor.Centre, professorSprite(state))
	return scene
}

// goblinsCloseup draws the field four times as wide and twice as high.
// A walker is half a cell across, which makes two characters.
func goblinsCloseup(state goblins.State) render.Scene {
	const (
		charWidth, charHeight = goblins.Cell / 4, goblins.Cell / 2
		across, down          = goblins.Width / charWidth, goblins.Height / charHeight
	)
	scene := render.NewScene(across, down, goblinsOpenFloor)
	// put counts from 0, and wraps as the field does.
	put := func(x, y int, sprite *render.Sprite) { scene.At((x+across)%across+1, (y+down)%down+1).Sprite = sprite }
	draw := func(centre goblins.Point, dx, dy int, sprite *render.Sprite) {
		x, y := (centre.X+charWidth/2)/charWidth+dx, centre.Y/charHeight+dy
		put(x-1, y, sprite)
		put(x, y, sprite)
	}

	professor := state.Professor()
	if arrow, ok := headingArrow(state); ok {
		draw(professor.Centre, 2*arrow.cellAhead.X/goblins.Cell, arrow.cellAhead.Y/goblins.Cell, arrow.sprite)
	}
	draw(state.Diamond().Centre, -1, 0, diamondSprite)
	draw(state.Diamond().Centre, +1, 0, diamondSprite)
	for _, goblin := range state.Goblins() {
		draw(goblin.Circle().Centre, 0, 0, goblinSprite(goblin.Kind()))
	}
	draw(professor.Centre, 0, 0, professorSprite(state))
	return scene
}

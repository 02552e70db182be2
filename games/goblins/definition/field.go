package definition

import (
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/render"
)

// fieldScene draws each thing in the cell that holds its centre. Goblins go
// over everything but the professor, so that danger is never hidden.
func fieldScene(state goblins.State) render.Scene {
	scene := render.NewScene(goblins.Columns, goblins.Rows, goblinsFloor)
	put := func(place goblins.Point, sprite *render.Sprite) { scene.At(place.Square()).Sprite = sprite }

	for cell := 4; cell < len(scene.Cells); cell += 17 { // 17 leaves no two in a row or a column.
		scene.Cells[cell].Sprite = tuftSprite
	}
	professor := state.Professor()
	if arrow, ok := headingArrow(state); ok {
		put(professor.Centre.Add(arrow.cellAhead), arrow.sprite)
	}
	for _, wall := range state.Field().Walls() {
		put(wall, wallSprite)
	}
	for _, pickup := range state.Pickups() {
		put(pickup.Centre, pickupSprites[pickup.Kind])
	}
	put(state.Diamond().Centre, diamondSprite)
	for _, goblin := range state.Goblins() {
		put(goblin.Circle().Centre, spriteOf(goblin, state))
	}
	put(professor.Centre, professorSprite(state))
	return scene
}

// fieldCloseup draws the field four times as wide and twice as high.
// A walker is half a cell across, which makes two characters.
func fieldCloseup(state goblins.State) render.Scene {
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
	for _, wall := range state.Field().Walls() {
		for quarter := range 4 {
			draw(wall, quarter%2*2-1, quarter/2-1, wallSprite)
		}
	}
	for _, pickup := range state.Pickups() {
		draw(pickup.Centre, 0, 0, pickupSprites[pickup.Kind])
	}
	draw(state.Diamond().Centre, -1, 0, diamondSprite)
	draw(state.Diamond().Centre, +1, 0, diamondSprite)
	for _, goblin := range state.Goblins() {
		draw(goblin.Circle().Centre, 0, 0, spriteOf(goblin, state))
	}
	draw(professor.Centre, 0, 0, professorSprite(state))
	return scene
}

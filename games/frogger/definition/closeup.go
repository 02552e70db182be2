package definition

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
	"github.com/clubcade/clubcade/games/internal/look"
	"github.com/clubcade/clubcade/render"
)

// In a terminal, a cell of the road is five characters by two.
const (
	roadCellWidth  = 5
	roadCellHeight = 2
	roadWidth      = frogger.Columns * roadCellWidth
)

// roadArt is a drawing one cell high.
type roadArt [roadCellHeight]string

var (
	frogArt = map[games.Move]roadArt{
		games.Up:    {`(o^o)`, `/|_|\`},
		games.Down:  {`\|"|/`, `(ovo)`},
		games.Left:  {`<oo)\`, `<__)/`},
		games.Right: {`/(oo>`, `\(__>`},
	}
	tryEndArt = map[frogger.Event]roadArt{
		frogger.Kissed:    {`<3 <3`, `(^3^)`},
		frogger.RunOver:   {`\x_x/`, `/***\`},
		frogger.OutOfTime: {` zZz `, `(-_-)`},
	}
	princeArt   = roadArt{` WWW `, `['_']`}
	princessArt = roadArt{` vVv `, `{'u'}`}
)

func runCloseup(state frogger.State) render.Scene {
	scene := fieldCloseup(state)
	frog := state.Frog()
	drawing, ink := frogArt[frog.Facing], frogGreen
	if state.Frozen() {
		drawing, ink = tryEndArt[state.Event()], onRoad.ending[state.Event()].Color
	}
	drawOnRoad(scene, (frog.X-1)*roadCellWidth, frog.Y, drawing, ink)
	return scene
}

func fieldCloseup(state field) render.Scene {
	// The first line is the royal's countdown.
	scene := render.NewScene(roadWidth, 1+frogger.Rows*roadCellHeight, look.Tile("", " ", roadGrey))
	pavement := strings.Repeat(":", roadWidth)
	drawOnRoad(scene, 0, frogger.TopRow, roadArt{pavement, pavement}, roadGrey)
	drawOnRoad(scene, 0, frogger.BottomRow, roadArt{pavement, pavement}, roadGrey)
	for y := frogger.TopRow + 1; y < frogger.BottomRow; y++ {
		drawOnRoad(scene, 0, y, roadArt{"", strings.Repeat("  .  ", frogger.Columns)}, roadGrey)
	}
	for _, truck := range state.Trucks() {
		ink := truckRed
		if truck.Y%2 == 1 {
			ink = lampYellow
		}
		drawOnRoad(scene, int(truck.Tail*roadCellWidth/frogger.Cell), truck.Y, truckArt(truck.Length), ink)
	}

	royal, drawing := state.Royal(), princeArt
	if royal.Princess {
		drawing = princessArt
	}
	drawOnRoad(scene, (royal.X-1)*roadCellWidth, frogger.TopRow, drawing, royalPurple)
	stay := book.Say("seconds", seconds(royal.TimeLeft))
	drawRoadText(scene, (royal.X-1)*roadCellWidth, 1, fmt.Sprintf("%4s", stay), royalPurple)
	return scene
}

// truckArt is one character longer than the truck. A truck's place is rounded
// down to a character, and all that can hit the frog has to be seen.
func truckArt(length int) roadArt {
	trailer := length*roadCellWidth - 3
	return roadArt{
		"[" + strings.Repeat("#", trailer) + `]_\`,
		"'O" + strings.Repeat("=", trailer) + "O'",
	}
}

// drawOnRoad puts a drawing in a row of the field, indent characters from the left.
func drawOnRoad(scene render.Scene, indent, row int, drawing roadArt, ink color.RGBA) {
	for i, text := range drawing {
		drawRoadText(scene, indent, 2+(row-1)*roadCellHeight+i, text, ink)
	}
}

// drawRoadText wraps round the right edge, as the trucks do.
func drawRoadText(scene render.Scene, indent, line int, text string, ink color.RGBA) {
	for i := range len(text) {
		scene.At(1+(indent+i)%roadWidth, line).Sprite = look.Tile("", text[i:i+1], ink)
	}
}

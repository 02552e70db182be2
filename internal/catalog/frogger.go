package catalog

import (
	"image/color"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
	"github.com/clubcade/clubcade/render"
)

var froggerRun = &Kind{
	Name:     "frogger",
	Summary:  "Hop across the traffic and kiss the prince or princess",
	Revision: 1,
	New:      func(setup Setup) (games.Game, error) { return frogger.New(setup.Beat) },
	Decode:   decode[frogger.Game],
	View:     viewOf(froggerView),
	Arcade: &Arcade{
		Hint:     "Hop to the royal on the top row. Trucks drive right: keep off them and the road just ahead of them.",
		Describe: viewOf(describeFrogger),
		Closeup:  viewOf(froggerCloseup),
	},
}

var (
	frogGreen   = color.RGBA{R: 0x3f, G: 0xc3, B: 0x4f, A: 0xff}
	royalPurple = color.RGBA{R: 0xc0, G: 0x6c, B: 0xe8, A: 0xff}
	truckRed    = color.RGBA{R: 0xe5, G: 0x53, B: 0x3d, A: 0xff}
	lampYellow  = color.RGBA{R: 0xe0, G: 0xb0, B: 0x20, A: 0xff}
	roadGrey    = color.RGBA{R: 0x70, G: 0x74, B: 0x7c, A: 0xff}

	pavementTile  = froggerTile("⬜", ":", roadGrey)
	roadTile      = froggerTile("⬛", ".", roadGrey)
	truckTile     = froggerTile("🚚", "#", truckRed)
	headlightTile = froggerTile("🟨", "=", lampYellow)
	princeTile    = froggerTile("🤴", "P", royalPurple)
	princessTile  = froggerTile("👸", "P", royalPurple)
	secondTile    = froggerTile("🟪", "*", royalPurple)
	spentTile     = froggerTile("➖", "-", roadGrey)
	// A frog would hide the headlights that it stands in, so it shows its fright.
	frightTile = froggerTile("😱", "!", lampYellow)

	frogTiles = map[games.Move]*render.Sprite{
		games.Up:    froggerTile("🐸", "^", frogGreen),
		games.Down:  froggerTile("🐸", "v", frogGreen),
		games.Left:  froggerTile("🐸", "<", frogGreen),
		games.Right: froggerTile("🐸", ">", frogGreen),
	}
	facingTiles = map[games.Move]*render.Sprite{
		games.Up:    froggerTile("⬆️", "^", frogGreen),
		games.Down:  froggerTile("⬇️", "v", frogGreen),
		games.Left:  froggerTile("⬅️", "<", frogGreen),
		games.Right: froggerTile("➡️", ">", frogGreen),
	}
	tryEndTiles = map[frogger.Event]*render.Sprite{
		frogger.Kissed:    froggerTile("💋", "@", royalPurple),
		frogger.RunOver:   froggerTile("💥", "X", lampYellow),
		frogger.OutOfTime: froggerTile("💤", "Z", lampYellow),
	}
)

func froggerTile(emoji, ascii string, ink color.RGBA) *render.Sprite {
	return &render.Sprite{Emoji: render.Glyphs{Plain: emoji}, ASCII: render.Glyphs{Plain: ascii}, Color: ink}
}

// froggerView draws the field under a row of gauges: the frog's facing, which
// its emoji cannot show, and a tile for each second that the royal will stay.
func froggerView(state frogger.State) View {
	const gaugeRows = 1
	scene := render.NewScene(frogger.Columns, gaugeRows+frogger.Rows, spentTile)
	scene.At(1, 1).Sprite = facingTiles[state.Frog().Facing]
	for second := range secondsToGo(state.Royal().TimeLeft) {
		scene.At(2+second, 1).Sprite = secondTile
	}
	for y := 1; y <= frogger.Rows; y++ {
		for x := 1; x <= frogger.Columns; x++ {
			scene.At(x, gaugeRows+y).Sprite = froggerTileAt(state, x, y)
		}
	}
	return View{Title: "Frogger", Note: froggerNote(state), Scene: &scene}
}

func froggerTileAt(state frogger.State, x, y int) *render.Sprite {
	frog, royal := state.Frog(), state.Royal()
	isFrog, isRoyal := x == frog.X && y == frog.Y, x == royal.X && y == frogger.TopRow
	switch {
	case isFrog && state.Frozen():
		return tryEndTiles[state.Event()]
	case isFrog && !state.Safe(x, y):
		return frightTile
	case isFrog:
		return frogTiles[frog.Facing]
	case isRoyal && royal.Princess:
		return princessTile
	case isRoyal:
		return princeTile
	case y == frogger.TopRow || y == frogger.BottomRow:
		return pavementTile
	case state.Safe(x, y):
		return roadTile
	}
	for _, truck := range state.Trucks() {
		if truck.Hits(x, y, 0) {
			return truckTile
		}
	}
	return headlightTile
}

// secondsToGo rounds up, so that a countdown shows 0 only when it is over.
func secondsToGo(left time.Duration) int { return int((left + time.Second - 1) / time.Second) }

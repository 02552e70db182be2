// Package art draws Frogger's replays.
package art

import (
	"image"
	"image/color"
	"math"
	"strconv"
	"time"

	"github.com/fogleman/gg"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
	"github.com/clubcade/clubcade/games/internal/look"
	"github.com/clubcade/clubcade/internal/picture/sketch"
	"github.com/clubcade/clubcade/internal/picture/typeface"
)

const (
	roadCell = 40
	// The castle wall above the field leaves room for crowns and hearts.
	castleHeight = 36
	roadWidth    = frogger.Columns * roadCell
	roadHeight   = castleHeight + frogger.Rows*roadCell

	asphalt paint = 0x454b5e
	lawn    paint = 0xbfe59a
	stone   paint = 0xd8cfc0
	sky     paint = 0xa9dcf5
)

// lanePaints is the colour of the trucks in each lane.
var lanePaints = [...]paint{0xf2643f, 0x38b6e0, 0xf5a623, 0xa678ec, 0xf06fae}

// stage is what the replays of a run and of a race share.
type stage struct {
	scenery sketch.Pen
	digits  *typeface.Face
}

func newStage() stage { return stage{scenery: roadScenery(), digits: typeface.New(13)} }

type artist struct {
	stage
	caption func(frogger.State) arcade.Caption
	hop     hop
}

// New returns the artist of one replay. It is given the words, and has none of its own.
func New(caption func(frogger.State) arcade.Caption) arcade.Artist {
	return &artist{stage: newStage(), caption: caption}
}

func (stage) Size() image.Point { return image.Pt(roadWidth, roadHeight) }

func (stage) Palette() color.Palette {
	sprites := []paint{white, ink, gold, rose, skin, frogGreen, frogDark, glass, chestnut, royalBlue, stone, stone.Shaded(), sky}
	for _, body := range lanePaints {
		sprites = append(sprites, body, body.Shaded())
	}
	return sketch.Merged(sketch.Blends(asphalt, 2, sprites...), sketch.Blends(lawn, 2, sprites...), sketch.Blends(white, 4, ink), sketch.Blends(skin, 3, ink, chestnut))
}

func (a *artist) Draw(picture *image.RGBA, f arcade.Frame) arcade.Caption {
	p, now := pen{sketch.On(picture)}, f.State.(frogger.State)
	p.Backdrop(a.scenery)
	drawTrucks(p, trucksIn(f), f.Seconds)
	landing := a.hop.follow(f)
	if isKiss(landing) {
		drawKiss(p, landing, f.Seconds)
	} else {
		a.drawRoyal(p, now.Royal(), f.Seconds)
	}
	a.drawFrog(p, f, landing)
	return a.caption(now)
}

func drawTrucks(p pen, trucks []frogger.Truck, seconds float64) {
	for _, truck := range trucks {
		tail, length := float64(truck.Tail)/float64(frogger.Cell)*roadCell, float64(truck.Length*roadCell)
		// What has left on the right is back on the left.
		for _, x := range []float64{tail, tail - roadWidth} {
			if x+length > 0 {
				p.At(x, roadSpot(1, truck.Y).Y, 0, func() { p.truck(lanePaints[truck.Y%len(lanePaints)], length, seconds) })
			}
		}
	}
}

// trucksIn drives the trucks for part of a beat. They stand still for a kiss
// and between tries, so they never slide from one road to the next.
func trucksIn(f arcade.Frame) []frogger.Truck {
	now, next := f.State.(frogger.State), f.Next.(frogger.State)
	trucks := now.Trucks()
	if now.Frozen() || isKiss(next) {
		return trucks
	}
	return frogger.Road(trucks).Move(time.Duration(f.Part * float64(now.Game().Beat())))
}

func (s stage) drawRoyal(p pen, royal frogger.Royal, seconds float64) {
	at := roadSpot(royal.X, frogger.TopRow)
	p.At(at.X, at.Y-2, 0, func() { p.royal(royal.Princess, seconds) })

	const radius, top = 11, -math.Pi / 2
	y := at.Y - roadCell
	p.Disc(white, at.X, y, radius+3)
	p.Arc(rose, 3, at.X, y, radius, top, 2*math.Pi*royal.TimeLeft.Seconds()/frogger.RoyalStay.Seconds())
	p.Text(ink, s.digits, strconv.Itoa(look.SecondsToGo(royal.TimeLeft)), sketch.Middle, at.X, y+5)
}

func drawKiss(p pen, state frogger.State, seconds float64) {
	royal := state.Royal()
	at, side := roadSpot(royal.X, frogger.TopRow), kissSide(state)
	p.At(at.X, at.Y-2, 0.2*side, func() { p.royal(royal.Princess, seconds) })
	for i := range 3 {
		_, rise := math.Modf(seconds + float64(i)/3)
		p.Heart(rose, at.X+side*(16+9*float64(i)), at.Y-18-28*rise, 4+5*rise)
	}
}

func (a *artist) drawFrog(p pen, f arcade.Frame, landing frogger.State) {
	now := f.State.(frogger.State)
	at, leap := a.hop.place(), math.Sin(math.Pi*a.hop.done)
	switch {
	case isKiss(landing):
		p.At(at.X, at.Y, -1.2*kissSide(landing), func() { p.frog(leap, f.Seconds) })
	case !now.Frozen():
		p.At(at.X, at.Y-6*leap, clockwiseFromUp(landing.Frog().Facing), func() { p.frog(leap, f.Seconds) })
	case now.Event() == frogger.RunOver:
		p.At(at.X, at.Y, 0, func() { p.dazedFrog(f.Seconds) })
	default:
		p.At(at.X, at.Y, 0, func() { p.frog(0, f.Seconds) })
		p.Snore(at.X+12, at.Y-16, f.Seconds)
	}
}

func clockwiseFromUp(facing games.Move) float64 {
	switch facing {
	case games.Right:
		return math.Pi / 2
	case games.Down:
		return math.Pi
	case games.Left:
		return -math.Pi / 2
	default:
		return 0
	}
}

// roadSpot is the middle of a cell, in pixels.
func roadSpot(x, y int) gg.Point {
	return gg.Point{X: (float64(x) - 0.5) * roadCell, Y: castleHeight + (float64(y)-0.5)*roadCell}
}

func roadScenery() sketch.Pen {
	p := pen{sketch.New(roadWidth, roadHeight)}
	p.Rect(sky, 0, 0, roadWidth, castleHeight, 0)
	p.Rect(stone, 0, 14, roadWidth, castleHeight, 0)
	p.Rect(lawn, 0, castleHeight, roadWidth, roadHeight, 0)
	const kerb, lanes = castleHeight + roadCell, frogger.Rows - 2
	p.Rect(stone, 0, kerb-3, roadWidth, lanes*roadCell+6, 0)
	p.Rect(asphalt, 0, kerb, roadWidth, lanes*roadCell, 0)
	for column := range frogger.Columns {
		x, scatter := float64(column*roadCell), float64(column*7%5)
		p.Rect(stone, x+9, 5, 22, 9, 0)
		p.Rect(stone.Shaded(), x+4, 19, 13, 2, 0)
		p.Rect(stone.Shaded(), x+23, 28, 13, 2, 0)
		for lane := 1; lane < lanes; lane++ {
			p.Rect(stone.Mix(asphalt, 0.5), x+11, float64(kerb+lane*roadCell-1), 18, 2, 0)
		}
		petal := []paint{white, rose, white}[column%3]
		p.flower(petal, x+5+scatter, castleHeight+8+5*scatter)
		p.flower(petal, x+34-scatter, roadHeight-8-5*scatter)
	}
	return p.Pen
}

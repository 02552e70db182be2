package film

import (
	"image"
	"image/color"
	"math"
	"time"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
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

type froggerArtist struct {
	scenery pen
	digits  font.Face
	hop     hop
}

func newFroggerArtist() *froggerArtist {
	return &froggerArtist{scenery: roadScenery(), digits: typeface.New(13)}
}

func (*froggerArtist) size() image.Point { return image.Pt(roadWidth, roadHeight) }

func (*froggerArtist) palette() color.Palette {
	sprites := []paint{white, ink, gold, rose, skin, frogGreen, frogDark, glass, chestnut, royalBlue, stone, stone.shaded(), sky}
	for _, body := range lanePaints {
		sprites = append(sprites, body, body.shaded())
	}
	return merged(blends(asphalt, 2, sprites...), blends(lawn, 2, sprites...), blends(white, 4, ink), blends(skin, 3, ink, chestnut))
}

func (a *froggerArtist) draw(canvas *gg.Context, s shot) (caption, error) {
	p, now := pen{canvas}, s.state.(frogger.State)
	p.backdrop(a.scenery)
	for _, truck := range trucksIn(s) {
		tail, length := float64(truck.Tail)/float64(frogger.Cell)*roadCell, float64(truck.Length*roadCell)
		// What has left on the right is back on the left.
		for _, x := range []float64{tail, tail - roadWidth} {
			if x+length > 0 {
				p.at(x, roadSpot(1, truck.Y).Y, 0, func() { p.truck(lanePaints[truck.Y%len(lanePaints)], length, s.seconds) })
			}
		}
	}
	landing := a.hop.follow(s)
	if isKiss(landing) {
		drawKiss(p, landing, s.seconds)
	} else {
		a.drawRoyal(p, now.Royal(), s.seconds)
	}
	a.drawFrog(p, s, landing)
	return arcadeCaption(now.Level(), now.Lives(), now.TimeLeft(), now.Outcome()), nil
}

// trucksIn drives the trucks for part of a beat. They stand still for a kiss
// and between tries, so they never slide from one road to the next.
func trucksIn(s shot) []frogger.Truck {
	now, next := s.state.(frogger.State), s.next.(frogger.State)
	trucks := now.Trucks()
	if now.Frozen() || isKiss(next) {
		return trucks
	}
	for i, truck := range trucks {
		trucks[i] = truck.Move(time.Duration(s.part * float64(now.Game().Beat())))
	}
	return trucks
}

func (a *froggerArtist) drawRoyal(p pen, royal frogger.Royal, seconds float64) {
	at := roadSpot(royal.X, frogger.TopRow)
	p.at(at.X, at.Y-2, 0, func() { p.royal(royal.Princess, seconds) })

	const radius, top = 11, -math.Pi / 2
	y := at.Y - roadCell
	p.disc(white, at.X, y, radius+3)
	p.DrawArc(at.X, y, radius, top, top+2*math.Pi*royal.TimeLeft.Seconds()/frogger.RoyalStay.Seconds())
	p.line(rose, 3)
	p.SetFontFace(a.digits)
	p.SetColor(ink)
	p.DrawStringAnchored(wholeSeconds(royal.TimeLeft), at.X, y+5, 0.5, 0)
}

func drawKiss(p pen, state frogger.State, seconds float64) {
	royal := state.Royal()
	at, side := roadSpot(royal.X, frogger.TopRow), kissSide(state)
	p.at(at.X, at.Y-2, 0.2*side, func() { p.royal(royal.Princess, seconds) })
	for i := range 3 {
		_, rise := math.Modf(seconds + float64(i)/3)
		p.heart(rose, at.X+side*(16+9*float64(i)), at.Y-18-28*rise, 4+5*rise)
	}
}

func (a *froggerArtist) drawFrog(p pen, s shot, landing frogger.State) {
	now := s.state.(frogger.State)
	at, leap := a.hop.place(), math.Sin(math.Pi*a.hop.done)
	switch {
	case isKiss(landing):
		p.at(at.X, at.Y, -1.2*kissSide(landing), func() { p.frog(leap, s.seconds) })
	case !now.Frozen():
		p.at(at.X, at.Y-6*leap, clockwiseFromUp(landing.Frog().Facing), func() { p.frog(leap, s.seconds) })
	case now.Event() == frogger.RunOver:
		p.at(at.X, at.Y, 0, func() { p.dazedFrog(s.seconds) })
	default:
		p.at(at.X, at.Y, 0, func() { p.frog(0, s.seconds) })
		p.snore(at.X+12, at.Y-16, s.seconds)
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

func roadScenery() pen {
	p := pen{gg.NewContext(roadWidth, roadHeight)}
	p.slab(sky, 0, 0, roadWidth, castleHeight, 0)
	p.slab(stone, 0, 14, roadWidth, castleHeight, 0)
	p.slab(lawn, 0, castleHeight, roadWidth, roadHeight, 0)
	const kerb, lanes = castleHeight + roadCell, frogger.Rows - 2
	p.slab(stone, 0, kerb-3, roadWidth, lanes*roadCell+6, 0)
	p.slab(asphalt, 0, kerb, roadWidth, lanes*roadCell, 0)
	for column := range frogger.Columns {
		x, scatter := float64(column*roadCell), float64(column*7%5)
		p.slab(stone, x+9, 5, 22, 9, 0)
		p.slab(stone.shaded(), x+4, 19, 13, 2, 0)
		p.slab(stone.shaded(), x+23, 28, 13, 2, 0)
		for lane := 1; lane < lanes; lane++ {
			p.slab(stone.mix(asphalt, 0.5), x+11, float64(kerb+lane*roadCell-1), 18, 2, 0)
		}
		petal := []paint{white, rose, white}[column%3]
		p.flower(petal, x+5+scatter, castleHeight+8+5*scatter)
		p.flower(petal, x+34-scatter, roadHeight-8-5*scatter)
	}
	return p
}

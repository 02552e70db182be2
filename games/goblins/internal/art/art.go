// Package art draws the replays of Professor and Goblins.
package art

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/fogleman/gg"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/games/goblins/internal/hunt"
	"github.com/clubcade/clubcade/internal/picture/sketch"
)

const (
	islandWidth, islandHeight = 560, 340

	night       paint = 0x2b2d52
	lightTurf   paint = 0x9fd67f
	darkTurf    paint = 0x8fca72
	turfShadow  paint = 0x63a05a
	chaserRed   paint = 0xf0574f
	slyPurple   paint = 0xb078f2
	plainOrange paint = 0xf59a3e
	steel       paint = 0x7f8ea8
	brick       paint = 0xc9906a
)

func lookOf(kind string) goblinLook {
	switch kind {
	case "chaser":
		return goblinLook{hide: chaserRed, horns: 2}
	case "interceptor":
		return goblinLook{hide: slyPurple, horns: 1}
	case "guard":
		return goblinLook{hide: steel}
	case "ghost":
		return goblinLook{hide: white, floats: true}
	default:
		return goblinLook{hide: plainOrange}
	}
}

// island shows the flat field as boxes, a unit to a cell.
type island struct {
	camera  camera
	scenery sketch.Pen
	// walls has each block that has been seen so far.
	walls map[goblins.Point]*sketch.Stamp
}

type artist struct {
	island
	caption func(goblins.State) arcade.Caption
}

// New returns the artist of one replay. It is given the words, and has none of its own.
func New(caption func(goblins.State) arcade.Caption) arcade.Artist {
	return artist{newIsland(), caption}
}

func newIsland() island {
	view := camera{centre: gg.Point{X: islandWidth / 2, Y: 164}, scale: 42, distance: 24}
	return island{camera: view, scenery: islandScenery(view), walls: map[goblins.Point]*sketch.Stamp{}}
}

func (island) Size() image.Point { return image.Pt(islandWidth, islandHeight) }

func (island) Palette() color.Palette {
	paints := []paint{white, ink, gold, rose, skin, tweed, silver, royalBlue, mortarboard, diamondBlue, chaserRed, slyPurple, plainOrange, steel, brick}
	return sketch.Merged(shadesOf(paints...), shadesOf(turfShadow), sketch.Blends(darkTurf, 2, paints...), sketch.Blends(night, 3, white, lightTurf, tweed),
		color.Palette{lightTurf})
}

// figure is a thing on the island, which is drawn after those behind it.
type figure struct {
	at   point
	draw func()
}

func (a artist) Draw(picture *image.RGBA, f arcade.Frame) arcade.Caption {
	a.draw(picture, f)
	return a.caption(f.State.(goblins.State))
}

func (i island) draw(picture *image.RGBA, f arcade.Frame) {
	s := painter{sketch.On(picture), i.camera}
	s.Backdrop(i.scenery)
	figures := append(s.goblinFigures(f), s.diamondFigure(f), s.professorFigure(f))
	figures = append(figures, s.pickupFigures(f)...)
	for _, each := range figures {
		s.shadow(turfShadow, each.at, 0.42)
	}
	figures = append(i.wallFigures(s, f), figures...)
	slices.SortStableFunc(figures, func(a, b figure) int { return cmp.Compare(a.at.y, b.at.y) })
	for _, each := range figures {
		each.draw()
	}
}

func (s painter) professorFigure(f arcade.Frame) figure {
	now, next := f.State.(goblins.State), f.Next.(goblins.State)
	o, stride := walk(now.Professor().Body, next.Professor().Body, f)
	if now.Outcome().Won {
		o.at.z = 0.3
	}
	return figure{o.at, func() {
		s.model(professorModel(stride, now.Outcome().Won), o)
		if _, caught := now.CaughtBy(); caught {
			head := s.project(o.place(point{z: 1.9}))
			s.SeeStars(head.X, head.Y, f.Seconds)
		}
	}}
}

func (s painter) goblinFigures(f arcade.Frame) (figures []figure) {
	now, next := f.State.(goblins.State), f.Next.(goblins.State)
	if next.Level() != now.Level() {
		next = now // The next level's goblins are not these.
	}
	later := next.Goblins()
	for i, goblin := range now.Goblins() {
		o, stride := walk(goblin.Circle(), later[i].Circle(), f)
		look := lookOf(goblin.Kind())
		if hunter, ok := goblin.(*hunt.Hunter); ok {
			look = goblinLook{hide: playerPaints[hunter.Seat]}
		}
		if now.FrozenFor() > 0 {
			look.hide = diamondBlue
		}
		figures = append(figures, figure{o.at, func() {
			s.model(goblinModel(look, stride), o)
			if next.Asleep() {
				head := s.project(o.place(point{x: 0.5, z: 1.6}))
				s.Snore(head.X, head.Y, f.Seconds)
			}
		}})
	}
	return figures
}

// diamondFigure shows as height the hovering that the rules keep in the plane.
func (s painter) diamondFigure(f arcade.Frame) figure {
	o := pose{at: onIsland(f.State.(goblins.State).Diamond().Home), turn: 1.6 * f.Seconds, scale: 0.9}
	o.at.z = 0.35 + 0.15*sketch.Swing(f.Seconds, 0.6)
	return figure{o.at, func() {
		s.diamond(o)
		glint := s.project(point{o.at.x + 0.45, o.at.y, o.at.z + 1.2})
		s.Star(white, glint.X, glint.Y, 4+4*sketch.Swing(f.Seconds, 1))
	}}
}

// walk poses a body part of the way through a move. It goes by the shortest
// way, so at an edge it steps off and on again, and never slides across.
func walk(from, to goblins.Body, f arcade.Frame) (o pose, stride float64) {
	step := from.Centre.To(to.Centre)
	from.SetDirection(int(float64(step.X)*f.Part), int(float64(step.Y)*f.Part))
	from.Move()
	o = pose{at: onIsland(from.Centre), scale: 0.88}
	if step == (goblins.Point{}) {
		return o, 0
	}
	// Walkers turn a little toward the viewer, to show their faces.
	o.turn = math.Atan2(float64(step.X), float64(step.Y)+0.85*float64(step.Len()))
	stride = sketch.Swing(f.Seconds, 2.1)
	o.at.z = 0.06 * math.Abs(stride)
	return o, stride
}

func onIsland(p goblins.Point) point {
	return point{x: float64(p.X-goblins.Width/2) / goblins.Cell, y: float64(p.Y-goblins.Height/2) / goblins.Cell}
}

func islandScenery(view camera) sketch.Pen {
	s := painter{sketch.New(islandWidth, islandHeight), view}
	s.Clear(night)
	for i := 1; i <= 60; i++ {
		s.Star(white.Mix(night, float64(i%3)/3), float64(i*i*37%islandWidth), float64(i*97%islandHeight), float64(4-i%3))
	}
	s.Disc(gold, 40, 42, 18)
	s.Disc(night, 49, 36, 16)
	whole := pose{scale: 1}
	s.box(box{paint: tweed, base: point{z: -0.75}, size: point{goblins.Columns, goblins.Rows, 0.55}}, whole)
	s.box(box{paint: turfShadow, base: point{z: -0.2}, size: point{goblins.Columns, goblins.Rows, 0.2}}, whole)
	tile := func(c paint, corner point, width, depth float64) {
		s.face(c, pose{at: corner, scale: 1}, point{}, point{x: width}, point{x: width, y: depth}, point{y: depth})
	}
	tile(darkTurf, onIsland(goblins.Point{}), goblins.Columns, goblins.Rows)
	for row := range goblins.Rows {
		for column := row % 2; column < goblins.Columns; column += 2 {
			tile(lightTurf, onIsland(goblins.Point{X: column * goblins.Cell, Y: row * goblins.Cell}), 1, 1)
		}
	}
	return s.Pen
}

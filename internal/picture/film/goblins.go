package film

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/fogleman/gg"

	"github.com/clubcade/clubcade/games/goblins"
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
)

func lookOf(kind string) goblinLook {
	switch kind {
	case "chaser":
		return goblinLook{chaserRed, 2}
	case "interceptor":
		return goblinLook{slyPurple, 1}
	default:
		return goblinLook{plainOrange, 0}
	}
}

// goblinsArtist shows the flat field as an island of boxes, a unit to a cell.
type goblinsArtist struct {
	camera  camera
	scenery pen
}

func newGoblinsArtist() goblinsArtist {
	view := camera{centre: gg.Point{X: islandWidth / 2, Y: 164}, scale: 42, distance: 24}
	return goblinsArtist{camera: view, scenery: islandScenery(view)}
}

func (goblinsArtist) size() image.Point { return image.Pt(islandWidth, islandHeight) }

func (goblinsArtist) palette() color.Palette {
	paints := []paint{white, ink, gold, rose, skin, tweed, silver, royalBlue, mortarboard, diamondBlue, chaserRed, slyPurple, plainOrange}
	return merged(shadesOf(paints...), shadesOf(turfShadow), blends(darkTurf, 2, paints...), blends(night, 3, white, lightTurf, tweed),
		color.Palette{lightTurf})
}

// actor is a thing on the island, ready to be drawn when its turn comes.
type actor struct {
	at   point
	draw func()
}

func (a goblinsArtist) draw(canvas *gg.Context, s shot) (caption, error) {
	st, now := stage{pen{canvas}, a.camera}, s.state.(goblins.State)
	st.backdrop(a.scenery)
	cast := append(st.castGoblins(s), st.castDiamond(s), st.castProfessor(s))
	slices.SortStableFunc(cast, func(a, b actor) int { return cmp.Compare(a.at.y, b.at.y) })
	for _, member := range cast {
		st.shadow(turfShadow, member.at, 0.42)
	}
	for _, member := range cast {
		member.draw()
	}
	lives := 1
	if outcome := now.Outcome(); outcome.Over && !outcome.Won {
		lives = 0
	}
	return arcadeCaption(now.Level(), lives, now.TimeLeft(), now.Outcome()), nil
}

func (s stage) castProfessor(at shot) actor {
	now, next := at.state.(goblins.State), at.next.(goblins.State)
	o, stride := walk(now.Professor().Body, next.Professor().Body, at)
	if now.Outcome().Won {
		o.at.z = 0.3
	}
	return actor{o.at, func() {
		s.model(professorModel(stride, now.Outcome().Won), o)
		if _, caught := now.CaughtBy(); caught {
			head := s.project(o.place(point{z: 1.9}))
			s.seeStars(head.X, head.Y, at.seconds)
		}
	}}
}

func (s stage) castGoblins(at shot) (cast []actor) {
	now, next := at.state.(goblins.State), at.next.(goblins.State)
	if next.Level() != now.Level() {
		next = now // The next level's goblins are not these.
	}
	later := next.Goblins()
	for i, goblin := range now.Goblins() {
		o, stride := walk(goblin.Circle(), later[i].Circle(), at)
		cast = append(cast, actor{o.at, func() {
			s.model(goblinModel(lookOf(goblin.Kind()), stride), o)
			if next.Asleep() {
				head := s.project(o.place(point{x: 0.5, z: 1.6}))
				s.snore(head.X, head.Y, at.seconds)
			}
		}})
	}
	return cast
}

// castDiamond shows as height the hovering that the rules keep in the plane.
func (s stage) castDiamond(at shot) actor {
	o := pose{at: onIsland(at.state.(goblins.State).Diamond().Home), turn: 1.6 * at.seconds, scale: 0.9}
	o.at.z = 0.35 + 0.15*swing(at.seconds, 0.6)
	return actor{o.at, func() {
		s.diamond(o)
		glint := s.project(point{o.at.x + 0.45, o.at.y, o.at.z + 1.2})
		s.star(white, glint.X, glint.Y, 4+4*swing(at.seconds, 1))
	}}
}

// walk poses a body part of the way through a move. It goes by the shortest
// way, so at an edge it steps off and on again, and never slides across.
func walk(from, to goblins.Body, at shot) (o pose, stride float64) {
	step := from.Centre.To(to.Centre)
	from.SetDirection(int(float64(step.X)*at.part), int(float64(step.Y)*at.part))
	from.Move()
	o = pose{at: onIsland(from.Centre), scale: 0.88}
	if step == (goblins.Point{}) {
		return o, 0
	}
	// Walkers turn a little toward the viewer, to show their faces.
	o.turn = math.Atan2(float64(step.X), float64(step.Y)+0.85*float64(step.Len()))
	stride = swing(at.seconds, 2.1)
	o.at.z = 0.06 * math.Abs(stride)
	return o, stride
}

func onIsland(p goblins.Point) point {
	return point{x: float64(p.X-goblins.Width/2) / goblins.Cell, y: float64(p.Y-goblins.Height/2) / goblins.Cell}
}

func islandScenery(view camera) pen {
	s := stage{pen{gg.NewContext(islandWidth, islandHeight)}, view}
	s.SetColor(night)
	s.Clear()
	for i := 1; i <= 60; i++ {
		s.star(white.mix(night, float64(i%3)/3), float64(i*i*37%islandWidth), float64(i*97%islandHeight), float64(4-i%3))
	}
	s.disc(gold, 40, 42, 18)
	s.disc(night, 49, 36, 16)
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
	return s.pen
}

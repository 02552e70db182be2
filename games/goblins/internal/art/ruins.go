package art

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/internal/picture/sketch"
)

// wallBlock is low, so that it hides only the legs of whoever is behind it.
var wallBlock = box{brick, point{}, point{1, 1, 0.5}, []patch{
	{tweed, 0, 0.23, 1, 0.04}, {tweed, -0.2, 0, 0.04, 0.25}, {tweed, 0.2, 0.25, 0.04, 0.25},
}}

func (i island) wallFigures(s painter, f arcade.Frame) (figures []figure) {
	for _, wall := range f.State.(goblins.State).Field().Walls() {
		if i.walls[wall] == nil {
			i.walls[wall] = i.wallStamp(onIsland(wall))
		}
		figures = append(figures, figure{onIsland(wall), func() { s.Press(i.walls[wall]) }})
	}
	// In a row, a block hides the side of the next one out from the middle.
	slices.SortStableFunc(figures, func(a, b figure) int { return cmp.Compare(math.Abs(b.at.x), math.Abs(a.at.x)) })
	return figures
}

func (i island) wallStamp(at point) *sketch.Stamp {
	middle, reach := i.camera.project(at), int(i.camera.scale)
	area := image.Rect(-reach, -reach, reach, reach).Add(image.Pt(int(middle.X), int(middle.Y)))
	return sketch.NewStamp(area.Intersect(image.Rectangle{Max: i.Size()}), func(p sketch.Pen) {
		painter{p, i.camera}.box(wallBlock, pose{at: at, scale: 1})
	})
}

func (s painter) pickupFigures(f arcade.Frame) (figures []figure) {
	for _, pickup := range f.State.(goblins.State).Pickups() {
		at := onIsland(pickup.Centre)
		middle := s.project(point{at.x, at.y, 0.45})
		figures = append(figures, figure{at, func() {
			if pickup.Kind == goblins.Snowflake {
				s.At(middle.X, middle.Y, f.Seconds, func() {
					flake(s.Pen, royalBlue, 13, 5)
					flake(s.Pen, white, 13, 2)
				})
				return
			}
			width := 2 + 8*math.Abs(sketch.Swing(f.Seconds, 0.4))
			s.Oval(tweed, middle.X, middle.Y, width+1.5, 11.5)
			s.Oval(gold, middle.X, middle.Y, width, 10)
		}})
	}
	return figures
}

// flake draws six forked arms about the origin.
func flake(p sketch.Pen, c paint, radius, width float64) {
	for arm := range 6 {
		p.At(0, 0, float64(arm)*math.Pi/3, func() {
			p.Line(c, width, 0, 0, 0, -radius)
			p.Line(c, width*0.7, -0.22*radius, -0.82*radius, 0, -0.6*radius, 0.22*radius, -0.82*radius)
		})
	}
}

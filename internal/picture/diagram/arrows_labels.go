package diagram

import (
	"image"
	"math"
	"slices"

	"github.com/fogleman/gg"
)

// Sizes in pixels. A phone shows the picture at about two thirds of them.
const (
	labelSize = 17
	labelGap  = 10
	arcRadius = 28
)

// The sides of an arrow, as turns from its direction in the picture.
const (
	onLeft  = -math.Pi / 2
	onRight = math.Pi / 2
)

// labeller writes each label in the first of some places where it covers no
// other label, and if possible no arrow. In a crowd, a label may be left out.
type labeller struct {
	diagram
	plot  arrowPlot
	drawn []segment
	taken []image.Rectangle
}

// labelPlace is a point, and the direction in which a label stands off from it.
type labelPlace struct {
	at        gg.Point
	direction float64
}

func newLabeller(d diagram, plot arrowPlot) *labeller {
	return &labeller{diagram: d, plot: plot, drawn: slices.Clone(plot.arrows)}
}

// steps labels arrows on their left, so that a step and its reverse keep their labels apart.
func (l *labeller) steps() {
	for _, arrow := range l.plot.arrows {
		l.beside(arrow, onLeft, diagramStep)
		if arrow.of != nil {
			l.beside(*arrow.of, onRight, diagramOriginal)
		}
	}
}

func (l *labeller) beside(s segment, side float64, color string) {
	direction := math.Atan2(s.tip.Y-s.tail.Y, s.tip.X-s.tail.X)
	var places []labelPlace
	for _, along := range []float64{0.55, 0.75, 0.3} {
		at := s.tail.Interpolate(s.tip, along)
		places = append(places, labelPlace{at, direction + side}, labelPlace{at, direction - side})
	}
	places = append(places, labelPlace{s.tip, direction}, labelPlace{s.tail, direction + math.Pi})
	l.write(s.label, color, places)
}

// around labels an arc: outside its middle or, where the angle is too narrow, next to it.
func (l *labeller) around(centre gg.Point, direction float64, text, color string) {
	var places []labelPlace
	for _, turn := range []float64{0, 0.4, -0.4, 0.9, -0.9, 1.5, -1.5, math.Pi} {
		sin, cos := math.Sincos(direction + turn)
		places = append(places, labelPlace{gg.Point{X: centre.X + arcRadius*cos, Y: centre.Y + arcRadius*sin}, direction + turn})
	}
	l.write(text, color, places)
}

func (l *labeller) write(text, color string, places []labelPlace) {
	if text == "" {
		return
	}
	width, _ := l.MeasureString(text)
	var free []image.Rectangle
	for _, place := range places {
		box := place.box(width, labelSize)
		if box.In(image.Rect(arrowPlotLeft, 0, diagramWidth, arrowPlotBottom)) && !slices.ContainsFunc(l.taken, box.Overlaps) {
			free = append(free, box)
		}
	}
	if len(free) == 0 {
		return
	}
	box := free[max(0, slices.IndexFunc(free, l.clearOfArrows))]
	l.taken = append(l.taken, box)
	l.SetHexColor(color)
	l.DrawString(text, float64(box.Min.X), float64(box.Max.Y)-2)
}

func (l *labeller) clearOfArrows(box image.Rectangle) bool {
	return !slices.ContainsFunc(l.drawn, func(s segment) bool {
		for along := 0.0; along < s.length(); along += 4 {
			if at := s.tail.Interpolate(s.tip, along/s.length()); image.Pt(int(at.X), int(at.Y)).In(box) {
				return true
			}
		}
		return false
	})
}

func (p labelPlace) box(width, height float64) image.Rectangle {
	sin, cos := math.Sincos(p.direction)
	away := labelGap + math.Abs(cos)*width/2 + math.Abs(sin)*height/2
	x, y := p.at.X+away*cos, p.at.Y+away*sin
	return image.Rect(int(x-width/2), int(y-height/2), int(x+width/2), int(y+height/2))
}

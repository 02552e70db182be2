package diagram

import (
	"math"
	"strconv"

	"github.com/fogleman/gg"

	"github.com/clubcade/clubcade/internal/picture/pngfile"
	"github.com/clubcade/clubcade/internal/picture/typeface"
)

// diagramOriginal is the colour of a vector beside its multiple.
const diagramOriginal = "#8be28b"

// Arrow is a vector in a diagram. DY points up.
type Arrow struct {
	DX, DY float64
	Label  string
	// Of, if set, is the vector that this is a multiple of. It is drawn from the same tail.
	Of *Arrow
}

// Arrows draws steps head to tail from the origin, as a 480×360 PNG with a
// caption. The steps are solid. Their resultant is dashed with a hollow head, or
// a ring if it is too short to see. Steps may be of any finite size.
func Arrows(steps []Arrow, resultant, caption string) ([]byte, error) {
	plot, err := newArrowPlot(steps, headToTail)
	if err != nil {
		return nil, err
	}
	d := newArrowDiagram(plot, caption)
	sum := segment{tail: plot.origin, tip: plot.origin, label: resultant}
	if len(steps) > 0 {
		sum.tip = plot.arrows[len(steps)-1].tip
	}
	if resultant != "" {
		d.resultant(sum.tail, sum.tip)
	}
	d.steps(plot)
	labels := newLabeller(d, plot)
	labels.drawn = append(labels.drawn, sum)
	labels.beside(sum, onRight, diagramResultant)
	labels.steps()
	return pngfile.Encode(d.Image())
}

// AngleBetween draws two vectors from the origin, and marks the smaller angle between them as θ.
func AngleBetween(a, b Arrow, caption string) ([]byte, error) {
	plot, err := newArrowPlot([]Arrow{a, b}, tailToTail)
	if err != nil {
		return nil, err
	}
	d := newArrowDiagram(plot, caption)
	labels := newLabeller(d, plot)
	d.steps(plot)
	if a.size() > 0 && b.size() > 0 {
		labels.around(plot.origin, d.arc(plot.origin, a, b), "θ", diagramResultant)
	}
	labels.steps()
	return pngfile.Encode(d.Image())
}

func newArrowDiagram(plot arrowPlot, caption string) diagram {
	d := newDiagram(diagramWidth, diagramHeight)
	d.grid(plot)
	d.SetFontFace(typeface.New(labelSize))
	d.SetHexColor(diagramText)
	const room = 300 // leaves the corner for the axes' power of ten
	if width, _ := d.MeasureString(caption); width <= room {
		d.DrawString(caption, arrowPlotLeft, diagramHeight-12)
	}
	return d
}

func (a Arrow) size() float64 { return max(math.Abs(a.DX), math.Abs(a.DY)) }

func (d diagram) grid(plot arrowPlot) {
	const (
		left, right = arrowPlotLeft, arrowPlotRight
		top, bottom = arrowPlotTop, arrowPlotBottom
	)
	for _, tick := range plot.ticks(left-plot.origin.X, right-plot.origin.X) {
		x := math.Floor(plot.origin.X+tick.offset) + 0.5 // Half pixels keep thin lines sharp.
		d.line(gg.Point{X: x, Y: top}, gg.Point{X: x, Y: bottom}, 1, diagramGrid)
		d.SetHexColor(diagramAxis)
		d.DrawStringAnchored(tick.label, x, bottom+16, 0.5, 0)
	}
	for _, tick := range plot.ticks(plot.origin.Y-bottom, plot.origin.Y-top) {
		y := math.Floor(plot.origin.Y-tick.offset) + 0.5
		d.line(gg.Point{X: left, Y: y}, gg.Point{X: right, Y: y}, 1, diagramGrid)
		d.SetHexColor(diagramAxis)
		d.DrawStringAnchored(tick.label, left-6, y+4, 1, 0)
	}
	x, y := math.Floor(plot.origin.X)+0.5, math.Floor(plot.origin.Y)+0.5
	d.line(gg.Point{X: left, Y: y}, gg.Point{X: right, Y: y}, 1, diagramAxis)
	d.line(gg.Point{X: x, Y: top}, gg.Point{X: x, Y: bottom}, 1, diagramAxis)
	d.SetHexColor(diagramText)
	d.DrawString("x", right+6, y+4)
	d.DrawStringAnchored("y", x, top-7, 0.5, 0)
	if plot.exponent != 0 {
		d.DrawStringAnchored("x, y × 1e"+strconv.Itoa(plot.exponent), right, diagramHeight-13, 1, 0)
	}
}

// steps draws each original over its multiple, unless the multiple is the shorter.
func (d diagram) steps(plot arrowPlot) {
	originals := func(longer bool) {
		for _, arrow := range plot.arrows {
			if arrow.of != nil && (arrow.of.length() > arrow.length()) == longer {
				d.step(*arrow.of, diagramOriginal)
			}
		}
	}
	originals(true)
	for _, arrow := range plot.arrows {
		d.step(arrow, diagramStep)
	}
	originals(false)
}

func (d diagram) step(s segment, color string) {
	d.SetHexColor(color)
	if s.length() < 4 {
		d.DrawCircle(s.tip.X, s.tip.Y, 3)
		d.Fill()
		return
	}
	neck := d.head(s.tail, s.tip, 13)
	d.Fill()
	d.line(s.tail, neck, 2.5, color)
}

// arc marks the turn from a to b, and returns the direction of its middle, in the picture's radians.
func (d diagram) arc(centre gg.Point, a, b Arrow) float64 {
	from := math.Atan2(-a.DY, a.DX)
	turn := math.Remainder(math.Atan2(-b.DY, b.DX)-from, 2*math.Pi)
	d.SetHexColor(diagramResultant)
	d.SetLineWidth(2)
	d.DrawArc(centre.X, centre.Y, arcRadius, from, from+turn)
	d.Stroke()
	return from + turn/2
}

// resultant is wider than a step, so that it shows from under one.
func (d diagram) resultant(tail, tip gg.Point) {
	d.SetHexColor(diagramResultant)
	d.SetLineWidth(2)
	if tail.Distance(tip) < 8 {
		d.DrawCircle(tip.X, tip.Y, 8)
		d.Stroke()
		return
	}
	neck := d.head(tail, tip, 20)
	d.Stroke()
	d.SetDash(9, 6)
	d.line(neck, tail, 5, diagramResultant)
	d.SetDash()
}

// head traces an arrowhead of at most that length, and returns where the shaft meets it.
func (d diagram) head(tail, tip gg.Point, length float64) (neck gg.Point) {
	neck = tip.Interpolate(tail, min(length/tail.Distance(tip), 0.6))
	acrossX, acrossY := (neck.Y-tip.Y)*0.42, (tip.X-neck.X)*0.42
	d.MoveTo(tip.X, tip.Y)
	d.LineTo(neck.X+acrossX, neck.Y+acrossY)
	d.LineTo(neck.X-acrossX, neck.Y-acrossY)
	d.ClosePath()
	return neck
}

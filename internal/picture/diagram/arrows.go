package diagram

import (
	"errors"
	"math"
	"strconv"

	"github.com/fogleman/gg"

	"github.com/clubcade/clubcade/internal/picture/pngfile"
)

// Arrow is one step in a diagram. DY points up.
type Arrow struct{ DX, DY float64 }

// Arrows draws steps head to tail from the origin, as a 480×360 PNG. The steps
// are solid and numbered. Their resultant is dashed with a hollow head, or a
// ring if it is too short to see. Steps may be of any finite size.
func Arrows(steps []Arrow) ([]byte, error) {
	for _, step := range steps {
		if size := step.size(); math.IsNaN(size) || math.IsInf(size, 0) {
			return nil, errors.New("draw arrows: a component is not finite")
		}
	}
	d := newDiagram(diagramWidth, diagramHeight)

	plot := newArrowPlot(steps)
	joints := plot.joints()
	d.grid(plot)
	d.resultant(joints[0], joints[len(steps)])
	for i := range steps {
		d.step(joints[i], joints[i+1])
	}
	for i := range steps {
		d.number(i+1, joints[i], joints[i+1])
	}
	d.legend()
	return pngfile.Encode(d.Image())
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
		d.DrawStringAnchored("axes × 1e"+strconv.Itoa(plot.exponent), right, diagramHeight-13, 1, 0)
	}
}

func (d diagram) step(tail, tip gg.Point) {
	d.SetHexColor(diagramStep)
	if tail.Distance(tip) < 4 {
		d.DrawCircle(tip.X, tip.Y, 3)
		d.Fill()
		return
	}
	neck := d.head(tail, tip, 13)
	d.Fill()
	d.line(tail, neck, 2.5, diagramStep)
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

// number labels a step on its left, so that a step and its reverse keep their labels apart.
func (d diagram) number(n int, tail, tip gg.Point) {
	length := tail.Distance(tip)
	if length < 20 {
		return
	}
	const gap = 14
	middle := tail.Interpolate(tip, 0.5)
	x, y := middle.X+(tip.Y-tail.Y)/length*gap, middle.Y-(tip.X-tail.X)/length*gap
	d.SetHexColor(diagramStep)
	d.DrawCircle(x, y, 9)
	d.Fill()
	d.SetHexColor(diagramPaper)
	d.DrawStringAnchored(strconv.Itoa(n), x+0.5, y+5, 0.5, 0)
}

func (d diagram) legend() {
	const x, y = arrowPlotLeft, diagramHeight - 17
	d.step(gg.Point{X: x, Y: y}, gg.Point{X: x + 40, Y: y})
	d.resultant(gg.Point{X: x + 120, Y: y}, gg.Point{X: x + 179, Y: y})
	d.SetHexColor(diagramText)
	d.DrawString("vectors", x+48, y+4)
	d.DrawString("resultant", x+188, y+4)
}

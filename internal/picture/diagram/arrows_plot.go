package diagram

import (
	"math"
	"strconv"

	"github.com/fogleman/gg"
)

// The edges of the grid in the picture, and the space kept clear inside them.
const (
	arrowPlotLeft    = 54
	arrowPlotRight   = diagramWidth - 24
	arrowPlotTop     = 24
	arrowPlotBottom  = diagramHeight - diagramLegend - 24
	arrowPlotPadding = 24
)

// arrowPlot fits a path of arrows into the grid, at one scale for both axes so
// that angles are true.
type arrowPlot struct {
	// path holds the origin and each head, in units of 10^exponent. That keeps
	// sums of huge steps, and the scale for tiny ones, from overflowing.
	path     []gg.Point
	exponent int
	origin   gg.Point // in pixels
	scale    float64  // pixels to the unit
}

// axisTick is a grid line, offset pixels from the origin.
type axisTick struct {
	offset float64
	label  string
}

func newArrowPlot(steps []Arrow) arrowPlot {
	p := arrowPlot{path: []gg.Point{{}}, exponent: arrowExponent(steps)}
	unit := math.Pow10(p.exponent)
	var at, low, high gg.Point
	for _, step := range steps {
		at = gg.Point{X: at.X + step.DX/unit, Y: at.Y + step.DY/unit}
		low = gg.Point{X: min(low.X, at.X), Y: min(low.Y, at.Y)}
		high = gg.Point{X: max(high.X, at.X), Y: max(high.Y, at.Y)}
		p.path = append(p.path, at)
	}
	if low == high {
		low, high = gg.Point{X: -1, Y: -1}, gg.Point{X: 1, Y: 1}
	}
	p.scale = min(
		(arrowPlotRight-arrowPlotLeft-2*arrowPlotPadding)/(high.X-low.X),
		(arrowPlotBottom-arrowPlotTop-2*arrowPlotPadding)/(high.Y-low.Y))
	centre := low.Interpolate(high, 0.5)
	p.origin = gg.Point{
		X: (arrowPlotLeft+arrowPlotRight)/2 - centre.X*p.scale,
		Y: (arrowPlotTop+arrowPlotBottom)/2 + centre.Y*p.scale,
	}
	return p
}

// arrowExponent picks the power of ten that the axes count in: none for everyday sizes.
func arrowExponent(steps []Arrow) int {
	var largest float64
	for _, step := range steps {
		largest = max(largest, step.size())
	}
	if largest == 0 || largest >= 0.01 && largest < 1e4 {
		return 0
	}
	const smallestPower = -323 // that a float64 holds
	return max(smallestPower, int(math.Floor(math.Log2(largest)/math.Log2(10))))
}

// joints returns the path in pixels.
func (p arrowPlot) joints() []gg.Point {
	joints := make([]gg.Point, len(p.path))
	for i, at := range p.path {
		joints[i] = gg.Point{X: p.origin.X + at.X*p.scale, Y: p.origin.Y - at.Y*p.scale}
	}
	return joints
}

// ticks returns the grid lines between two offsets.
func (p arrowPlot) ticks(from, to float64) []axisTick {
	const minPixels = 46 // room for a label
	spacing := roundStep(minPixels / p.scale)
	var ticks []axisTick
	pixels := spacing * p.scale
	for i := int(math.Ceil(from / pixels)); float64(i)*pixels <= to; i++ {
		label := strconv.FormatFloat(float64(i)*spacing, 'g', 6, 64)
		ticks = append(ticks, axisTick{float64(i) * pixels, label})
	}
	return ticks
}

package diagram

import (
	"errors"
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
	arrowPlotPadding = 30
)

// arrangement is where each arrow starts.
type arrangement int

const (
	headToTail arrangement = iota
	tailToTail
)

// arrowPlot fits arrows into the grid, at one scale for both axes so that angles are true.
type arrowPlot struct {
	arrows []segment
	// The axes count in units of 10^exponent. That keeps sums of huge steps, and
	// the scale for tiny ones, from overflowing.
	exponent int
	origin   gg.Point // in pixels
	scale    float64  // pixels to the unit
}

// segment is an [Arrow] in pixels.
type segment struct {
	tail, tip gg.Point
	label     string
	of        *segment
}

func (s segment) length() float64 { return s.tail.Distance(s.tip) }

// axisTick is a grid line, offset pixels from the origin.
type axisTick struct {
	offset float64
	label  string
}

func newArrowPlot(arrows []Arrow, how arrangement) (arrowPlot, error) {
	var largest float64
	for _, arrow := range arrows {
		largest = max(largest, arrow.size())
		if arrow.Of != nil {
			largest = max(largest, arrow.Of.size())
		}
	}
	if math.IsNaN(largest) || math.IsInf(largest, 0) {
		return arrowPlot{}, errors.New("draw arrows: a component is not finite")
	}
	p := arrowPlot{exponent: arrowExponent(largest), scale: 1}
	// Laid out once at a scale of 1, the arrows show how much room they need.
	var low, high gg.Point
	include := func(at gg.Point) {
		low = gg.Point{X: min(low.X, at.X), Y: min(low.Y, at.Y)}
		high = gg.Point{X: max(high.X, at.X), Y: max(high.Y, at.Y)}
	}
	for _, arrow := range p.layOut(arrows, how) {
		include(arrow.tip)
		if arrow.of != nil {
			include(arrow.of.tip)
		}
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
		Y: (arrowPlotTop+arrowPlotBottom)/2 - centre.Y*p.scale,
	}
	p.arrows = p.layOut(arrows, how)
	return p, nil
}

// arrowExponent picks the power of ten that the axes count in: none for everyday sizes.
func arrowExponent(largest float64) int {
	if largest == 0 || largest >= 0.01 && largest < 1e4 {
		return 0
	}
	const smallestPower = -323 // that a float64 holds
	return max(smallestPower, int(math.Floor(math.Log2(largest)/math.Log2(10))))
}

func (p arrowPlot) layOut(arrows []Arrow, how arrangement) []segment {
	segments := make([]segment, len(arrows))
	tail := p.origin
	for i, arrow := range arrows {
		segments[i] = p.place(arrow, tail)
		if how == headToTail {
			tail = segments[i].tip
		}
	}
	return segments
}

func (p arrowPlot) place(arrow Arrow, tail gg.Point) segment {
	unit := math.Pow10(p.exponent)
	tip := gg.Point{X: tail.X + arrow.DX/unit*p.scale, Y: tail.Y - arrow.DY/unit*p.scale}
	s := segment{tail: tail, tip: tip, label: arrow.Label}
	if arrow.Of != nil {
		s.of = new(p.place(*arrow.Of, tail))
	}
	return s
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

package diagram

import (
	"math"
	"slices"

	"github.com/fogleman/gg"
)

// chartPlot fits series into a grid whose lines fall on round numbers.
type chartPlot struct {
	low, step float64 // the bottom line's value, and the gap between lines
	bands     int     // the number of gaps
	games     int     // how far back the longest series goes
}

func newChartPlot(series []Series) chartPlot {
	var p chartPlot
	low, high := math.Inf(1), math.Inf(-1)
	for _, s := range series {
		low, high = min(low, float64(slices.Min(s.Values))), max(high, float64(slices.Max(s.Values)))
		p.games = max(p.games, len(s.Values)-1)
	}
	// The margin lifts the lines off the edges, and gives a flat one some room.
	margin := max(10, (high-low)/25)
	low, high = low-margin, high+margin
	p.step = roundStep(max(1, (high-low)/6))
	p.low = math.Floor(low/p.step) * p.step
	p.bands = max(1, int(math.Ceil((high-p.low)/p.step)))
	return p
}

func (p chartPlot) x(gamesAgo int) float64 {
	if p.games == 0 {
		return (chartLeft + chartRight) / 2
	}
	const width = chartRight - chartLeft - 2*chartPadding
	return chartRight - chartPadding - width*float64(gamesAgo)/float64(p.games)
}

func (p chartPlot) y(value float64) float64 {
	return chartBottom - (chartBottom-chartTop)*(value-p.low)/(p.step*float64(p.bands))
}

func (p chartPlot) points(values []int) []gg.Point {
	points := make([]gg.Point, len(values))
	for i, value := range values {
		points[i] = gg.Point{X: p.x(len(values) - 1 - i), Y: p.y(float64(value))}
	}
	return points
}

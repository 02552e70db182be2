package diagram

import (
	"bytes"
	"image/png"
	"math"
	"slices"
	"testing"
)

func TestAChartMarksTheLatestValueInsideTheGrid(t *testing.T) {
	for name, series := range map[string][]Series{
		"one point":      {{"A", []int{1500}}},
		"flat":           {{"A", slices.Repeat([]int{1500}, 100)}},
		"unequal":        {{"A", []int{1500, 1662, 1590, 1701}}, {"B", []int{1500, 1338}}},
		"around zero":    {{"A", []int{40, -3, 0}}},
		"widest of all":  {{"A", []int{math.MinInt, math.MaxInt}}},
		"highest of all": {{"A", []int{math.MaxInt}}},
	} {
		t.Run(name, func(t *testing.T) {
			data, err := Chart("", series, "")
			if err != nil {
				t.Fatal(err)
			}
			picture, err := png.Decode(bytes.NewReader(data))
			if err != nil {
				t.Fatal(err)
			}
			for i, s := range series {
				points := newChartPlot(series).points(s.Values)
				for _, at := range points {
					if inside := chartLeft <= at.X && at.X <= chartRight && chartTop <= at.Y && at.Y <= chartBottom; !inside {
						t.Errorf("%s leaves the grid at %v", s.Name, at)
					}
				}
				if got := hexAt(picture, points[len(points)-1]); got != chartStyles[i].color {
					t.Errorf("%s ends in %s, want %s", s.Name, got, chartStyles[i].color)
				}
			}
		})
	}
}

func TestAChartRisesToTheRight(t *testing.T) {
	values := []int{1500, 1662}
	points := newChartPlot([]Series{{"A", values}}).points(values)
	if points[1].X <= points[0].X || points[1].Y >= points[0].Y {
		t.Errorf("a gain is drawn from %v to %v", points[0], points[1])
	}
}

func TestAChartNeedsAValue(t *testing.T) {
	if _, err := Chart("", []Series{{Name: "A"}}, ""); err == nil {
		t.Error("an empty chart was drawn")
	}
}

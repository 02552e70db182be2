package diagram

import (
	"errors"
	"math"
	"slices"
	"strconv"

	"github.com/fogleman/gg"

	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/picture/pngfile"
	"github.com/clubcade/clubcade/internal/picture/typeface"
	"github.com/clubcade/clubcade/phrase"
)

const (
	chartHeight    = 240 // without the legend
	chartLegendRow = 22
	chartTitleRow  = 22
	chartLeft      = 54
	chartRight     = diagramWidth - 24
	chartTop       = 20
	chartBottom    = chartHeight - 36
	chartPadding   = 14 // keeps the first and last markers inside the grid
)

// chartStyle tells a series apart even in grey. A marker of no sides is a circle.
type chartStyle struct {
	color string
	sides int
	dash  []float64
}

var chartStyles = []chartStyle{
	{diagramStep, 0, nil},
	{diagramResultant, 4, []float64{8, 4}},
	{"#7ee2a8", 3, []float64{2.5, 3}},
	{"#ff8fc7", 5, []float64{12, 3, 2.5, 3}},
}

// Series is one line of a chart: a rating after each game, oldest first.
type Series struct {
	Name   string
	Values []int
}

// Chart draws ratings as lines that end together at the latest game, in a PNG
// 480 pixels wide. The first four series differ in colour, dashes and marker.
// Empty series are left out, and it is an error if that leaves none. The title may be empty.
func Chart(title string, series []Series, in phrase.Language) ([]byte, error) {
	series = slices.DeleteFunc(slices.Clone(series), func(s Series) bool { return len(s.Values) == 0 })
	if len(series) == 0 {
		return nil, errors.New("draw chart: there are no values")
	}
	above := 0
	if title != "" {
		above = chartTitleRow
	}
	c := chart{newDiagram(diagramWidth, above+chartHeight+len(series)*chartLegendRow+8), newChartPlot(series)}
	c.SetHexColor(diagramText)
	c.DrawStringAnchored(title, diagramWidth/2, chartTitleRow+4, 0.5, 0)
	c.Translate(0, float64(above))
	c.axes(in)
	for i, s := range series {
		style := chartStyles[i%len(chartStyles)]
		c.trace(c.plot.points(s.Values), style)
		c.key(s, style, float64(chartHeight+i*chartLegendRow+8))
	}
	return pngfile.Encode(c.Image())
}

// chart draws the parts of the picture, in pixels.
type chart struct {
	diagram
	plot chartPlot
}

func (c chart) axes(in phrase.Language) {
	for i := range c.plot.bands + 1 {
		value := c.plot.low + float64(i)*c.plot.step
		y := math.Floor(c.plot.y(value)) + 0.5
		c.line(gg.Point{X: chartLeft, Y: y}, gg.Point{X: chartRight, Y: y}, 1, diagramGrid)
		c.SetHexColor(diagramAxis)
		c.DrawStringAnchored(strconv.FormatFloat(value, 'g', 6, 64), chartLeft-6, y+4, 1, 0)
	}
	const y = chartBottom + 0.5
	c.line(gg.Point{X: chartLeft, Y: y}, gg.Point{X: chartRight, Y: y}, 1, diagramAxis)
	c.DrawStringAnchored(typeface.Word(locale.Say("stats.chart-now"), in), c.plot.x(0), y+18, 0.5, 0)
	if c.plot.games > 0 {
		c.DrawString(typeface.Word(locale.Say("stats.chart-ago", phrase.Number("count", c.plot.games)), in), chartLeft, y+18)
	}
}

// trace draws a line, with as many markers as fit, counted back from its end.
func (c chart) trace(points []gg.Point, style chartStyle) {
	c.stroke(points, style)
	const gap = 28
	marked := math.Inf(1)
	for _, at := range slices.Backward(points) {
		if marked-at.X >= gap {
			c.marker(at, style)
			marked = at.X
		}
	}
}

func (c chart) stroke(points []gg.Point, style chartStyle) {
	for _, at := range points {
		c.LineTo(at.X, at.Y)
	}
	c.SetHexColor(style.color)
	c.SetLineWidth(2)
	c.SetDash(style.dash...)
	c.Stroke()
	c.SetDash()
}

func (c chart) marker(at gg.Point, style chartStyle) {
	if style.sides == 0 {
		c.DrawCircle(at.X, at.Y, 4)
	} else {
		c.DrawRegularPolygon(style.sides, at.X, at.Y, 5.5, 0)
	}
	c.SetHexColor(diagramPaper)
	c.SetLineWidth(3)
	c.StrokePreserve()
	c.SetHexColor(style.color)
	c.Fill()
}

// key draws a series' row of the legend, with its latest value.
func (c chart) key(s Series, style chartStyle, y float64) {
	c.stroke([]gg.Point{{X: chartLeft, Y: y}, {X: chartLeft + 44, Y: y}}, style)
	c.marker(gg.Point{X: chartLeft + 22, Y: y}, style)
	c.DrawString(strconv.Itoa(s.Values[len(s.Values)-1]), chartLeft+54, y+4)
	c.SetHexColor(diagramText)
	c.DrawString(s.Name, chartLeft+98, y+4)
}

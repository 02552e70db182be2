// Package diagram draws the pictures that go with commands: vectors, brackets and ratings.
package diagram

import (
	"math"

	"github.com/fogleman/gg"

	"github.com/clubcade/clubcade/internal/picture/typeface"
)

// The diagram brings its own background, so it reads the same in any chat theme.
const (
	diagramPaper     = "#1e2433"
	diagramGrid      = "#2f384d"
	diagramAxis      = "#8793ad"
	diagramText      = "#d5dbe8"
	diagramStep      = "#5cc8ff"
	diagramResultant = "#ffb84d"

	diagramWidth  = 480
	diagramHeight = 360
	diagramLegend = 32 // height of the strip at the bottom
)

// diagram draws the parts of the picture, in pixels.
type diagram struct {
	*gg.Context
	face *typeface.Face
}

func newDiagram(width, height int) diagram {
	d := diagram{gg.NewContext(width, height), typeface.New(13)}
	d.SetHexColor(diagramPaper)
	d.Clear()
	d.SetFontFace(d.face)
	return d
}

func (d diagram) line(from, to gg.Point, width float64, color string) {
	d.SetHexColor(color)
	d.SetLineWidth(width)
	d.SetLineCapButt()
	d.DrawLine(from.X, from.Y, to.X, to.Y)
	d.Stroke()
}

// roundStep rounds the gap between grid lines up to 1, 2 or 5 times a power of ten.
func roundStep(least float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(least))))
	for _, multiple := range []float64{1, 2, 5} {
		if multiple*power >= least {
			return multiple * power
		}
	}
	return 10 * power
}

package diagram

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"
	"slices"
	"testing"

	"github.com/fogleman/gg"
)

var arrowCases = map[string][]Arrow{
	"none":     nil,
	"zero":     {{0, 0}},
	"one":      {{3, 4}},
	"three":    {{16.4, 18.9}, {22.2, 6}, {12, -29.7}},
	"reversed": {{5, 0}, {-5, 0}},
	"triangle": {{1, 0}, {-0.5, 0.866}, {-0.5, -0.866}},
	"tiny":     {{5e-324, 0}, {0, 1e-323}},
	"huge":     {{math.MaxFloat64, 1e308}, {math.MaxFloat64, -1e308}},
	"mixed":    {{-9000, 0}, {1e-300, 1e-300}, {0, -7000}},
	"many":     slices.Repeat([]Arrow{{3, 1}, {-1, 2}}, 25),
}

func drawArrows(t *testing.T, steps []Arrow) image.Image {
	t.Helper()
	file, err := Arrows(steps)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func hexAt(picture image.Image, at gg.Point) string {
	r, g, b, _ := picture.At(int(at.X), int(at.Y)).RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}

func TestArrowsOfAnySizeFitTheGrid(t *testing.T) {
	grid := image.Rect(arrowPlotLeft, arrowPlotTop, arrowPlotRight, arrowPlotBottom)
	for name, steps := range arrowCases {
		t.Run(name, func(t *testing.T) {
			picture := drawArrows(t, steps)
			if size := picture.Bounds().Size(); size != image.Pt(480, 360) {
				t.Errorf("size is %v", size)
			}
			joints := newArrowPlot(steps).joints()
			for i, joint := range joints {
				if !image.Pt(int(joint.X), int(joint.Y)).In(grid) {
					t.Errorf("joint %d is at %v, off the grid", i, joint)
				}
			}
			for i := range steps {
				if got := hexAt(picture, joints[i].Interpolate(joints[i+1], 0.3)); got != diagramStep && len(steps) < 10 {
					t.Errorf("step %d is drawn in %s", i+1, got)
				}
			}
		})
	}
}

func TestArrowsKeepTheirAngles(t *testing.T) {
	for _, size := range []float64{1e-300, 1, 1e300} {
		joints := newArrowPlot([]Arrow{{3 * size, 4 * size}}).joints()
		right, up := joints[1].X-joints[0].X, joints[0].Y-joints[1].Y
		if up < 200 || math.Abs(right/up-0.75) > 1e-9 {
			t.Errorf("(3, 4) × %g goes %g right and %g up", size, right, up)
		}
	}
}

func TestArrowsDashTheResultant(t *testing.T) {
	steps := []Arrow{{3, 0}, {0, 4}}
	picture, joints := drawArrows(t, steps), newArrowPlot(steps).joints()
	dashes, inDash := 0, false
	for i := range 200 {
		inked := hexAt(picture, joints[0].Interpolate(joints[2], float64(i)/200)) == diagramResultant
		if inked && !inDash {
			dashes++
		}
		inDash = inked
	}
	if dashes < 10 {
		t.Errorf("the resultant has %d dashes", dashes)
	}
}

func TestArrowsRefuseWhatIsNotFinite(t *testing.T) {
	for _, step := range []Arrow{{math.NaN(), 1}, {1, math.Inf(-1)}} {
		if _, err := Arrows([]Arrow{{1, 1}, step}); err == nil {
			t.Errorf("%v was drawn", step)
		}
	}
}

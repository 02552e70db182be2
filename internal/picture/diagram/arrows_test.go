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
	"zero":     {{DX: 0, DY: 0}},
	"one":      {{DX: 3, DY: 4}},
	"three":    {{DX: 16.4, DY: 18.9}, {DX: 22.2, DY: 6}, {DX: 12, DY: -29.7}},
	"reversed": {{DX: 5, DY: 0}, {DX: -5, DY: 0}},
	"triangle": {{DX: 1, DY: 0}, {DX: -0.5, DY: 0.866}, {DX: -0.5, DY: -0.866}},
	"tiny":     {{DX: 5e-324, DY: 0}, {DX: 0, DY: 1e-323}},
	"huge":     {{DX: math.MaxFloat64, DY: 1e308}, {DX: math.MaxFloat64, DY: -1e308}},
	"mixed":    {{DX: -9000, DY: 0}, {DX: 1e-300, DY: 1e-300}, {DX: 0, DY: -7000}},
	"many":     slices.Repeat([]Arrow{{DX: 3, DY: 1}, {DX: -1, DY: 2}}, 25),
}

func drawArrows(t *testing.T, steps []Arrow) image.Image {
	t.Helper()
	file, err := Arrows(steps, "R", "")
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// jointsOf returns the origin and each head, in pixels.
func jointsOf(t *testing.T, steps []Arrow) []gg.Point {
	t.Helper()
	plot, err := newArrowPlot(steps, headToTail)
	if err != nil {
		t.Fatal(err)
	}
	joints := []gg.Point{plot.origin}
	for _, arrow := range plot.arrows {
		joints = append(joints, arrow.tip)
	}
	return joints
}

func hexAt(picture image.Image, at gg.Point) string {
	r, g, b, _ := picture.At(int(at.X), int(at.Y)).RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}

// inkedNear looks at neighbours too, because the edges of a line are blended.
func inkedNear(picture image.Image, at gg.Point, color string) bool {
	return slices.ContainsFunc([]float64{0, -1, 1}, func(dx float64) bool {
		return hexAt(picture, gg.Point{X: at.X + dx, Y: at.Y}) == color
	})
}

func TestArrowsOfAnySizeFitTheGrid(t *testing.T) {
	grid := image.Rect(arrowPlotLeft, arrowPlotTop, arrowPlotRight, arrowPlotBottom)
	for name, steps := range arrowCases {
		t.Run(name, func(t *testing.T) {
			picture := drawArrows(t, steps)
			if size := picture.Bounds().Size(); size != image.Pt(480, 360) {
				t.Errorf("size is %v", size)
			}
			joints := jointsOf(t, steps)
			for i, joint := range joints {
				if !image.Pt(int(joint.X), int(joint.Y)).In(grid) {
					t.Errorf("joint %d is at %v, off the grid", i, joint)
				}
			}
			for i := range steps {
				if !inkedNear(picture, joints[i].Interpolate(joints[i+1], 0.3), diagramStep) && len(steps) < 10 {
					t.Errorf("step %d is not drawn", i+1)
				}
			}
		})
	}
}

func TestArrowsKeepTheirAngles(t *testing.T) {
	for _, size := range []float64{1e-300, 1, 1e300} {
		joints := jointsOf(t, []Arrow{{DX: 3 * size, DY: 4 * size}})
		right, up := joints[1].X-joints[0].X, joints[0].Y-joints[1].Y
		if up < 190 || math.Abs(right/up-0.75) > 1e-9 {
			t.Errorf("(3, 4) × %g goes %g right and %g up", size, right, up)
		}
	}
}

func TestArrowsDashTheResultant(t *testing.T) {
	steps := []Arrow{{DX: 3, DY: 0}, {DX: 0, DY: 4}}
	picture, joints := drawArrows(t, steps), jointsOf(t, steps)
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
	for _, step := range []Arrow{{DX: math.NaN(), DY: 1}, {DX: 1, DY: math.Inf(-1)}} {
		if _, err := Arrows([]Arrow{{DX: 1, DY: 1}, step}, "R", ""); err == nil {
			t.Errorf("%v was drawn", step)
		}
	}
}

func TestAMultipleShowsItsOriginal(t *testing.T) {
	for _, times := range []float64{3, 0.5, -2} {
		steps := []Arrow{{DX: 3 * times, DY: 4 * times, Of: &Arrow{DX: 3, DY: 4}}}
		plot, _ := newArrowPlot(steps, headToTail)
		original := plot.arrows[0].of
		if got := hexAt(drawArrows(t, steps), original.tail.Interpolate(original.tip, 0.75)); got != diagramOriginal {
			t.Errorf("beside %g times itself, the original is drawn in %s", times, got)
		}
	}
}

func TestLabelsOfEqualArrowsKeepApart(t *testing.T) {
	plot, _ := newArrowPlot([]Arrow{{DX: 3, DY: 4, Label: "A"}, {DX: 3, DY: 4, Label: "B"}, {Label: "C"}}, tailToTail)
	labels := newLabeller(newArrowDiagram(plot, ""), plot)
	labels.steps()
	if len(labels.taken) != 3 || labels.taken[0].Overlaps(labels.taken[1]) {
		t.Errorf("the labels are at %v", labels.taken)
	}
}

package sketch

import (
	"image"
	"image/color"
	"math"
	"testing"
)

// painted is the area that has paint on it, in pixels.
func painted(p Pen) (area float64) {
	for i := 3; i < len(p.Image().Pix); i += 4 {
		area += float64(p.Image().Pix[i]) / 0xff
	}
	return area
}

func TestShapesCoverTheirArea(t *testing.T) {
	for name, c := range map[string]struct {
		draw func(Pen)
		want float64
	}{
		"a rectangle between pixels": {func(p Pen) { p.Rect(Gold, 10.3, 20.6, 30, 7, 0) }, 210},
		"a rounded one":              {func(p Pen) { p.Rect(Gold, 10, 10, 40, 30, 10) }, 1200 - 400 + 100*math.Pi},
		"one over every edge":        {func(p Pen) { p.Rect(Gold, -50, -50, 900, 900, 5) }, 100 * 100},
		"a disc on a corner":         {func(p Pen) { p.Disc(Gold, 0, 100, 20) }, 100 * math.Pi},
		"a disc out of sight":        {func(p Pen) { p.Disc(Gold, -30, 50, 20) }, 0},
		"an oval, turned and scaled": {func(p Pen) { p.At(50, 50, 1, func() { p.Scale(10); p.Oval(Gold, 0, 0, 3, 1) }) }, 300 * math.Pi},
		"a slanted line":             {func(p Pen) { p.Line(Gold, 10, 20, 20, 50, 60) }, 500 + 25*math.Pi},
		"a line that is not scaled":  {func(p Pen) { p.Scale(10); p.Line(Gold, 10, 7, 2, 2, 2) }, 500 + 25*math.Pi},
		"a bent line":                {func(p Pen) { p.Line(Gold, 10, 20, 20, 70, 20, 70, 70) }, 1000 - 25 + 1.25*25*math.Pi},
		"half a ring":                {func(p Pen) { p.Arc(Gold, 4, 50, 50, 30, 1, math.Pi) }, 120*math.Pi + 4*math.Pi},
		"no arc at all":              {func(p Pen) { p.Arc(Gold, 4, 50, 50, 30, 1, 0) }, 0},
	} {
		p := New(100, 100)
		if c.draw(p); math.Abs(painted(p)-c.want) > 0.015*c.want {
			t.Errorf("%s covers %.1f pixels, want %.1f", name, painted(p), c.want)
		}
	}
}

func TestAnEdgeIsMixedWithWhatLiesUnderIt(t *testing.T) {
	p := New(3, 1)
	p.Clear(Ink)
	p.Rect(Rose, 0, 0, 1.5, 1, 0)
	for x, want := range []Paint{Rose, Ink.Mix(Rose, 0.5), Ink} {
		if got := p.Image().At(x, 0); got != color.RGBAModel.Convert(want) {
			t.Errorf("pixel %d is %v, want %06x", x, got, want)
		}
	}
}

func TestAStampLooksLikeItsFigure(t *testing.T) {
	figure := func(p Pen) { p.Disc(Rose, 20, 15, 9); p.Line(Gold, 3, 8.4, 6, 31, 22.7) }
	drawn, pressed := New(40, 30), New(40, 30)
	drawn.Clear(Skin)
	pressed.Clear(Skin)
	figure(drawn)
	pressed.Press(NewStamp(image.Rect(5, 3, 40, 27), figure))
	for i, want := range drawn.Image().Pix {
		if got := pressed.Image().Pix[i]; max(got, want)-min(got, want) > 2 {
			t.Fatalf("byte %d is %d, want %d", i, got, want)
		}
	}
}

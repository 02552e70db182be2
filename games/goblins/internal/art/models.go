package art

import (
	"math"

	"github.com/clubcade/clubcade/internal/picture/sketch"
)

// Short names, for the many lines that use them.
type paint = sketch.Paint

const white, ink, gold, rose, skin = sketch.White, sketch.Ink, sketch.Gold, sketch.Rose, sketch.Skin

// These models are about one unit wide. Stride goes between -1 and 1 as they walk.

const (
	tweed       paint = 0x8a5a3c
	silver      paint = 0xd9dde6
	diamondBlue paint = 0x7fe7ff
	royalBlue   paint = 0x4a72e8
	mortarboard paint = 0x44569a
)

func professorModel(stride float64, cheering bool) model {
	arms := 0.42
	if cheering {
		arms = 0.85
	}
	return model{
		legs(tweed, stride),
		{
			{white, point{0, 0, 0.3}, point{0.62, 0.4, 0.6}, []patch{{royalBlue, 0, 0, 0.2, 0.6}, {rose, 0, 0.4, 0.3, 0.12}}},
			{white, point{-0.42, -0.2 * stride, arms}, point{0.18, 0.2, 0.45}, []patch{{skin, 0, 0, 0.18, 0.12}}},
			{white, point{0.42, 0.2 * stride, arms}, point{0.18, 0.2, 0.45}, []patch{{skin, 0, 0, 0.18, 0.12}}},
		},
		{
			{skin, point{0, 0, 0.9}, point{0.62, 0.56, 0.62}, []patch{
				{ink, 0, 0.29, 0.62, 0.05},
				{ink, -0.15, 0.2, 0.25, 0.23}, {white, -0.15, 0.245, 0.16, 0.14},
				{ink, 0.15, 0.2, 0.25, 0.23}, {white, 0.15, 0.245, 0.16, 0.14},
				{white, 0, 0.04, 0.4, 0.11},
			}},
			{silver, point{-0.38, -0.06, 1.1}, point{0.15, 0.44, 0.32}, nil},
			{silver, point{0.38, -0.06, 1.1}, point{0.15, 0.44, 0.32}, nil},
		},
		{{mortarboard, point{0, -0.1, 1.54}, point{0.74, 0.66, 0.07}, nil}},
		{{gold, point{0.4, -0.1 + 0.1*stride, 1.4}, point{0.08, 0.08, 0.24}, nil}},
	}
}

// goblinLook tells the kinds apart, by outline as well as by colour.
type goblinLook struct {
	hide   paint
	horns  int
	floats bool
}

func goblinModel(look goblinLook, stride float64) model {
	if look.floats {
		return ghostModel(look.hide, stride)
	}
	var horns []box
	for i := range look.horns {
		x := 0.44 * (float64(i) - float64(look.horns-1)/2)
		horns = append(horns, box{gold, point{x, 0, 1.22}, point{0.13, 0.13, 0.28}, nil})
	}
	return model{
		legs(look.hide, stride),
		{
			{tweed, point{0, 0, 0.28}, point{0.52, 0.36, 0.38}, nil},
			{look.hide, point{-0.36, 0.22 - 0.1*stride, 0.46}, point{0.16, 0.5, 0.16}, nil},
			{look.hide, point{0.36, 0.22 + 0.1*stride, 0.46}, point{0.16, 0.5, 0.16}, nil},
		},
		{
			{look.hide, point{0, 0, 0.66}, point{0.76, 0.56, 0.56}, []patch{
				{white, -0.18, 0.27, 0.22, 0.19}, {ink, -0.15, 0.27, 0.11, 0.13},
				{white, 0.18, 0.27, 0.22, 0.19}, {ink, 0.15, 0.27, 0.11, 0.13},
				{ink, 0, 0.07, 0.48, 0.12}, {white, -0.14, 0.07, 0.08, 0.1}, {white, 0.14, 0.07, 0.08, 0.1},
			}},
			{look.hide, point{-0.52, -0.02, 0.95 + 0.04*stride}, point{0.28, 0.1, 0.2}, []patch{{skin, 0.03, 0.05, 0.16, 0.1}}},
			{look.hide, point{0.52, -0.02, 0.95 - 0.04*stride}, point{0.28, 0.1, 0.2}, []patch{{skin, -0.03, 0.05, 0.16, 0.1}}},
		},
		horns,
	}
}

func ghostModel(sheet paint, stride float64) model {
	var hem []box
	for _, x := range []float64{-0.3, 0, 0.3} {
		hem = append(hem, box{sheet, point{x, 0, 0.4 + 0.2*x*stride}, point{0.18, 0.6, 0.25}, nil})
	}
	face := []patch{{ink, -0.17, 0.38, 0.15, 0.22}, {ink, 0.17, 0.38, 0.15, 0.22}, {ink, 0, 0.12, 0.16, 0.14}}
	return model{
		hem,
		{{sheet, point{0, 0, 0.58}, point{0.78, 0.6, 0.72}, face}},
		{{sheet, point{0, 0, 1.3}, point{0.56, 0.44, 0.12}, nil}},
	}
}

func legs(c paint, stride float64) []box {
	return []box{
		{c, point{-0.16, 0.22 * stride, 0.08 * max(stride, 0)}, point{0.2, 0.26, 0.3}, nil},
		{c, point{0.16, -0.22 * stride, 0.08 * max(-stride, 0)}, point{0.2, 0.26, 0.3}, nil},
	}
}

// diamond is a cut stone with six sides, standing on its point.
func (s painter) diamond(o pose) {
	const (
		sides                   = 6
		girdle, table           = 0.55, 0.3
		girdleHeight, topHeight = 0.8, 1.08
	)
	ring := func(corner int, radius, z float64) point {
		sin, cos := math.Sincos(2 * math.Pi * float64(corner) / sides)
		return point{radius * cos, radius * sin, z}
	}
	var top []point
	for i := range sides {
		a, b := ring(i, girdle, girdleHeight), ring(i+1, girdle, girdleHeight)
		s.face(shaded(diamondBlue, 2+i%2), o, b, a, point{})
		s.face(shaded(diamondBlue, i%2), o, ring(i+1, table, topHeight), ring(i, table, topHeight), a, b)
		top = append(top, ring(i, table, topHeight))
	}
	s.face(white, o, top...)
}

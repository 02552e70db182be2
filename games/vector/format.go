package vector

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Outside this range a number is shown with an exponent.
const (
	smallestPlain = 1e-4
	largestPlain  = 1e12
)

// String returns v as "(3, 4)", with every digit that [Eval] needs to read it back.
func (v Vector) String() string { return "(" + exact(v.X) + ", " + exact(v.Y) + ")" }

// Describe returns four lines: both components, the resultant and the angle,
// each to at least two decimals. The last line has no newline.
func (v Vector) Describe() string {
	angle := "none (the zero vector has no angle)"
	if degrees, err := v.Angle(); err == nil {
		angle = roundedAngle(degrees) + "°"
	} else if v != (Vector{}) {
		angle = "none (a component is not finite)"
	}
	return fmt.Sprintf("Horizontal (x): %s\nVertical (y): %s\nResultant: %s\nAngle: %s",
		rounded(v.X), rounded(v.Y), rounded(v.Resultant()), angle)
}

func exact(x float64) string {
	if size := math.Abs(x); size >= smallestPlain && size < largestPlain {
		return strconv.FormatFloat(x, 'f', -1, 64)
	}
	return strconv.FormatFloat(plainZero(x), 'g', -1, 64)
}

// rounded gives two decimals, or more where three significant digits need them.
func rounded(x float64) string {
	size := math.Abs(x)
	switch {
	case size == 0:
		return "0.00"
	case size < smallestPlain || size >= largestPlain || !finite(x):
		return strconv.FormatFloat(x, 'e', 2, 64)
	}
	extra := max(0, -int(math.Floor(math.Log10(size))))
	text := strconv.FormatFloat(x, 'f', 2+extra, 64)
	for range extra {
		text = strings.TrimSuffix(text, "0")
	}
	return text
}

// roundedAngle adds decimals rather than round up to a full turn.
func roundedAngle(degrees float64) string {
	text := rounded(degrees)
	for decimals := 3; strings.HasPrefix(text, "360"); decimals++ {
		text = strconv.FormatFloat(degrees, 'f', decimals, 64)
	}
	return text
}

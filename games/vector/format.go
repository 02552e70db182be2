package vector

import (
	"math"
	"strconv"
	"strings"

	"github.com/clubcade/clubcade/phrase"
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
func (v Vector) Describe() string { return Value{IsVector: true, Vector: v}.Describe() }

// String returns v as "(3, 4) N" or "2.5", with every digit that [Calculate] needs to read it back.
func (v Value) String() string {
	switch {
	case v.IsVector:
		return v.Vector.String() + unitSuffix(v.Unit)
	case v.Unit == "N":
		return exact(v.Number) + " newtons" // 5 N could be north.
	}
	return exact(v.Number) + unitSuffix(v.Unit)
}

// Describe is [Value.Phrase] in English.
func (v Value) Describe() string { return v.Phrase().String() }

// Phrase gives the lines of [Vector.Describe] with their unit, or one line for a number.
func (v Value) Phrase() phrase.Phrase {
	measure := func(name string, x float64) phrase.Arg {
		return phrase.With(name, phrase.Join("", phrase.Decimal(rounded(x)), phrase.Literal(unitSuffix(v.Unit))))
	}
	if !v.IsVector {
		return book.Say("answer.number", measure("value", v.Number))
	}
	angle := book.Say("answer.no-angle")
	if degrees, err := v.Vector.Angle(); err == nil {
		angle = book.Say("answer.angle", phrase.With("angle", phrase.Decimal(roundedAngle(degrees))))
	} else if v.Vector != (Vector{}) {
		angle = book.Say("answer.not-finite")
	}
	return phrase.Join("\n",
		book.Say("answer.x", measure("x", v.Vector.X)),
		book.Say("answer.y", measure("y", v.Vector.Y)),
		book.Say("answer.resultant", measure("resultant", v.Vector.Resultant())),
		angle)
}

// unitSuffix is a unit as it follows a number.
func unitSuffix(unit string) string {
	if unit == "" || unit == "°" {
		return unit
	}
	return " " + unit
}

// brief is a number in a sentence: rounded, with no decimals if it is whole.
func brief(x float64) string { return strings.TrimSuffix(rounded(x), ".00") }

func figure(name string, x float64) phrase.Arg { return phrase.Text(name, brief(x)) }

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

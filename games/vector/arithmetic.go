package vector

import (
	"math"
	"math/big"
	"slices"
)

// trigError bounds, as a share of the magnitude, how far rounding an angle and
// its sine can move a component.
const trigError = 2e-15

// term is a vector, and how far from the truth its components may be.
type term struct {
	Vector
	doubt float64
}

func polarTerm(magnitude, degrees float64) term {
	t := term{Vector: polar(magnitude, degrees)}
	if math.Mod(degrees, 90) != 0 {
		t.doubt = magnitude * trigError
	}
	return t
}

// polar is exact on the axes, where sines of radians are not. It works out the
// angle from the nearest axis, then makes quarter turns.
func polar(magnitude, degrees float64) Vector {
	degrees = math.Mod(degrees, 360)
	offset := math.Remainder(degrees, 90)
	sin, cos := math.Sincos(offset * math.Pi / 180)
	switch math.Abs(offset) {
	case 30:
		sin = math.Copysign(0.5, offset)
	case 45:
		sin = math.Copysign(cos, offset)
	}
	for range int(math.Round((degrees-offset)/90)+4) % 4 {
		sin, cos = cos, -sin
	}
	return Vector{plainZero(magnitude * cos), plainZero(magnitude * sin)}
}

// total adds terms as on paper: 0.1 + 0.2 − 0.3 is zero, and a small term
// survives between two huge ones. What is left only by the rounding of sines
// becomes zero, or a closed triangle would have an angle.
func total(terms []term) Vector {
	var x, y big.Rat
	var doubt float64
	for _, t := range terms {
		x.Add(&x, decimal(t.X))
		y.Add(&y, decimal(t.Y))
		cancels := func(other term) bool { return t.Add(other.Vector) == Vector{} }
		if !slices.ContainsFunc(terms, cancels) {
			doubt += t.doubt
		}
	}
	settle := func(sum *big.Rat) float64 {
		value, _ := sum.Float64()
		if len(terms) > 1 && math.Abs(value) <= doubt {
			return 0
		}
		return value
	}
	return Vector{settle(&x), settle(&y)}
}

// decimal returns the number that a finite x is written as: one tenth for 0.1.
func decimal(x float64) *big.Rat {
	r, _ := new(big.Rat).SetString(exact(x))
	return r
}

// otherLeg solves a right triangle. Scaling by a power of two loses nothing,
// and keeps the squares from overflowing or vanishing.
func otherLeg(hypotenuse, leg float64) float64 {
	h, exponent := math.Frexp(hypotenuse)
	l := math.Ldexp(leg, -exponent)
	return math.Ldexp(math.Sqrt((h-l)*(h+l)), exponent)
}

func withSignOf(x, sign float64) float64 { return math.Copysign(x, plainZero(sign)) }

// plainZero turns −0 into 0.
func plainZero(x float64) float64 {
	if x == 0 {
		return 0
	}
	return x
}

func finite(values ...float64) bool {
	return !slices.ContainsFunc(values, func(x float64) bool { return math.IsNaN(x) || math.IsInf(x, 0) })
}

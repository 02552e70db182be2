package vector

import (
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// trigError bounds, as a share of the magnitude, how far rounding an angle and
// its sine can move a component.
const trigError = 2e-15

// roundingError bounds in the same way what one product or root loses.
const roundingError = 4e-16

// estimate is a number, and how far from the truth rounding may have put it.
type estimate struct{ value, doubt float64 }

func inexact(x float64) estimate { return estimate{x, math.Abs(x) * roundingError} }

func (a estimate) negated() estimate { return estimate{plainZero(-a.value), a.doubt} }

func (a estimate) times(b estimate) estimate {
	product := inexact(a.value * b.value)
	product.doubt += math.Abs(a.value)*b.doubt + math.Abs(b.value)*a.doubt
	return product
}

func (a estimate) over(b estimate) estimate {
	quotient := inexact(a.value / b.value)
	quotient.doubt += (a.doubt + math.Abs(quotient.value)*b.doubt) / math.Abs(b.value)
	return quotient
}

// settled is zero if rounding alone can explain the value, or a closed triangle would have an angle.
func (a estimate) settled() estimate {
	if finite(a.value) && math.Abs(a.value) <= a.doubt {
		a.value = 0
	}
	return a
}

func (a estimate) plus(b estimate) estimate {
	return estimate{a.value + b.value, a.doubt + b.doubt}.settled()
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

// total adds the terms of a sum as on paper: 0.1 + 0.2 − 0.3 is zero, and a small term
// survives between two huge ones.
func total(sum node) (x, y estimate) {
	var xs, ys []float64
	var doubts []Vector
	present := map[Vector]bool{}
	sum.eachTerm(false, func(term node, subtracted bool) {
		a, b := term.parts()
		if subtracted {
			a, b = a.negated(), b.negated()
		}
		xs, ys, doubts = append(xs, a.value), append(ys, b.value), append(doubts, term.doubt)
		present[Vector{a.value, b.value}] = true
	})
	for i, doubt := range doubts {
		if cancels := present[Vector{-xs[i], -ys[i]}]; !cancels {
			x.doubt, y.doubt = x.doubt+doubt.X, y.doubt+doubt.Y
		}
	}
	x.value, y.value = decimalSum(xs), decimalSum(ys)
	return x.settled(), y.settled()
}

// decimalSum adds the numbers that finite values are written as: one tenth for 0.1.
func decimalSum(values []float64) float64 {
	// Each value is a whole number times a power of ten, and so is the sum.
	sum, lowest := new(big.Int), 0
	for _, x := range values {
		mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', -1, 64), "e")
		whole, fraction, _ := strings.Cut(mantissa, ".")
		digits, _ := strconv.ParseInt(whole+fraction, 10, 64)
		power, _ := strconv.Atoi(exponent)
		if power -= len(fraction); power < lowest {
			sum, lowest = shifted(sum, lowest-power), power
		}
		sum.Add(sum, shifted(big.NewInt(digits), power-lowest))
	}
	x, _ := strconv.ParseFloat(sum.String()+"e"+strconv.Itoa(lowest), 64) // Too large a sum is infinite.
	return x
}

// shifted puts zeros after x.
func shifted(x *big.Int, zeros int) *big.Int { return x.Mul(x, powersOfTen()[zeros]) }

// powersOfTen spans the digits of a float64, from the last of the smallest to the first of the largest.
var powersOfTen = sync.OnceValue(func() []*big.Int {
	powers := []*big.Int{big.NewInt(1)}
	for i := range 340 + 308 {
		powers = append(powers, new(big.Int).Mul(powers[i], big.NewInt(10)))
	}
	return powers
})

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

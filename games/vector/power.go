package vector

import (
	"math"

	"github.com/clubcade/clubcade/phrase"
)

// maxUnitPower keeps the powers in a unit readable.
const maxUnitPower = 9

func root(n node) (node, error) { return raise(n, scalar(estimate{value: 0.5}, "")) }

func raise(base, power node) (node, error) {
	if base.IsVector || power.IsVector {
		return node{}, book.Refuse("error.needs-number")
	}
	if power.Unit != "" {
		return node{}, book.Refuse("error.not-a-number", phrase.Text("text", excerpt(power.Text)))
	}
	unit := ""
	order, of := powers(base.Unit)
	for _, symbol := range order {
		n := float64(of[symbol]) * power.Number
		if n != math.Trunc(n) || math.Abs(n) > maxUnitPower {
			return node{}, book.Refuse("error.unit-power", phrase.Text("unit", excerpt(base.Unit)))
		}
		unit = combineUnits(unit, symbol, int(n))
	}
	x := inexact(math.Pow(base.Number, power.Number))
	switch {
	case !base.finite() || !power.finite():
		return node{}, errOverflow
	case math.IsNaN(x.value):
		return node{}, book.Refuse("error.not-real")
	case base.Number == 0 && power.Number < 0:
		return node{}, book.Refuse("error.divide-by-zero")
	case base.Number != 0 && x.value == 0:
		return node{}, errUnderflow
	case base.Number != 0:
		x.doubt += math.Abs(x.value * power.Number * (base.doubt.X / base.Number))
	}
	return checked(plainNumber(x, unit, base, power))
}

func sine(angle node) (node, error) { return ratio(polar(1, angle.Number).Y, angle), nil }

func cosine(angle node) (node, error) { return ratio(polar(1, angle.Number).X, angle), nil }

func ratio(x float64, angle node) node {
	return plainNumber(estimate{x, math.Abs(x) * trigError}, "", angle)
}

// plainNumber is the result of an operation that has no name of its own, and so no working.
func plainNumber(x estimate, unit string, args ...node) node {
	n := scalar(x, unit).madeBy(opNumber, args...)
	n.Args = nil
	return n
}

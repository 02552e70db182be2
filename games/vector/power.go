package vector

import (
	"math"

	"github.com/clubcade/clubcade/phrase"
)

// maxUnitPower keeps the powers in a unit readable.
const maxUnitPower = 9

func root(n Node) (Node, error) { return raise(n, scalar(estimate{value: 0.5}, "")) }

func raise(base, power Node) (Node, error) {
	if base.IsVector || power.IsVector {
		return Node{}, book.Refuse("error.needs-number")
	}
	if power.Unit != "" {
		return Node{}, book.Refuse("error.not-a-number", phrase.Text("text", excerpt(power.Text)))
	}
	unit := ""
	order, of := powers(base.Unit)
	for _, symbol := range order {
		n := float64(of[symbol]) * power.Number
		if n != math.Trunc(n) || math.Abs(n) > maxUnitPower {
			return Node{}, book.Refuse("error.unit-power", phrase.Text("unit", excerpt(base.Unit)))
		}
		unit = combineUnits(unit, symbol, int(n))
	}
	x := inexact(math.Pow(base.Number, power.Number))
	switch {
	case !base.finite() || !power.finite():
		return Node{}, errOverflow
	case math.IsNaN(x.value):
		return Node{}, book.Refuse("error.not-real")
	case base.Number == 0 && power.Number < 0:
		return Node{}, book.Refuse("error.divide-by-zero")
	case base.Number != 0 && x.value == 0:
		return Node{}, errUnderflow
	case base.Number != 0:
		x.doubt += math.Abs(x.value * power.Number * (base.doubt.X / base.Number))
	}
	return checked(plainNumber(x, unit, base, power))
}

func sine(angle Node) (Node, error) { return ratio(polar(1, angle.Number).Y, angle), nil }

func cosine(angle Node) (Node, error) { return ratio(polar(1, angle.Number).X, angle), nil }

func ratio(x float64, angle Node) Node {
	return plainNumber(estimate{x, math.Abs(x) * trigError}, "", angle)
}

// plainNumber is the result of an operation that has no [Op], and so no working.
func plainNumber(x estimate, unit string, args ...Node) Node {
	n := scalar(x, unit).madeBy(OpNumber, args...)
	n.Args = nil
	return n
}

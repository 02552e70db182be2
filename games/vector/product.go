package vector

import (
	"math"

	"github.com/clubcade/clubcade/phrase"
)

// maxUnitPower keeps the powers in a unit readable.
const maxUnitPower = 9

func multiply(a, b Node) (Node, error) {
	if a.IsVector && b.IsVector {
		return Node{}, book.Refuse("error.star")
	}
	unit := combineUnits(a.Unit, b.Unit, 1)
	if a.IsVector {
		a, b = b, a
	}
	factor, _ := a.parts()
	x, y := b.parts()
	n := b.like(x.times(factor), y.times(factor), unit).madeBy(OpMultiply, a, b)
	if n.isZero() && !a.isZero() && !b.isZero() {
		return Node{}, errUnderflow
	}
	return checked(n.alongAxisOf(b))
}

func divide(a, b Node) (Node, error) {
	switch {
	case b.IsVector:
		return Node{}, book.Refuse("error.divide-by-vector")
	case b.Number == 0:
		return Node{}, book.Refuse("error.divide-by-zero")
	case !b.finite():
		return Node{}, errOverflow
	}
	divisor, _ := b.parts()
	x, y := a.parts()
	n := a.like(x.over(divisor), y.over(divisor), combineUnits(a.Unit, b.Unit, -1)).madeBy(OpDivide, a, b)
	if n.isZero() && !a.isZero() {
		return Node{}, errUnderflow
	}
	return checked(n.alongAxisOf(a))
}

func dotOrMultiply(a, b Node) (Node, error) {
	if a.IsVector && b.IsVector {
		return dot(a, b)
	}
	return multiply(a, b)
}

func crossOrMultiply(a, b Node) (Node, error) {
	if a.IsVector && b.IsVector {
		return cross(a, b)
	}
	return multiply(a, b)
}

func dot(a, b Node) (Node, error) {
	ax, ay := a.parts()
	bx, by := b.parts()
	return ofTwoVectors(OpDot, a, b, ax.times(bx).plus(ay.times(by)), combineUnits(a.Unit, b.Unit, 1))
}

func cross(a, b Node) (Node, error) {
	ax, ay := a.parts()
	bx, by := b.parts()
	return ofTwoVectors(OpCross, a, b, ax.times(by).plus(ay.times(bx).negated()), combineUnits(a.Unit, b.Unit, 1))
}

// angleBetween uses both products, since an arc cosine alone loses small angles.
func angleBetween(a, b Node) (Node, error) {
	if !a.IsVector || !b.IsVector {
		return Node{}, errTwoVectors
	}
	u, err := normalize(a)
	if err != nil {
		return Node{}, err
	}
	v, err := normalize(b)
	if err != nil {
		return Node{}, err
	}
	cos, _ := dot(u, v)
	sin, _ := cross(u, v)
	return ofTwoVectors(OpAngle, a, b, inexact(math.Atan2(math.Abs(sin.Number), cos.Number)/math.Pi*180), "°")
}

func ofTwoVectors(op Op, a, b Node, x estimate, unit string) (Node, error) {
	if !a.IsVector || !b.IsVector {
		return Node{}, errTwoVectors
	}
	return checked(scalar(x, unit).madeBy(op, a, b))
}

func magnitude(n Node) (Node, error) {
	if n.Op == OpMagnitude { // ||a|| is another way to write |a|.
		return n, nil
	}
	x, y := n.parts()
	length := inexact(math.Hypot(x.value, y.value))
	length.doubt += x.doubt + y.doubt
	if !n.IsVector {
		return checked(plainNumber(length, n.Unit, n))
	}
	return checked(scalar(length, n.Unit).madeBy(OpMagnitude, n))
}

func normalize(n Node) (Node, error) {
	switch {
	case !n.IsVector:
		return Node{}, notAVector(n.Value)
	case n.isZero():
		return Node{}, book.Refuse("error.zero-direction")
	case !n.finite():
		return Node{}, errOverflow
	}
	x, y := n.parts()
	length := inexact(n.Vector.Resultant())
	return arrow(x.over(length), y.over(length), "").madeBy(OpUnit, n), nil
}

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

func (v Value) isZero() bool { return v.Number == 0 && v.Vector == Vector{} }

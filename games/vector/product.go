package vector

import "math"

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

func (v Value) isZero() bool { return v.Number == 0 && v.Vector == Vector{} }

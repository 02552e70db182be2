package vector

import "math"

func multiply(a, b node) (node, error) {
	if a.IsVector && b.IsVector {
		return node{}, book.Refuse("error.star")
	}
	unit := combineUnits(a.Unit, b.Unit, 1)
	if a.IsVector {
		a, b = b, a
	}
	factor, _ := a.parts()
	x, y := b.parts()
	n := b.like(x.times(factor), y.times(factor), unit).madeBy(opMultiply, a, b)
	if n.isZero() && !a.isZero() && !b.isZero() {
		return node{}, errUnderflow
	}
	return checked(n.alongAxisOf(b))
}

func divide(a, b node) (node, error) {
	switch {
	case b.IsVector:
		return node{}, book.Refuse("error.divide-by-vector")
	case b.Number == 0:
		return node{}, book.Refuse("error.divide-by-zero")
	case !b.finite():
		return node{}, errOverflow
	}
	divisor, _ := b.parts()
	x, y := a.parts()
	n := a.like(x.over(divisor), y.over(divisor), combineUnits(a.Unit, b.Unit, -1)).madeBy(opDivide, a, b)
	if n.isZero() && !a.isZero() {
		return node{}, errUnderflow
	}
	return checked(n.alongAxisOf(a))
}

func dotOrMultiply(a, b node) (node, error) {
	if a.IsVector && b.IsVector {
		return dot(a, b)
	}
	return multiply(a, b)
}

func crossOrMultiply(a, b node) (node, error) {
	if a.IsVector && b.IsVector {
		return cross(a, b)
	}
	return multiply(a, b)
}

func dot(a, b node) (node, error) {
	ax, ay := a.parts()
	bx, by := b.parts()
	return ofTwoVectors(opDot, a, b, ax.times(bx).plus(ay.times(by)), combineUnits(a.Unit, b.Unit, 1))
}

func cross(a, b node) (node, error) {
	ax, ay := a.parts()
	bx, by := b.parts()
	return ofTwoVectors(opCross, a, b, ax.times(by).plus(ay.times(bx).negated()), combineUnits(a.Unit, b.Unit, 1))
}

// angleBetween uses both products, since an arc cosine alone loses small angles.
func angleBetween(a, b node) (node, error) {
	if !a.IsVector || !b.IsVector {
		return node{}, errTwoVectors
	}
	u, err := normalize(a)
	if err != nil {
		return node{}, err
	}
	v, err := normalize(b)
	if err != nil {
		return node{}, err
	}
	cos, _ := dot(u, v)
	sin, _ := cross(u, v)
	return ofTwoVectors(opAngle, a, b, inexact(math.Atan2(math.Abs(sin.Number), cos.Number)/math.Pi*180), "°")
}

func ofTwoVectors(op operation, a, b node, x estimate, unit string) (node, error) {
	if !a.IsVector || !b.IsVector {
		return node{}, errTwoVectors
	}
	return checked(scalar(x, unit).madeBy(op, a, b))
}

func magnitude(n node) (node, error) {
	if n.Op == opMagnitude { // ||a|| is another way to write |a|.
		return n, nil
	}
	x, y := n.parts()
	length := inexact(math.Hypot(x.value, y.value))
	length.doubt += x.doubt + y.doubt
	if !n.IsVector {
		return checked(plainNumber(length, n.Unit, n))
	}
	return checked(scalar(length, n.Unit).madeBy(opMagnitude, n))
}

func normalize(n node) (node, error) {
	switch {
	case !n.IsVector:
		return node{}, notAVector(n.Value)
	case n.isZero():
		return node{}, book.Refuse("error.zero-direction")
	case !n.finite():
		return node{}, errOverflow
	}
	x, y := n.parts()
	length := inexact(n.Vector.Resultant())
	return arrow(x.over(length), y.over(length), "").madeBy(opUnit, n), nil
}

func (v Value) isZero() bool { return v.Number == 0 && v.Vector == Vector{} }

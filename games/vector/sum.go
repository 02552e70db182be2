package vector

import (
	"strings"

	"github.com/clubcade/clubcade/phrase"
)

func unitVector(axis Vector) node {
	n := arrow(estimate{value: axis.X}, estimate{value: axis.Y}, "")
	n.axis, n.vectors = axis, 1
	return n
}

func components(first, second node) (node, error) {
	switch {
	case first.IsVector || second.IsVector:
		return node{}, book.Refuse("error.component")
	case !sameUnit(first.Unit, second.Unit) && first.Number != 0 && second.Number != 0:
		return node{}, unitsDiffer(first.Unit, second.Unit)
	case first.Number == 0 && second.Unit != "": // Zero needs no unit, as in (0, 4 m).
		first.Unit = second.Unit
	}
	x, _ := first.parts()
	y, _ := second.parts()
	n := arrow(x, y, first.Unit)
	n.vectors = 1 + first.vectors + second.vectors
	return checked(n)
}

// joinAxes makes one vector of 3i and 4j. A unit after the second is for both.
func joinAxes(a, b node) (node, bool) {
	if a.axis.Add(b.axis) != (Vector{1, 1}) || a.Unit != "" && !sameUnit(a.Unit, b.Unit) {
		return node{}, false
	}
	unit := b.Unit
	if a.axis.X == 0 {
		a, b = b, a
	}
	x, _ := a.parts()
	_, y := b.parts()
	n := arrow(x, y, unit)
	n.vectors = a.vectors + b.vectors - 1
	return n, n.finite()
}

func canAdd(a, b node) error {
	switch {
	case a.IsVector && !b.IsVector:
		return canAdd(b, a)
	case a.IsVector != b.IsVector && a.Unit == "N":
		return book.Refuse("error.newtons-or-north")
	case a.IsVector != b.IsVector:
		return book.Refuse("error.number-and-vector", phrase.Text("number", brief(a.Number)+unitSuffix(excerpt(a.Unit))))
	case !sameUnit(a.Unit, b.Unit):
		return unitsDiffer(a.Unit, b.Unit)
	}
	return nil
}

// add may give a sum that is too large, since an outer sum can bring it back into range.
func add(args []node) node {
	kept := make([]node, 0, len(args))
	for _, arg := range args {
		if arg.finite() {
			kept = append(kept, arg)
		} else {
			kept = append(kept, arg.terms()...)
		}
	}
	x, y := total(node{Op: opSum, Args: kept})
	return args[0].like(x, y, args[0].Unit).madeBy(opSum, kept...)
}

func negate(n node) node {
	if n.Op == opNegate {
		return n.Args[0]
	}
	x, y := n.parts()
	opposite := n.like(x.negated(), y.negated(), n.Unit).madeBy(opNegate, n)
	opposite.Text = "-" + n.Text
	if n.Op == opComponents && n.axis == (Vector{}) && strings.IndexAny(n.Text, openers) != 0 {
		opposite.Text = "-(" + n.Text + ")"
	}
	return opposite.alongAxisOf(n)
}

// alongAxisOf keeps -3i as a way to write components, and not two operations on i.
func (n node) alongAxisOf(other node) node {
	if other.axis != (Vector{}) {
		n.Op, n.Args, n.axis = opComponents, nil, other.axis
	}
	return n
}

package vector

// operation says how a node gets its value from its arguments.
type operation string

// The ways to write a value, and the operations on values.
const (
	opNumber     operation = "number"     // 5, 1/2 or √3 m, with no arguments
	opComponents operation = "components" // (3, 4) or 3i + 4j, with no arguments
	opPolar      operation = "polar"      // 5@30: the magnitude, and degrees from +x
	opCompass    operation = "compass"    // 5 N 60° E: the magnitude, and degrees from +x
	opSum        operation = "sum"        // two or more terms; one that is subtracted is an opNegate
	opNegate     operation = "negate"     // −a
	opMultiply   operation = "multiply"   // a number, and then a vector or a number
	opDivide     operation = "divide"     // a vector or a number, and then a number
	opDot        operation = "dot"        // a · b
	opCross      operation = "cross"      // a × b, which in the plane is a number
	opMagnitude  operation = "magnitude"  // |a|
	opUnit       operation = "unit"       // unit(a)
	opAngle      operation = "angle"      // angle(a, b), from 0° to 180°
)

// node is a part of an expression, worked out. Brackets that only group have no node.
type node struct {
	Value
	Op   operation
	Args []node
	// Text is the part as it was typed, with look-alike characters replaced.
	Text string

	// doubt is how far rounding may have moved each component. A number's is in X.
	doubt Vector
	// axis is i or j for a multiple of one of those, and else zero.
	axis Vector
	// vectors counts those that were written in the part.
	vectors int
}

// terms returns what adds up to n, with signs applied and groups opened out.
// That is n alone, unless it is a sum or the negation of one.
func (n node) terms() []node {
	var terms []node
	n.eachTerm(false, func(term node, subtracted bool) {
		if subtracted {
			term = negate(term)
		}
		terms = append(terms, term)
	})
	return terms
}

func (n node) eachTerm(subtracted bool, visit func(term node, subtracted bool)) {
	switch {
	case n.Op == opSum:
		for _, arg := range n.Args {
			arg.eachTerm(subtracted, visit)
		}
	case n.Op == opNegate && n.Args[0].Op == opSum:
		n.Args[0].eachTerm(!subtracted, visit)
	default:
		visit(n, subtracted)
	}
}

func scalar(x estimate, unit string) node {
	return node{Op: opNumber, Value: Value{Number: plainZero(x.value), Unit: unit}, doubt: Vector{X: x.doubt}}
}

func arrow(x, y estimate, unit string) node {
	v := Vector{plainZero(x.value), plainZero(y.value)}
	return node{Op: opComponents, Value: Value{IsVector: true, Vector: v, Unit: unit}, doubt: Vector{x.doubt, y.doubt}}
}

// like makes a vector if n is one, and else a number of x.
func (n node) like(x, y estimate, unit string) node {
	if n.IsVector {
		return arrow(x, y, unit)
	}
	return scalar(x, unit)
}

// parts returns a vector's components, or a number and zero.
func (n node) parts() (x, y estimate) {
	return estimate{n.Vector.X + n.Number, n.doubt.X}, estimate{n.Vector.Y, n.doubt.Y}
}

// madeBy records where n came from. Arithmetic on plain numbers, as in √3/2, is just a number.
func (n node) madeBy(op operation, args ...node) node {
	plain := !n.IsVector
	for _, arg := range args {
		n.vectors += arg.vectors
		plain = plain && arg.Op == opNumber
	}
	if !plain {
		n.Op, n.Args = op, args
	}
	return n
}

func (v Value) finite() bool { return finite(v.Number, v.Vector.Resultant()) }

func checked(n node) (node, error) {
	if !n.finite() {
		return node{}, errOverflow
	}
	return n, nil
}

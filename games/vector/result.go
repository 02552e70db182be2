package vector

// Value is a vector or a number, with its unit.
type Value struct {
	IsVector bool
	// Vector is zero for a number, and Number is zero for a vector.
	Vector Vector
	Number float64
	// Unit is a symbol such as "N" or "m/s", "°" for an angle, or empty.
	Unit string
}

// Op says how a [Node] gets its value from its arguments.
type Op string

// The ways to write a value, and the operations on values.
const (
	OpNumber     Op = "number"     // 5, 1/2 or √3 m, with no arguments
	OpComponents Op = "components" // (3, 4) or 3i + 4j, with no arguments
	OpPolar      Op = "polar"      // 5@30: the magnitude, and degrees from +x
	OpCompass    Op = "compass"    // 5 N 60° E: the magnitude, and degrees from +x
	OpSum        Op = "sum"        // two or more terms; one that is subtracted is an OpNegate
	OpNegate     Op = "negate"     // −a
	OpMultiply   Op = "multiply"   // a number, and then a vector or a number
	OpDivide     Op = "divide"     // a vector or a number, and then a number
	OpDot        Op = "dot"        // a · b
	OpCross      Op = "cross"      // a × b, which in the plane is a number
	OpMagnitude  Op = "magnitude"  // |a|
	OpUnit       Op = "unit"       // unit(a)
	OpAngle      Op = "angle"      // angle(a, b), from 0° to 180°
)

// Node is a part of an expression, worked out. Brackets that only group have no node.
type Node struct {
	Value
	Op   Op
	Args []Node
	// Text is the part as it was typed, with look-alike characters replaced.
	Text string

	// doubt is how far rounding may have moved each component. A number's is in X.
	doubt Vector
	// axis is i or j for a multiple of one of those, and else zero.
	axis Vector
	// vectors counts those that were written in the part.
	vectors int
}

// Result is a whole expression, worked out.
type Result struct {
	Node
	// Compass reports whether any direction was given by the compass.
	Compass bool
}

// Terms returns what adds up to n, with signs applied and groups opened out.
// That is n alone, unless it is a sum or the negation of one.
func (n Node) Terms() []Node {
	var terms []Node
	n.eachTerm(false, func(term Node, subtracted bool) {
		if subtracted {
			term = negate(term)
		}
		terms = append(terms, term)
	})
	return terms
}

func (n Node) eachTerm(subtracted bool, visit func(term Node, subtracted bool)) {
	switch {
	case n.Op == OpSum:
		for _, arg := range n.Args {
			arg.eachTerm(subtracted, visit)
		}
	case n.Op == OpNegate && n.Args[0].Op == OpSum:
		n.Args[0].eachTerm(!subtracted, visit)
	default:
		visit(n, subtracted)
	}
}

func scalar(x estimate, unit string) Node {
	return Node{Op: OpNumber, Value: Value{Number: plainZero(x.value), Unit: unit}, doubt: Vector{X: x.doubt}}
}

func arrow(x, y estimate, unit string) Node {
	v := Vector{plainZero(x.value), plainZero(y.value)}
	return Node{Op: OpComponents, Value: Value{IsVector: true, Vector: v, Unit: unit}, doubt: Vector{x.doubt, y.doubt}}
}

// like makes a vector if n is one, and else a number of x.
func (n Node) like(x, y estimate, unit string) Node {
	if n.IsVector {
		return arrow(x, y, unit)
	}
	return scalar(x, unit)
}

// parts returns a vector's components, or a number and zero.
func (n Node) parts() (x, y estimate) {
	return estimate{n.Vector.X + n.Number, n.doubt.X}, estimate{n.Vector.Y, n.doubt.Y}
}

// madeBy records where n came from. Arithmetic on plain numbers, as in √3/2, is just a number.
func (n Node) madeBy(op Op, args ...Node) Node {
	plain := !n.IsVector
	for _, arg := range args {
		n.vectors += arg.vectors
		plain = plain && arg.Op == OpNumber
	}
	if !plain {
		n.Op, n.Args = op, args
	}
	return n
}

func (v Value) finite() bool { return finite(v.Number, v.Vector.Resultant()) }

func checked(n Node) (Node, error) {
	if !n.finite() {
		return Node{}, errOverflow
	}
	return n, nil
}

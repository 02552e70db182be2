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

	// doubt is how far from the truth the rounding of sines may have put the value.
	doubt float64
}

// Result is a whole expression, worked out.
type Result struct {
	Node
	// Compass reports whether any direction was given by the compass.
	Compass bool
}

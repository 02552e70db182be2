package vector

import "github.com/clubcade/clubcade/phrase"

// Value is a vector or a number, with its unit.
type Value struct {
	IsVector bool
	// Vector is zero for a number, and Number is zero for a vector.
	Vector Vector
	Number float64
	// Unit is a symbol such as "N" or "m/s", "°" for an angle, or empty.
	Unit string
}

// Result is a whole expression, worked out.
type Result struct {
	Value
	// Compass reports whether any direction was given by the compass.
	Compass bool

	root node
}

// Answer is [Value.Phrase], with the direction by the compass too where the input used it.
func (r Result) Answer() phrase.Phrase {
	if !r.Compass || r.Vector == (Vector{}) {
		return r.Phrase()
	}
	return phrase.Join("\n", r.Phrase(), book.Say("answer.direction", phrase.With("direction", byCompass(r.Vector))))
}

// byCompass words the direction of a vector that is not zero. East is +x.
func byCompass(v Vector) phrase.Phrase {
	alpha := referenceAngle(v)
	angle := phrase.With("angle", phrase.Decimal(rounded(alpha)))
	bearing := phrase.With("bearing", phrase.Decimal(rounded(90-alpha)))
	switch {
	case v.Y == 0 && v.X > 0:
		return book.Say("direction.east")
	case v.Y == 0:
		return book.Say("direction.west")
	case v.X == 0 && v.Y > 0:
		return book.Say("direction.north")
	case v.X == 0:
		return book.Say("direction.south")
	case v.X > 0 && v.Y > 0:
		return book.Say("direction.north-of-east", angle, bearing)
	case v.Y > 0:
		return book.Say("direction.north-of-west", angle, bearing)
	case v.X < 0:
		return book.Say("direction.south-of-west", angle, bearing)
	default:
		return book.Say("direction.south-of-east", angle, bearing)
	}
}

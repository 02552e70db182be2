// Package vector calculates with vectors in the plane, and reads them from
// text such as "2(3, 4) − 5 ∠ 30°". The grammar is at the top of grammar.go.
//
// Angles are in degrees, anticlockwise from +x. Every error is a
// [games.Refusal], fit to show to whoever typed the input. Those of [Calculate]
// and of a [Result] only wrap one, so that they can be translated.
package vector

import (
	"cmp"
	"math"

	"github.com/clubcade/clubcade/games"
)

// ErrNoAngle is the answer to asking for, or setting, the zero vector's angle.
const ErrNoAngle games.Refusal = "The zero vector has no angle, because it points nowhere. Use a vector with some length."

var (
	errNotFinite  = book.Refuse("error.not-finite")
	errOverflow   = book.Refuse("error.overflow")
	errUnderflow  = book.Refuse("error.underflow")
	errTwoVectors = book.Refuse("error.two-vectors")
)

// Vector is a horizontal and a vertical component. Y points up.
type Vector struct{ X, Y float64 }

// Add returns v + w. Like + on floats it can overflow; [Parse] refuses such a sum.
func (v Vector) Add(w Vector) Vector { return Vector{v.X + w.X, v.Y + w.Y} }

// Sub returns v − w. It can overflow as [Vector.Add] can.
func (v Vector) Sub(w Vector) Vector { return Vector{v.X - w.X, v.Y - w.Y} }

// Resultant returns the length of v.
func (v Vector) Resultant() float64 { return math.Hypot(v.X, v.Y) }

// Angle returns the direction of v in [0, 360). It fails if v is zero or not finite.
func (v Vector) Angle() (float64, error) {
	switch {
	case !finite(v.X, v.Y):
		return 0, inEnglish(errNotFinite)
	case v == Vector{}:
		return 0, ErrNoAngle
	}
	degrees := math.Atan2(math.Abs(v.Y), v.X) / math.Pi * 180
	if v.Y < 0 {
		degrees = math.Mod(360-degrees, 360) // A hair below the axis rounds to 360.
	}
	return degrees, nil
}

// SetResultant gives v that length by changing X if changeH, else Y. The
// component keeps its sign; zero counts as positive. On error v is unchanged.
func (v *Vector) SetResultant(magnitude float64, changeH bool) error {
	return inEnglish(v.setResultant(magnitude, changeH))
}

func (v *Vector) setResultant(magnitude float64, changeH bool) error {
	free, fixed := v.split(changeH)
	switch {
	case !finite(v.X, v.Y, magnitude):
		return errNotFinite
	case magnitude < 0:
		return book.Refuse("error.negative-magnitude", figure("magnitude", magnitude))
	case magnitude < math.Abs(fixed):
		return tooShort(magnitude, changeH, fixed)
	}
	return v.set(changeH, withSignOf(otherLeg(magnitude, fixed), free))
}

// SetAngle points v that way by changing X if changeH, else Y. A vector that
// lies along the changed axis keeps its length. On error v is unchanged.
func (v *Vector) SetAngle(angle float64, changeH bool) error {
	return inEnglish(v.setAngle(angle, changeH))
}

func (v *Vector) setAngle(angle float64, changeH bool) error {
	if !finite(v.X, v.Y, angle) {
		return errNotFinite
	}
	free, fixed := v.split(changeH)
	unitFree, unitFixed := polar(1, angle).split(changeH)
	switch {
	case *v == Vector{}:
		return ErrNoAngle
	case cmp.Compare(fixed, 0) != cmp.Compare(unitFixed, 0):
		return outOfReach(angle, changeH, fixed, unitFixed)
	case fixed == 0:
		return v.set(changeH, withSignOf(free, unitFree))
	}
	return v.set(changeH, fixed*(unitFree/unitFixed))
}

// split returns the component that a setter may change, and the one it may not.
func (v Vector) split(changeH bool) (free, fixed float64) {
	if changeH {
		return v.X, v.Y
	}
	return v.Y, v.X
}

// set changes one component, unless the result would overflow.
func (v *Vector) set(changeH bool, value float64) error {
	changed := Vector{v.X, plainZero(value)}
	if changeH {
		changed = Vector{plainZero(value), v.Y}
	}
	if !finite(changed.Resultant()) {
		return errOverflow
	}
	*v = changed
	return nil
}

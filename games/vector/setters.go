package vector

import (
	"errors"
	"math"
	"strconv"

	"github.com/clubcade/clubcade/phrase"
)

// setResultant reads a magnitude. One with no unit is taken to have that of v.
func (v *Value) setResultant(magnitude string, changeH bool) error {
	if !v.IsVector {
		return notAVector(*v)
	}
	length, err := parseMeasure(magnitude, v.Unit)
	if err != nil {
		return err
	}
	return v.Vector.setResultant(length, changeH)
}

func (v *Value) setAngle(angle string, changeH bool) error {
	if !v.IsVector {
		return notAVector(*v)
	}
	degrees, err := ParseAngle(angle)
	if err != nil {
		return err
	}
	if err = v.Vector.setAngle(degrees, changeH); errors.Is(err, ErrNoAngle) {
		return book.Refuse("error.zero-angle") // The constant cannot be translated.
	}
	return err
}

func tooShort(magnitude float64, changeH bool, fixed float64) error {
	args := []phrase.Arg{figure("magnitude", magnitude), figure("fixed", fixed), figure("least", roundedUp(math.Abs(fixed)))}
	if changeH {
		return book.Refuse("error.short-x", args...)
	}
	return book.Refuse("error.short-y", args...)
}

// roundedUp returns a number that is still at least x once it is rounded, so that advice works when it is followed.
func roundedUp(x float64) float64 {
	if shown, _ := strconv.ParseFloat(rounded(x), 64); shown >= x {
		return x
	}
	lastDigit := math.Pow(10, math.Floor(math.Log10(x))-2)
	if x < largestPlain {
		lastDigit = min(lastDigit, 0.01)
	}
	return x + lastDigit
}

// outOfReach explains an angle at which the fixed component would need the sign of needed.
func outOfReach(angle float64, changeH bool, fixed, needed float64) error {
	args := []phrase.Arg{figure("angle", angle), figure("fixed", fixed)}
	var why phrase.Phrase
	switch {
	case changeH && needed > 0:
		why = book.Say("error.needs-positive-y", args...)
	case changeH && needed < 0:
		why = book.Say("error.needs-negative-y", args...)
	case changeH:
		why = book.Say("error.needs-zero-y", args...)
	case needed > 0:
		why = book.Say("error.needs-positive-x", args...)
	case needed < 0:
		why = book.Say("error.needs-negative-x", args...)
	default:
		why = book.Say("error.needs-zero-x", args...)
	}
	return &phrase.Refusal{Why: phrase.Join(" ", why, reachableAngles(changeH, fixed))}
}

func reachableAngles(changeH bool, fixed float64) phrase.Phrase {
	from := 90
	switch {
	case changeH && fixed < 0:
		from = 180
	case changeH:
		from = 0
	case fixed > 0:
		from = -90
	}
	ends := []phrase.Arg{phrase.Number("from", from), phrase.Number("to", from+180)}
	if fixed == 0 {
		return book.Say("error.choose-either", ends...)
	}
	return book.Say("error.choose-between", ends...)
}

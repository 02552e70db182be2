package vector

// solveSetter works out the vector that was given, then the component that a setter found for it.
// Find writes that step, given the names of the two components and the new value.
func solveSetter(given, changed Result, changeH bool, find func(w *worksheet, free, fixed, value string)) Solution {
	var w worksheet
	a := w.operand(given.root)
	changed.root = node{Value: changed.Value, Op: opComponents} // How it was written is no longer true.
	r := part{node: changed.root, name: resultName}
	free, fixed, kept := r.x(), r.y(), a.y()
	title := book.Say("working.keep-vertical")
	if !changeH {
		free, fixed, kept = r.y(), r.x(), a.x()
		title = book.Say("working.keep-horizontal")
	}
	freeValue, fixedValue := changed.Vector.split(changeH)
	w.step(title)
	w.equation(fixed, kept, r.amount(fixedValue))
	find(&w, free, fixed, r.amount(freeValue))
	w.lengthAndDirection(r, changed.Compass)
	components := []Arrow{{Vector: Vector{X: r.Vector.X}, Label: r.x()}, {Vector: Vector{Y: r.Vector.Y}, Label: r.y()}}
	return Solution{changed, w.steps, Figure{Arrows: components, Resultant: resultName}}
}

// SolveResultant is [Vector.SetResultant] with its working, for a magnitude as it was
// typed, such as "13", "5√2" or "13 N". It leaves r as it is.
func (r Result) SolveResultant(magnitude string, changeH bool) (Solution, error) {
	changed := r
	if err := changed.setResultant(magnitude, changeH); err != nil {
		return Solution{}, err
	}
	freeValue, fixedValue := changed.Vector.split(changeH)
	return solveSetter(r, changed, changeH, func(w *worksheet, free, fixed, value string) {
		root := "√("
		if freeValue < 0 {
			root = "−√("
		}
		w.step(book.Say("working.set-resultant"))
		w.equation(free, root+"|R|² − "+fixed+"²)", root+figures(changed.Vector.Resultant())+"² − "+factor(fixedValue)+"²)", value)
	}), nil
}

// SolveAngle is [Vector.SetAngle] with its working, for an angle as it was typed,
// such as "30", "π/6" or "N 60° E". It leaves r as it is.
func (r Result) SolveAngle(angle string, changeH bool) (Solution, error) {
	changed := r
	if err := changed.setAngle(angle, changeH); err != nil {
		return Solution{}, err
	}
	degrees, _ := ParseAngle(angle) // setAngle has just read it.
	byHeading := heading().MatchString(newParser(angle).rest())
	changed.Compass = changed.Compass || byHeading
	_, fixedValue := changed.Vector.split(changeH)
	return solveSetter(r, changed, changeH, func(w *worksheet, free, fixed, value string) {
		known, theta := figures(fixedValue), degreesText(degrees)
		if fixedValue == 0 {
			w.step(book.Say("working.set-angle-on-axis"))
			w.equation(free, value)
			return
		}
		w.step(book.Say("working.set-angle"))
		if changeH { // Dividing by tan θ would fail at 90°.
			w.equation(free, fixed+" cos θ / sin θ", known+" × cos "+theta+" / sin "+theta, value)
		} else {
			w.equation(free, fixed+" tan θ", known+" × tan "+theta, value)
		}
	}), nil
}

package vector

// asComponents drops how r was written, which is no longer true once a setter has changed it.
func (r Result) asComponents() Result {
	return Result{Node: Node{Value: r.Value, Op: OpComponents}, Compass: r.Compass}
}

// solveSetter works out the vector that was given, then the component that a setter found for it.
// Find writes that step, given the names of the two components and the new value.
func solveSetter(given, changed Result, changeH bool, find func(w *worksheet, free, fixed, value string)) Solution {
	var w worksheet
	a := w.operand(given.Node)
	r := part{Node: changed.Node, name: resultName}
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

// SolveResultant is [Value.SetResultant] with its working. It leaves r as it is.
func (r Result) SolveResultant(magnitude string, changeH bool) (Solution, error) {
	changed := r.asComponents()
	if err := changed.SetResultant(magnitude, changeH); err != nil {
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

// SolveAngle is [Value.SetAngle] with its working. It leaves r as it is.
func (r Result) SolveAngle(angle string, changeH bool) (Solution, error) {
	changed := r.asComponents()
	if err := changed.SetAngle(angle, changeH); err != nil {
		return Solution{}, err
	}
	degrees, _ := ParseAngle(angle) // SetAngle has just read it.
	byHeading := heading.MatchString(newParser(angle).rest())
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

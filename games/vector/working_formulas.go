package vector

import (
	"math"
	"strconv"

	"github.com/clubcade/clubcade/phrase"
)

// function writes the steps for a product, an angle, a magnitude or a unit vector.
func (w *worksheet) function(p *part) {
	for _, arg := range p.Args {
		p.parts = append(p.parts, w.operand(arg))
	}
	a, b := p.parts[0], p.parts[len(p.parts)-1]
	switch {
	case !a.IsVector:
		w.arithmetic(p, "|"+figures(a.Number)+"|")
	case p.Op == opDot:
		p.formula = w.dotProduct(a, b, p.answer())
	case p.Op == opCross:
		p.formula = a.name + " × " + b.name
		w.step(book.Say("working.cross"))
		w.equation(p.formula, a.x()+" "+b.y()+" − "+a.y()+" "+b.x(),
			timesText(a.Vector.X, b.Vector.Y)+" − "+timesText(a.Vector.Y, b.Vector.X), p.answer())
	case p.Op == opAngle:
		p.formula = "θ"
		w.angleBetween(a, b, p.Number)
	case p.Op == opMagnitude:
		p.formula = w.length(a, p.answer())
	case p.Op == opUnit:
		w.letter(p)
		length := a.Vector.Resultant()
		p.formula = a.name + " / " + w.length(a, a.amount(length))
		w.step(book.Say("working.unit"))
		w.equation(p.name, p.formula)
		w.equation(p.x(), figures(a.Vector.X)+" / "+figures(length), p.amount(p.Vector.X))
		w.equation(p.y(), figures(a.Vector.Y)+" / "+figures(length), p.amount(p.Vector.Y))
	}
	if !p.IsVector {
		p.name = figures(p.Number)
	}
}

func (w *worksheet) dotProduct(a, b part, value string) (formula string) {
	formula = a.name + " · " + b.name
	w.step(book.Say("working.dot"))
	w.equation(formula, a.x()+" "+b.x()+" + "+a.y()+" "+b.y(),
		timesText(a.Vector.X, b.Vector.X)+" + "+timesText(a.Vector.Y, b.Vector.Y), value)
	return formula
}

func (w *worksheet) length(p part, value string) (formula string) {
	formula = "|" + p.name + "|"
	w.step(book.Say("working.magnitude", phrase.Text("name", p.name)))
	w.equation(formula, "√("+p.x()+"² + "+p.y()+"²)", "√("+factor(p.Vector.X)+"² + "+factor(p.Vector.Y)+"²)", value)
	return formula
}

func (w *worksheet) angleBetween(a, b part, degrees float64) {
	lengthA, lengthB, cos := a.Vector.Resultant(), b.Vector.Resultant(), polar(1, degrees).X
	if size := lengthA * lengthB; size == 0 || !finite(size) {
		w.step(book.Say("working.between")) // The products are out of range, so they cannot be shown.
		w.equation("θ", "cos⁻¹("+a.name+" · "+b.name+" / (|"+a.name+"| |"+b.name+"|))", rounded(degrees)+"°")
		return
	}
	product := lengthA * cos * lengthB
	above := w.dotProduct(a, b, figures(product))
	below := w.length(a, a.amount(lengthA)) + " " + w.length(b, b.amount(lengthB))
	// Near 0° and 180° the cosine hardly moves, so it takes more digits to give the angle back.
	cosine := figures(cos)
	for digits := 6; digits <= 17; digits++ {
		shown, _ := strconv.ParseFloat(strconv.FormatFloat(cos, 'g', digits, 64), 64)
		if cosine = withMinus(exact(shown)); math.Abs(math.Acos(shown)*180/math.Pi-degrees) < 0.001 {
			break
		}
	}
	w.step(book.Say("working.between"))
	w.equation("cos θ", above+" / ("+below+")", figures(product)+" / ("+timesText(lengthA, lengthB)+")", cosine)
	w.equation("θ", "cos⁻¹("+cosine+")", rounded(degrees)+"°")
}

// lengthAndDirection ends the working of any vector.
func (w *worksheet) lengthAndDirection(p part, compass bool) {
	v := p.Vector
	w.length(p, measured(rounded(v.Resultant()), p.Unit))
	degrees, err := v.Angle()
	if err != nil {
		w.step(book.Say("working.no-angle"))
		return
	}
	theta := roundedAngle(degrees) + "°"
	if v.X == 0 || v.Y == 0 {
		axis := [...]string{"+x", "+y", "−x", "−y"}[int(math.Round(degrees/90))%4]
		w.step(book.Say("working.on-axis", phrase.Text("axis", axis)))
		w.equation("θ", theta)
	} else {
		title, from := quadrantOf(v)
		alpha := figures(referenceAngle(v)) + "°"
		w.step(title)
		w.equation("α", "tan⁻¹|"+p.y()+" / "+p.x()+"|", "tan⁻¹("+figures(math.Abs(v.Y))+" / "+figures(math.Abs(v.X))+")", alpha)
		if from == "" {
			w.equation("θ", "α", theta)
		} else {
			w.equation("θ", from+"α", from+alpha, theta)
		}
	}
	if compass {
		w.step(book.Say("working.compass", phrase.With("direction", byCompass(v))))
	}
}

// referenceAngle is the acute angle between a vector and the x axis.
func referenceAngle(v Vector) float64 {
	return math.Atan2(math.Abs(v.Y), math.Abs(v.X)) * 180 / math.Pi
}

// quadrantOf also gives what to write before the reference angle, to make the angle from +x.
func quadrantOf(v Vector) (title phrase.Phrase, from string) {
	switch {
	case v.X > 0 && v.Y > 0:
		return book.Say("working.quadrant-1"), ""
	case v.Y > 0:
		return book.Say("working.quadrant-2"), "180° − "
	case v.X < 0:
		return book.Say("working.quadrant-3"), "180° + "
	default:
		return book.Say("working.quadrant-4"), "360° − "
	}
}

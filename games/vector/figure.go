package vector

// Figure is what to draw of a solution. It holds symbols and numbers, and no words.
type Figure struct {
	// Arrows go head to tail. A sum of plain numbers has none.
	Arrows []Arrow
	// Between says that there are two arrows, to draw from one point with the angle θ between them.
	Between bool
	// Resultant labels the arrows' sum, if that is to be drawn.
	Resultant string
	Caption   string
}

// Arrow is a vector in a [Figure].
type Arrow struct {
	Vector
	Label string
	// Of, if set, is the vector that this is a multiple of.
	Of *Arrow
}

func figureOf(p part) Figure {
	switch {
	case p.IsVector:
		drawn := Figure{Arrows: arrowsOf(p), Resultant: p.name}
		if p.formula != "" {
			drawn.Caption = p.name + " = " + p.formula
		}
		return drawn
	case p.Op == opDot || p.Op == opCross || p.Op == opAngle:
		a, b := p.parts[0], p.parts[1]
		return Figure{Arrows: []Arrow{{Vector: a.Vector, Label: a.name}, {Vector: b.Vector, Label: b.name}}, Between: true, Caption: captionOf(p)}
	case p.Op == opMagnitude && p.parts[0].IsVector:
		drawn := figureOf(p.parts[0])
		drawn.Caption = captionOf(p)
		return drawn
	}
	for _, inner := range p.parts {
		if drawn := figureOf(inner); len(drawn.Arrows) > 0 {
			return drawn
		}
	}
	return Figure{}
}

func captionOf(p part) string {
	return p.formula + " = " + measured(withMinus(rounded(p.Number)), p.Unit)
}

// arrowsOf returns the arrows that add up to a vector: its terms, or else its components.
func arrowsOf(p part) (arrows []Arrow) {
	switch {
	case p.Op == opSum:
		for _, term := range p.parts {
			arrows = append(arrows, Arrow{term.Vector, term.name, originalOf(term)})
		}
		return arrows
	case len(p.parts) > 0:
		return []Arrow{{p.Vector, p.formula, originalOf(p)}}
	case p.Vector.X == 0 || p.Vector.Y == 0:
		return []Arrow{{Vector: p.Vector}}
	}
	return []Arrow{{Vector: Vector{X: p.Vector.X}, Label: p.x()}, {Vector: Vector{Y: p.Vector.Y}, Label: p.y()}}
}

// originalOf returns the vector that p stretches or shrinks, if it does.
func originalOf(p part) *Arrow {
	switch p.Op {
	case opNegate:
		return originalOf(p.parts[0])
	case opMultiply:
		return &Arrow{Vector: p.parts[1].Vector, Label: p.parts[1].name}
	case opDivide, opUnit:
		return &Arrow{Vector: p.parts[0].Vector, Label: p.parts[0].name}
	default:
		return nil
	}
}

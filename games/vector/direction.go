package vector

import (
	"math"
	"strconv"
	"strings"

	"github.com/clubcade/clubcade/games/internal/lazy"
	"github.com/clubcade/clubcade/phrase"
)

var (
	hasPi = lazy.Regexp(`(?i)π|pi`)
	// In 5@30/2 the 2 could divide the angle or the vector.
	runsOn = lazy.Regexp(`^[*/][\d.]`)
	// slope is what may follow an angle to say where it is measured from.
	slope = lazy.Regexp(`(?i)^(?:(above|(?:anti|counter)-?clockwise from)|below|clockwise from) +(?:the +)?` +
		`(?:horizontal|(?:\+|positive +|(-|negative +))?x[- ]?axis)`)
)

// atDirection reports whether what follows a number makes it a vector.
func (p *parser) atDirection(n node) bool {
	return !n.IsVector && (p.at("@") || p.sees("at") || p.atHeading())
}

func (p *parser) direction(start int, length node) node {
	place := p.here()
	p.take("@", "at")
	if p.atHeading() {
		return p.apply(start, place, pointing(opCompass), length, p.from(p.here())(p.heading()))
	}
	if !p.more() || p.at(closers) {
		return p.fail(p.pos, book.Say("error.no-angle"))
	}
	if p.take("an") && p.take("angle") {
		p.take("of")
	}
	from := p.here()
	angle := p.angle()
	if groups := p.match(slope()); groups != nil {
		degrees, isAbove, isLeft := angle.Number, groups[1] != "", groups[2] != ""
		if isLeft && strings.Contains(strings.ToLower(groups[0]), "clockwise") {
			isAbove = !isAbove // On the left, anticlockwise is downwards.
		}
		if isLeft {
			degrees = 180 - degrees
		}
		if !isAbove {
			degrees = -degrees
		}
		angle = p.from(from)(scalar(estimate{value: degrees}, "°"), nil)
	}
	return p.apply(start, place, pointing(opPolar), length, angle)
}

// angle gives degrees. Only a fraction of π needs no brackets, so that 5@30 / 2 halves the vector.
func (p *parser) angle() node {
	start := p.here()
	n := p.withSigns(p.atom)
	if mark := p.pos; p.take("π", "pi") || p.take("*", "·", "×") && p.take("π", "pi") {
		n = p.apply(start, start, multiply, n, scalar(inexact(math.Pi), ""))
	} else {
		p.pos = mark
	}
	if place := p.here(); hasPi().MatchString(n.Text) && p.take("/") {
		n = p.apply(start, place, divide, n, p.atom())
	}
	if unit := unitNamed(p.peek()); unit == "°" || unit == "rad" {
		p.take(p.peek())
		n = p.from(start)(withUnit(n, unit), nil)
	} else if runsOn().MatchString(p.rest()) && p.text[p.pos-1] != ' ' && p.text[p.pos-1] != ')' {
		p.fail(p.pos, book.Say("error.angle-or-vector"))
	}
	return p.from(start)(inDegrees(n))
}

// inDegrees takes a number with no unit for radians if it has a π, and else for degrees.
func inDegrees(n node) (node, error) {
	degrees := n.Number
	switch {
	case n.IsVector, n.Unit != "" && n.Unit != "°" && n.Unit != "rad":
		return node{}, book.Refuse("error.not-an-angle", phrase.Text("text", excerpt(n.Text)))
	case n.Unit == "rad", n.Unit == "" && hasPi().MatchString(n.Text):
		// Dropping the last digits makes π/6 exactly 30°.
		degrees, _ = strconv.ParseFloat(strconv.FormatFloat(degrees/math.Pi*180, 'e', 14, 64), 64)
	}
	angle := scalar(estimate{value: degrees}, "°")
	angle.vectors = n.vectors
	return checked(angle)
}

// pointing returns the operator that makes a vector of a length and an angle in degrees.
func pointing(op operation) func(length, angle node) (node, error) {
	return func(length, angle node) (node, error) {
		if !length.finite() {
			return node{}, errOverflow
		}
		v, doubt := polar(length.Number, angle.Number), length.doubt.X
		if math.Mod(angle.Number, 90) != 0 {
			doubt += math.Abs(length.Number) * trigError
		}
		n := arrow(estimate{v.X, doubt}, estimate{v.Y, doubt}, length.Unit).madeBy(op, length, angle)
		n.vectors++
		return checked(n)
	}
}

package vector

import (
	"math"
	"strings"

	"github.com/clubcade/clubcade/games/internal/lazy"
	"github.com/clubcade/clubcade/phrase"
)

// Each rule of the grammar is the method that has its name. Braces repeat what
// is in them, and square brackets make it optional.
//
//	sum       = product { sign product }
//	product   = signed { ( "*" | "·" | "×" ) signed }
//	signed    = { sign } quantity
//	quantity  = power { unit | direction | "/" divisor | power }
//	divisor   = { sign } power [ unit ]
//	power     = atom [ "^" { sign } atom ]
//	atom      = number | "π" | "i" | "j" | bracket | "|" sum "|" | function
//	bracket   = "(" sum [ "," sum ] ")"
//	function  = ( "√" | "unit" | "mag" ) atom | ( "sin" | "cos" ) angle
//	          | ( "dot" | "cross" | "angle" ) "(" sum "," sum ")"
//	direction = [ "@" ] heading | "@" angle
//	angle     = { sign } atom [ "π" ] [ "/" atom ] [ "°" | "rad" ]
//
// The rule for a unit is in unit.go, and that for a heading in compass.go.

// An x or a full stop is an operator only where it cannot be a variable or a decimal point.
var typedProduct = lazy.Regexp(`^(?:[xX] *[(\[{<]|[xX] +[\d\pL]|\.\D)`)

func (p *parser) sum() node {
	start := p.here()
	terms, starts := []node{p.product()}, []int{start}
	for p.at("+-") {
		next, last := p.here(), len(terms)-1
		term := p.withSigns(p.product)
		if both, ok := joinAxes(terms[last], term); ok {
			terms[last] = p.from(starts[last])(both, nil)
			continue
		}
		p.check(next, canAdd(terms[0], term))
		terms, starts = append(terms, term), append(starts, next)
	}
	if len(terms) == 1 {
		return terms[0]
	}
	return p.from(start)(add(terms), nil)
}

func (p *parser) product() node {
	start := p.here()
	left := p.signed()
	for {
		place, operator := p.here(), multiply
		switch {
		case p.take("·", "dot"):
			operator = dotOrMultiply
		case p.take("×", "cross"):
			operator = crossOrMultiply
		case p.take("*"):
		case p.at("xX.") && typedProduct().MatchString(p.rest()):
			if operator = crossOrMultiply; p.at(".") {
				operator = dotOrMultiply
			}
			p.pos++
		default:
			return left
		}
		left = p.apply(start, place, operator, left, p.signed())
	}
}

func (p *parser) signed() node { return p.withSigns(p.quantity) }

// withSigns reads any signs, and then what they stand before.
func (p *parser) withSigns(rule func() node) node {
	start, negative := p.here(), false
	for p.at("+-") {
		negative = negative != p.at("-")
		p.pos++
	}
	n := rule()
	if negative {
		return p.from(start)(negate(n), nil)
	}
	return n
}

// quantity works from left to right, so 1/2 km east is half a kilometre.
func (p *parser) quantity() node {
	start := p.here()
	n, divided := p.power(), false
	for p.more() {
		place := p.here()
		switch {
		case p.atUnit(n):
			n = p.from(start)(withUnit(n, p.unit()), nil)
		case p.atDirection(n):
			n, divided = p.direction(start, n), false
		case p.take("/"):
			n, divided = p.apply(start, place, divide, n, p.divisor(n)), true
		case p.atFactor():
			factor := p.power()
			if n.IsVector && factor.IsVector {
				p.fail(place, book.Say("error.no-operator"))
			} else if divided && !factor.IsVector {
				p.fail(place, book.Say("error.above-or-below"))
			}
			n = p.apply(start, place, multiply, n, factor)
		default:
			return n
		}
	}
	return n
}

// divisor takes the unit in 10 m / 2 s, but leaves that of 1/2 m to the whole fraction.
func (p *parser) divisor(dividend node) node {
	start := p.here()
	n := p.withSigns(p.power)
	if dividend.Unit != "" && p.atUnit(n) && !p.atDirection(dividend) {
		n = p.from(start)(withUnit(n, p.unit()), nil)
	}
	return n
}

func (p *parser) power() node {
	start := p.here()
	n := p.atom()
	if place := p.here(); p.take("^") {
		return p.apply(start, place, raise, n, p.withSigns(p.atom))
	}
	return n
}

func (p *parser) atom() node {
	start := p.here()
	switch {
	case p.atNumber():
		return p.from(start)(p.number())
	case p.take("π", "pi"):
		return p.from(start)(scalar(inexact(math.Pi), ""), nil)
	case p.take("i"):
		p.take("^") // A hat, as in 3i^ + 4j^.
		return p.from(start)(unitVector(Vector{X: 1}), nil)
	case p.take("j"):
		p.take("^")
		return p.from(start)(unitVector(Vector{Y: 1}), nil)
	case p.at(openers):
		return p.bracket()
	case p.take("|"):
		return p.from(start)(magnitude(p.betweenBars(start)))
	}
	return p.function()
}

func (p *parser) bracket() node {
	start := p.here()
	switch parts := p.list(false); len(parts) {
	case 1:
		return parts[0]
	case 2:
		return p.from(start)(components(parts[0], parts[1]))
	default:
		return p.fail(start, book.Say("error.components", phrase.Number("found", len(parts))))
	}
}

var (
	ofOne = map[string]func(node) (node, error){
		"√": root, "sqrt": root, "unit": normalize, "mag": magnitude, "abs": magnitude, "norm": magnitude,
	}
	ofAngle = map[string]func(node) (node, error){"sin": sine, "cos": cosine}
	ofTwo   = map[string]func(a, b node) (node, error){"dot": dot, "cross": cross, "angle": angleBetween}
)

func (p *parser) function() node {
	start, name := p.here(), strings.ToLower(p.peek())
	switch {
	case ofOne[name] != nil:
		p.take(name)
		return p.from(start)(ofOne[name](p.argument(p.atom)))
	case ofAngle[name] != nil:
		p.take(name)
		return p.from(start)(ofAngle[name](p.argument(p.angle)))
	case ofTwo[name] != nil:
		if p.take(name); p.at(openers) {
			if parts := p.list(true); len(parts) == 2 {
				return p.apply(start, start, ofTwo[name], parts[0], parts[1])
			}
		}
		return p.fail(start, book.Say("error.two-vectors"))
	}
	return p.fail(start, p.whyNoValue())
}

// atFactor reports whether something follows that multiplies with no sign, as
// in 2(3, 4). A number does not: 2 3 is a slip.
func (p *parser) atFactor() bool {
	name := strings.ToLower(p.peek())
	return p.at(openers) || p.at("|") && !p.inBars || p.sees("π", "pi", "i", "j") || ofOne[name] != nil || ofAngle[name] != nil
}

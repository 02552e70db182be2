package vector

import (
	"regexp"
	"strings"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/typed"
)

// Limits on what is read.
const (
	// maxLength is the most characters in an expression or a number.
	maxLength = 1000
	// maxTerms is the most vectors in an expression.
	maxTerms = 50
	// maxDepth is the most grouping brackets that may be open at once.
	maxDepth = 10
)

const (
	openers, closers = typed.Openers, typed.Closers

	howToWrite = "Write a vector as (3, 4), or as a magnitude and an angle: 5@30."

	errNoVector   games.Refusal = "A vector is missing. " + howToWrite
	errOnlyAngle  games.Refusal = "An angle has no magnitude before it. " + howToWrite
	errOnlyLength games.Refusal = "A magnitude has no angle after it. " + howToWrite
)

// operand matches the text of one number, well formed or not, up to the next
// operator or bracket. A sign at its start or in an exponent is no operator.
var operand = regexp.MustCompile(`^ *[+-]?(?:[\d.,][eE][+-]|[^-+@()\[\]{}<>])*`)

// Expression is a sum of vectors.
type Expression struct {
	// Terms holds the vectors as written, with signs applied and groups opened
	// out. Laid head to tail, they reach Sum.
	Terms []Vector
	// Sum is finite, and so is its resultant.
	Sum Vector
}

// Eval returns the sum of an expression. See [Parse].
func Eval(expr string) (Vector, error) {
	e, err := Parse(expr)
	return e.Sum, err
}

// Parse reads vectors joined by + and −. A vector is two components, as in
// (3, 4), (3 4), [3; 4] and <3, 4>, or a magnitude and an angle, as in 5@30 and 5 ∠ 30°.
// Brackets group, and a sign may stand before a vector or a group. A decimal
// comma works wherever it cannot be a separator: [1,5; 2] and 2,5@30.
//
// It refuses more than 1,000 characters, 50 vectors or 10 levels of brackets.
func Parse(expr string) (Expression, error) {
	text, err := tidy(expr)
	if err != nil {
		return Expression{}, err
	}
	p := parser{rest: text}
	if err := p.sum(false, 0); err != nil {
		return Expression{}, err
	}
	if p.rest != "" {
		return Expression{}, refusef("The bracket %s closes nothing. Remove it, or open it first.", quote(p.rest[:1]))
	}
	e := Expression{Sum: total(p.terms)}
	for _, t := range p.terms {
		e.Terms = append(e.Terms, t.Vector)
	}
	if !finite(e.Sum.Resultant()) {
		return Expression{}, errOverflow
	}
	return e, nil
}

// parser descends through this grammar:
//
//	sum    = signed { sign signed }
//	signed = { sign } ( polar | open pair close | open sum close )
//	polar  = number "@" angle
//	pair   = number ( "," | ";" | " " ) number
type parser struct {
	rest  string
	terms []term
}

// sum reads up to a closing bracket or the end.
func (p *parser) sum(negate bool, depth int) error {
	if depth > maxDepth {
		return refusef("The brackets are nested too deeply. The limit is %d levels.", maxDepth)
	}
	for {
		if err := p.signed(negate, depth); err != nil {
			return err
		}
		if p.atEnd() {
			return nil
		}
		if !p.at("+-") {
			return refusef("A + or - is missing before %s. Vectors can only be added and subtracted.", quote(p.rest))
		}
	}
}

func (p *parser) signed(negate bool, depth int) error {
	for p.at("+-") {
		negate = negate != (p.take() == "-")
	}
	switch {
	case p.atEnd():
		return errNoVector
	case p.at(openers):
		return p.bracketed(negate, depth)
	default:
		return p.polar(negate)
	}
}

func (p *parser) bracketed(negate bool, depth int) error {
	opener := p.take()
	closer := string(closers[strings.Index(openers, opener)])

	// A group holds a vector, so a bracket or an @ comes before its closing bracket.
	var err error
	if end := strings.IndexAny(p.rest, openers+closers+"@"); end < 0 {
		p.rest = ""
	} else if strings.Contains(closers, p.rest[end:end+1]) {
		err = p.pair(p.rest[:end], negate)
		p.rest = p.rest[end:]
	} else {
		err = p.sum(negate, depth+1)
	}

	switch {
	case err != nil:
		return err
	case p.rest == "":
		return refusef("The bracket %s is never closed. Add %s.", quote(opener), quote(closer))
	case !p.at(closer):
		return refusef("The bracket %s is closed by %s. Use %s.", quote(opener), quote(p.take()), quote(closer))
	}
	p.take()
	return nil
}

func (p *parser) pair(text string, negate bool) error {
	first, second, count := typed.Pair(text)
	switch {
	case count == 0:
		return errNoVector
	case count == 1:
		return refusef("%s is not two components. Put a comma between them, as in (3, 4).", quote(text))
	case count > 2:
		return refusef("A vector has two components, but %s has %d. "+
			"If you use decimal commas, put a semicolon between the components, as in [1,5; 2].", quote(text), count)
	}
	x, err := number(first)
	if err != nil {
		return err
	}
	y, err := number(second)
	if err != nil {
		return err
	}
	return p.add(term{Vector: Vector{x, y}}, negate)
}

func (p *parser) polar(negate bool) error {
	if p.at("@") {
		return errOnlyAngle
	}
	text := p.operand()
	if !p.at("@") {
		return refusef("%s is not a vector. %s", quote(text), howToWrite)
	}
	magnitude, err := number(text)
	if err != nil {
		return err
	}
	p.take()
	if text = p.operand(); strings.TrimSpace(text) == "" {
		return errOnlyLength
	}
	if p.at("@") {
		return refusef("A + or - is missing in %s. Put one between each two vectors.", quote(text+p.rest))
	}
	degrees, err := angle(text)
	if err != nil {
		return err
	}
	return p.add(polarTerm(magnitude, degrees), negate)
}

func (p *parser) add(t term, negate bool) error {
	if len(p.terms) == maxTerms {
		return refusef("There are too many vectors. The limit is %d.", maxTerms)
	}
	if !finite(t.Resultant()) {
		return errOverflow
	}
	if negate {
		t.Vector = Vector{}.Sub(t.Vector)
	}
	p.terms = append(p.terms, t)
	return nil
}

// at skips spaces, and reports whether one of symbols comes next.
func (p *parser) at(symbols string) bool {
	p.rest = strings.TrimLeft(p.rest, " ")
	return p.rest != "" && strings.Contains(symbols, p.rest[:1])
}

func (p *parser) atEnd() bool { return p.at(closers) || p.rest == "" }

// take removes and returns the symbol that at has found.
func (p *parser) take() string {
	symbol := p.rest[:1]
	p.rest = p.rest[1:]
	return symbol
}

func (p *parser) operand() string {
	text := operand.FindString(p.rest)
	p.rest = p.rest[len(text):]
	return text
}

package vector

import "github.com/clubcade/clubcade/phrase"

// Limits on what is read.
const (
	// maxLength is the most characters in an expression or a number.
	maxLength = 1000
	// maxTerms is the most vectors in an expression.
	maxTerms = 50
	// maxDepth is the most grouping brackets that may be open at once.
	maxDepth = 10
)

var tooDeep = book.Say("error.too-deep", phrase.Number("limit", maxDepth))

// Calculate works out an expression in a textbook's notation, such as
// "2(3, 4) − 5 ∠ π/6", "3 km east + 4 km N 30° E" or "(3i + 4j) · (2, -1)".
// Units are carried and must agree. They are never converted.
//
// It refuses more than 1,000 characters, 50 vectors or 10 levels of brackets.
func Calculate(expr string) (Result, error) {
	p := newParser(expr)
	n := p.whole(p.sum)
	if p.newtons > 0 && n.Op == opNumber && n.Unit == "N" {
		p.fail(p.newtons, book.Say("error.newtons-or-north"))
	}
	if p.err != nil {
		return Result{}, p.err
	}
	return Result{Value: n.Value, Compass: p.compass, root: n}, nil
}

// Expression is a sum of vectors.
type Expression struct {
	// Terms holds the vectors as written, with signs applied and groups opened
	// out. Laid head to tail, they reach Sum.
	Terms []Vector
	// Sum is finite, and so is its resultant.
	Sum Vector
}

// Parse is [Calculate] for an expression that must give a vector. It drops the unit.
func Parse(expr string) (Expression, error) {
	result, err := Calculate(expr)
	if err != nil {
		return Expression{}, inEnglish(err)
	}
	if !result.IsVector {
		return Expression{}, inEnglish(notAVector(result.Value))
	}
	e := Expression{Sum: result.Vector}
	for _, term := range result.root.terms() {
		e.Terms = append(e.Terms, term.Vector)
	}
	return e, nil
}

// Eval returns the sum of an expression. See [Parse].
func Eval(expr string) (Vector, error) {
	e, err := Parse(expr)
	return e.Sum, err
}

// ParseNumber reads a finite number as people type it: "5", " −2.5 ", "1e3", "2,5"
// or "√3/2". A unit is refused, and so is a comma that might mark thousands, as in "1,500".
func ParseNumber(text string) (float64, error) {
	x, err := parseMeasure(text, "")
	return x, inEnglish(err)
}

// parseMeasure reads a number that has a given unit, or none.
func parseMeasure(text, unit string) (float64, error) {
	p := newParser(text)
	switch n := p.whole(p.sum); {
	case p.err != nil:
		return 0, p.err
	case n.IsVector, n.Unit != "" && unit == "":
		return 0, book.Refuse("error.not-a-number", phrase.Text("text", excerpt(n.Text)))
	case n.Unit != "" && !sameUnit(n.Unit, unit):
		return 0, unitsDiffer(unit, n.Unit)
	default:
		return n.Number, nil
	}
}

// ParseAngle reads degrees from +x, given as "30", "30°", "π/6", "0.5 rad" or "N 60° E".
func ParseAngle(text string) (float64, error) {
	p := newParser(text)
	n := p.whole(func() node {
		start := p.here()
		if heading().MatchString(p.rest()) {
			return p.from(start)(p.heading())
		}
		return p.from(start)(inDegrees(p.sum()))
	})
	return n.Number, p.err
}

func newParser(text string) *parser {
	text, err := tidy(text)
	return &parser{text: text, err: err, bareHeadings: bareHeading().MatchString(text)}
}

// whole reads all of the text by one rule.
func (p *parser) whole(rule func() node) node {
	if p.err == nil && !p.more() {
		p.err = book.Refuse("error.no-value")
	}
	n := rule()
	switch {
	case p.more():
		return p.fail(p.pos, p.whyNoEnd())
	case p.err != nil:
	case n.vectors > maxTerms:
		p.err = book.Refuse("error.too-many", phrase.Number("limit", maxTerms))
	case !n.finite():
		p.err = errOverflow
	default:
		return n
	}
	return node{}
}

func notAVector(v Value) error {
	return book.Refuse("error.not-a-vector", phrase.Text("number", brief(v.Number)+unitSuffix(v.Unit)))
}

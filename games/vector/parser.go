package vector

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clubcade/clubcade/phrase"
)

// parser is a place in a text. It keeps the first error and jumps to the end,
// so the rules of the grammar need not check for errors at every step.
type parser struct {
	text string
	pos  int
	err  error
	scope

	// compass is whether a heading has been read.
	compass bool
	// newtons is the place of the last N that was read as a unit, or 0.
	newtons int
	// bareHeadings is whether a heading follows a number with no unit, as in 3 N + 4 E.
	bareHeadings bool
}

// here skips spaces, and returns the place of what comes next.
func (p *parser) here() int {
	for p.pos < len(p.text) && p.text[p.pos] == ' ' {
		p.pos++
	}
	return p.pos
}

func (p *parser) rest() string { return p.text[p.here():] }

func (p *parser) more() bool { return p.rest() != "" }

// at reports whether one of some ASCII symbols comes next.
func (p *parser) at(symbols string) bool {
	return p.more() && strings.IndexByte(symbols, p.text[p.pos]) >= 0
}

// peek returns the next word, or else the next character.
func (p *parser) peek() string {
	rest := p.rest()
	size := len(rest) - len(strings.TrimLeftFunc(rest, isLetter))
	if size == 0 {
		_, size = utf8.DecodeRuneInString(rest)
	}
	return rest[:size]
}

func isLetter(r rune) bool { return unicode.IsLetter(r) && r != 'π' }

// sees reports whether one of some words or symbols comes next, in any case but that of J, the joule.
func (p *parser) sees(words ...string) bool {
	next := p.peek()
	return next != "J" && slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, next) })
}

// take is sees, and moves past what it saw.
func (p *parser) take(words ...string) bool {
	seen := p.sees(words...)
	if seen {
		p.pos += len(p.peek())
	}
	return seen
}

// match moves past a pattern and returns its groups, or nil if it does not come next.
func (p *parser) match(pattern *regexp.Regexp) []string {
	groups := pattern.FindStringSubmatch(p.rest())
	if groups != nil {
		p.pos += len(groups[0])
	}
	return groups
}

// from returns a function that takes the outcome of an operation, and gives its
// node the text from start up to where the parser then is.
func (p *parser) from(start int) func(node, error) node {
	return func(n node, err error) node {
		if p.check(start, err); p.err != nil {
			return node{}
		}
		n.Text = strings.TrimSpace(p.text[start:p.pos])
		return n
	}
}

// apply works out an operator, and points any error at its place.
func (p *parser) apply(start, place int, operator func(a, b node) (node, error), a, b node) node {
	n, err := operator(a, b)
	p.check(place, err)
	return p.from(start)(n, nil)
}

func (p *parser) check(place int, err error) {
	if why, refused := phrase.Why(err); refused {
		p.fail(place, why)
	}
}

// fail refuses the text, and quotes what stands on either side of a place.
func (p *parser) fail(place int, why phrase.Phrase) node {
	if p.err == nil {
		before, after := []rune(p.text[:place]), []rune(p.text[place:])
		if len(before) > maxQuote {
			before = append([]rune{'…'}, before[len(before)-maxQuote:]...)
		}
		marked := printable(string(before)) + "▸" + excerpt(string(after))
		p.err = book.Refuse("error.at", phrase.With("why", why), phrase.Text("place", strings.TrimSpace(marked)))
	}
	p.pos = len(p.text)
	return node{}
}

// whyNoValue explains what stands where a number or a vector should.
func (p *parser) whyNoValue() phrase.Phrase {
	switch {
	case p.at("@"):
		return book.Say("error.no-magnitude")
	case p.sees("nan", "inf", "infinity", "∞"):
		return book.Say("error.not-finite")
	case !p.more() || p.at(closers+",;*/^") || p.sees("·", "×"):
		return book.Say("error.no-value")
	case heading().MatchString(p.rest()):
		return book.Say("error.only-heading")
	}
	return p.whyUnknown()
}

// whyNoEnd explains what stands where an operator or the end should.
func (p *parser) whyNoEnd() phrase.Phrase {
	switch {
	case p.at(closers):
		return book.Say("error.closes-nothing", phrase.Text("bracket", p.peek()))
	case p.atNumber() || p.at(",;@") || heading().MatchString(p.rest()) || ofTwo[p.peek()] != nil:
		return book.Say("error.no-operator")
	}
	return p.whyUnknown()
}

func (p *parser) whyUnknown() phrase.Phrase {
	if p.sees("k") {
		return book.Say("error.third-axis")
	}
	return book.Say("error.unknown", phrase.Text("text", excerpt(p.peek())))
}

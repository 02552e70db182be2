package vector

import (
	"strings"

	"github.com/clubcade/clubcade/games/internal/lazy"
	"github.com/clubcade/clubcade/internal/typed"
	"github.com/clubcade/clubcade/phrase"
)

const openers, closers = typed.Openers, typed.Closers

// spacedPair matches the inside of (3 -4), which is two components and not a difference.
var spacedPair = lazy.Regexp(`^([+-]?[\d.]+(?:[eE][+-]?\d+)?) +[+-]?[\d.]+(?:[eE][+-]?\d+)? *[)\]}>]`)

// scope is what the brackets round a place change about reading it.
type scope struct {
	depth int
	// commaSeparates is false where a comma marks decimals.
	commaSeparates bool
	// inBars is true where a bar closes a magnitude, and so cannot open one.
	inBars bool
}

// list reads a bracket and the sums in it, which are a function's arguments or else may be components.
func (p *parser) list(arguments bool) []node {
	start, outer := p.here(), p.scope
	defer func() { p.scope = outer }()
	opener := p.peek()
	closer := string(closers[strings.Index(openers, opener)])
	p.pos++

	// Commas mark decimals in [1,5; 2] and in (2,5@30).
	marks := outsideBrackets(p.rest())
	separates := !strings.Contains(marks, ";") && (arguments || !strings.Contains(marks, "@"))
	p.scope = scope{depth: outer.depth, commaSeparates: separates}
	p.descend(start)

	var parts []node
	if spacedPair().MatchString(p.rest()) {
		parts = []node{p.withSigns(p.atom), p.withSigns(p.atom)}
	} else {
		parts = []node{p.sum()}
		for p.take(",", ";") {
			parts = append(parts, p.sum())
		}
	}

	switch {
	case p.depth > maxDepth && len(parts) == 1:
		p.fail(start, tooDeep)
	case !p.more():
		p.fail(start, book.Say("error.never-closed", phrase.Text("opener", opener), phrase.Text("closer", closer)))
	case p.take(closer):
	case p.at(closers):
		p.fail(p.pos, book.Say("error.wrong-closer",
			phrase.Text("opener", opener), phrase.Text("found", p.peek()), phrase.Text("closer", closer)))
	default:
		p.fail(p.pos, p.whyNoEnd())
	}
	return parts
}

// outsideBrackets returns text up to the bracket that closes it, without what inner brackets hold.
func outsideBrackets(text string) string {
	var kept strings.Builder
	depth := 0
	for _, r := range text {
		switch {
		case strings.ContainsRune(openers, r):
			depth++
		case strings.ContainsRune(closers, r):
			if depth--; depth < 0 {
				return kept.String()
			}
		case depth == 0:
			kept.WriteRune(r)
		}
	}
	return kept.String()
}

// betweenBars reads the rest of |a|.
func (p *parser) betweenBars(start int) node {
	outer := p.scope
	defer func() { p.scope = outer }()
	p.inBars = true
	p.descend(start)
	n := p.sum()
	if !p.more() || p.at(closers) {
		p.fail(start, book.Say("error.never-closed", phrase.Text("opener", "|"), phrase.Text("closer", "|")))
	} else if !p.take("|") {
		p.fail(p.pos, p.whyNoEnd())
	}
	return n
}

// argument reads what a function applies to. That is a level down even with no bracket, as in √√2.
func (p *parser) argument(rule func() node) node {
	if !p.at(openers) {
		defer func() { p.depth-- }()
		p.descend(p.pos)
	}
	return rule()
}

// descend allows one level more than maxDepth, for the brackets of the innermost vector.
func (p *parser) descend(place int) {
	if p.depth++; p.depth > maxDepth+1 {
		p.fail(place, tooDeep)
	}
}

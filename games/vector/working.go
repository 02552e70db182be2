package vector

import (
	"fmt"
	"strings"

	"github.com/clubcade/clubcade/phrase"
)

// Solution is a result with its working, and a figure that uses the same names.
type Solution struct {
	Result
	Steps  []Step
	Figure Figure
}

// Step is one step of the working.
type Step struct {
	Title phrase.Phrase
	// Lines are equations, narrow enough for a phone. They line up in a font of fixed width.
	Lines []string
}

// Solve shows how r is worked out. It calls the vectors A, B, C and so on, and the result R.
func (r Result) Solve() Solution {
	var w worksheet
	root := w.work(r.root, resultName)
	if r.IsVector {
		w.lengthAndDirection(root, r.Compass)
	}
	return Solution{r, w.steps, figureOf(root)}
}

// Working is the steps as plain text.
func (s Solution) Working() phrase.Phrase {
	steps := make([]phrase.Phrase, len(s.Steps))
	for i, step := range s.Steps {
		steps[i] = phrase.Join("\n", step.Title, phrase.Literal(strings.Join(step.Lines, "\n")))
	}
	return phrase.Join("\n\n", steps...)
}

const resultName = "R"

// worksheet collects steps. It shows the values that evaluation found, so it cannot reach another answer.
type worksheet struct {
	steps   []Step
	letters int
}

// part is a node, with what the working calls it.
type part struct {
	node
	name string
	// formula is how it comes from its parts: "2A − B". It is empty for what was given.
	formula string
	parts   []part
}

func (p part) x() string { return p.name + "x" }
func (p part) y() string { return p.name + "y" }

// work writes the steps for a node, after those of its arguments. With no name given, it chooses one.
func (w *worksheet) work(n node, name string) part {
	p := part{node: n, name: name}
	switch n.Op {
	case opNumber:
		if name != "" || n.vectors > 0 {
			w.step(book.Say("working.number"))
			w.equation(n.Text, p.answer())
		}
		p.name = figures(n.Number)
	case opComponents, opPolar, opCompass:
		w.given(&p)
	case opSum:
		w.sum(&p)
	case opNegate, opMultiply, opDivide:
		w.multiple(&p)
	case opDot, opCross, opAngle, opMagnitude, opUnit:
		w.function(&p)
	}
	return p
}

// letter gives a part the next free name, unless it has one.
func (w *worksheet) letter(p *part) {
	const letters = "ABCDEFGH"
	if p.name != "" {
		return
	}
	if w.letters++; w.letters <= len(letters) {
		p.name = letters[w.letters-1 : w.letters]
	} else {
		p.name = fmt.Sprint("V", w.letters)
	}
}

// operand is work for a place where a name such as 2A would not do.
func (w *worksheet) operand(n node) part {
	p := w.work(n, "")
	if n.IsVector && p.name == p.formula {
		p.name = ""
		w.letter(&p)
		w.equation(p.name, p.formula)
	}
	return p
}

func (w *worksheet) given(p *part) {
	w.letter(p)
	name := phrase.Text("name", p.name)
	if p.Op == opComponents {
		w.step(book.Say("working.components", name))
		w.equation(p.name, p.Text)
		w.equation(p.x(), p.amount(p.Vector.X))
		w.equation(p.y(), p.amount(p.Vector.Y))
		return
	}
	title := book.Say("working.resolve", name)
	if p.Op == opCompass {
		title = book.Say("working.resolve-compass", name)
	}
	w.step(title)
	w.equation(p.name, p.Text)
	length, degrees := factor(p.Args[0].Number), degreesText(p.Args[1].Number)
	if p.Op == opCompass {
		w.equation("θ", figures(p.Args[1].Number)+"°")
	}
	w.equation(p.x(), "|"+p.name+"| cos θ", length+" × cos "+degrees, p.amount(p.Vector.X))
	w.equation(p.y(), "|"+p.name+"| sin θ", length+" × sin "+degrees, p.amount(p.Vector.Y))
}

func (w *worksheet) sum(p *part) {
	var names, xs, ys, numbers []string
	for i, arg := range p.Args {
		sign, subtracted := " + ", i > 0 && arg.Op == opNegate
		var term part
		if subtracted {
			sign, term = " − ", w.work(arg.Args[0], "")
			if strings.HasPrefix(term.name, "−") {
				term.name = "(" + term.name + ")"
			}
			p.parts = append(p.parts, part{node: arg, name: "−" + term.name, parts: []part{term}})
		} else {
			term = w.work(arg, "")
			p.parts = append(p.parts, term)
		}
		show := factor
		if i == 0 {
			sign, show = "", figures
		}
		names, numbers = append(names, sign+term.name), append(numbers, sign+show(term.Number))
		xs, ys = append(xs, sign+show(term.Vector.X)), append(ys, sign+show(term.Vector.Y))
	}
	if !p.IsVector {
		w.arithmetic(p, strings.Join(numbers, ""))
		return
	}
	w.letter(p)
	p.formula = strings.Join(names, "")
	w.step(book.Say("working.sum"))
	w.equation(p.name, p.formula)
	w.equation(p.x(), strings.Join(xs, ""), p.amount(p.Vector.X))
	w.equation(p.y(), strings.Join(ys, ""), p.amount(p.Vector.Y))
}

func (w *worksheet) multiple(p *part) {
	for _, arg := range p.Args {
		p.parts = append(p.parts, w.operand(arg))
	}
	first, last := p.parts[0], p.parts[len(p.parts)-1]
	of, title := first, book.Say("working.negate")
	scale := func(x float64) string { return "−" + factor(x) }
	switch p.Op {
	case opMultiply:
		of, title, p.formula = last, book.Say("working.multiply"), figures(first.Number)+last.name
		scale = func(x float64) string { return figures(first.Number) + " × " + factor(x) }
	case opDivide:
		title, p.formula = book.Say("working.divide"), first.name+"/"+factor(last.Number)
		scale = func(x float64) string { return figures(x) + " / " + factor(last.Number) }
	default:
		p.formula = "−" + first.name
	}
	if !p.IsVector {
		w.arithmetic(p, scale(of.Number))
		return
	}
	w.step(title)
	subject := p.name
	if p.name == "" {
		p.name, subject = p.formula, "("+p.formula+")"
	} else {
		w.equation(p.name, p.formula)
	}
	w.equation(subject+"x", scale(of.Vector.X), p.amount(p.Vector.X))
	w.equation(subject+"y", scale(of.Vector.Y), p.amount(p.Vector.Y))
}

// arithmetic is a step on plain numbers. Later steps use the value, so it needs no name.
func (w *worksheet) arithmetic(p *part, sum string) {
	w.step(book.Say("working.number"))
	w.equation(sum, p.answer())
	p.name, p.formula = figures(p.Number), ""
}

package vector

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/clubcade/clubcade/phrase"
)

// lineWidth is how many characters of fixed width fit across a phone.
const lineWidth = 30

func (w *worksheet) step(title phrase.Phrase) { w.steps = append(w.steps, Step{Title: title}) }

// equation adds "a = b = c" to the last step, with each further "=" under the first.
func (w *worksheet) equation(subject string, sides ...string) {
	step := &w.steps[len(w.steps)-1]
	margin := strings.Repeat(" ", utf8.RuneCountInString(subject))
	if len(margin) > lineWidth/4 {
		step.Lines = append(step.Lines, wrapSum(subject, "  ")...)
		subject, margin = "", ""
	}
	for _, side := range slices.Compact(sides) {
		step.Lines = append(step.Lines, wrapSum(subject+" = "+side, margin+"   ")...)
		subject = margin
	}
}

// wrapSum breaks a long line before an operator. It prefers + and −, which bind least.
func wrapSum(line, margin string) (lines []string) {
	for utf8.RuneCountInString(line) > lineWidth {
		fits := string([]rune(line)[:lineWidth+1])
		cut := max(strings.LastIndex(fits, " + "), strings.LastIndex(fits, " − "))
		for _, weaker := range []string{" / ", " × ", " "} {
			if cut <= len(margin) {
				cut = strings.LastIndex(fits, weaker)
			}
		}
		if cut <= len(margin) {
			break
		}
		lines, line = append(lines, line[:cut]), margin+strings.TrimLeft(line[cut:], " ")
	}
	return append(lines, line)
}

// figures keeps more digits than an answer does, so that a calculator gets the same answer from them.
func figures(x float64) string {
	digits := 6
	if size := math.Abs(x); size >= 100 && size < largestPlain {
		digits = int(math.Log10(size)) + 5
	}
	short, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', digits, 64), 64)
	return withMinus(exact(short))
}

func withMinus(number string) string {
	if rest, negative := strings.CutPrefix(number, "-"); negative {
		return "−" + rest
	}
	return number
}

// factor is figures for a place after an operator, where a negative number needs brackets.
func factor(x float64) string {
	if x < 0 {
		return "(" + figures(x) + ")"
	}
	return figures(x)
}

func timesText(a, b float64) string { return factor(a) + " × " + factor(b) }

func degreesText(x float64) string {
	if x < 0 {
		return "(" + figures(x) + "°)"
	}
	return figures(x) + "°"
}

func measured(number, unit string) string { return number + unitSuffix(unit) }

// amount is a component or a length of p, with its unit.
func (p part) amount(x float64) string { return measured(figures(x), p.Unit) }

// answer is p's number, rounded as in the answer if that is what it is.
func (p part) answer() string {
	if p.name == resultName {
		return measured(withMinus(rounded(p.Number)), p.Unit)
	}
	return p.amount(p.Number)
}

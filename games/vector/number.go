package vector

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clubcade/clubcade/games/internal/lazy"
	"github.com/clubcade/clubcade/internal/typed"
	"github.com/clubcade/clubcade/phrase"
)

// maxQuote is the most characters of the input that a refusal repeats, on each side of a place.
const maxQuote = 20

var (
	decimalNumber = lazy.Regexp(`^(?:\d+[.,]?\d*|[.,]\d+)$`)
	exponent      = lazy.Regexp(`^(?:[eE]([+-]?\d+)|[×x*·] *10\^([+-]?\d+))`)
	// 1,500 is one and a half in some countries, and fifteen hundred in others.
	thousands = lazy.Regexp(`^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?$`)
	// 3E+4S is two headings, or 30000 to the south.
	eastOrExponent = lazy.Regexp(`^E[+-][\d.]+ *[NSEW]{1,2} *(?:[-+)]|$)`)

	superscript = lazy.Regexp(`⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+`)
	hatted      = lazy.Regexp(`([ijk])[- ]?hat`)
	symbols     = strings.NewReplacer(
		"∠", "@", "∡", "@", "º", "°", "˚", "°", "⋅", "·", "•", "·", "∙", "·", "✕", "×", "⨯", "×", "✖", "×", "∗", "*",
		"÷", "/", "⁄", "/", "∕", "/", "‖", "|", "∥", "|", "∣", "|", "𝜋", "π", "µ", "μ",
		"î", "i", "ĵ", "j", "𝐢", "i", "𝐣", "j", "x\u0302", "i", "y\u0302", "j", "ŷ", "j", "\u0302", "",
		"½", "(1/2)", "⅓", "(1/3)", "⅔", "(2/3)", "¼", "(1/4)", "¾", "(3/4)",
		"⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9",
	)
	// 2½ is a sum, although all else that stands side by side is a product.
	mixedNumber = lazy.Regexp(`(\d+) ?([½⅓⅔¼¾])`)
)

func (p *parser) atNumber() bool {
	return p.at("0123456789.") || p.at(",") && !p.commaSeparates
}

// number reads 5, 2.5, 2,5, 1e3 or 1.5 × 10^3.
func (p *parser) number() (node, error) {
	start, marks := p.here(), "0123456789.,"
	if p.commaSeparates {
		marks = "0123456789."
	}
	p.pos = len(p.text) - len(strings.TrimLeft(p.rest(), marks))
	digits, power := p.text[start:p.pos], ""
	switch touching := p.text[p.pos:]; {
	case eastOrExponent().MatchString(touching):
		return node{}, book.Refuse("error.east-or-exponent")
	case strings.HasPrefix(touching, " ") && p.at("eE"): // 3 E+4 N has no exponent.
	default:
		if groups := p.match(exponent()); groups != nil {
			power = "e" + groups[1] + groups[2]
		}
	}
	x, err := decimalValue(digits, power)
	return scalar(estimate{value: x}, ""), err
}

func decimalValue(digits, power string) (float64, error) {
	text := phrase.Text("text", excerpt(digits+power))
	x, err := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1)+power, 64)
	switch {
	case thousands().MatchString(digits + power):
		return 0, book.Refuse("error.thousands", text)
	case !decimalNumber().MatchString(digits):
		return 0, book.Refuse("error.not-a-number", text)
	case err != nil:
		return 0, book.Refuse("error.too-large", text)
	case x == 0 && strings.ContainsAny(digits, "123456789"):
		return 0, book.Refuse("error.too-small", text)
	}
	return x, nil
}

// tidy enforces maxLength, and replaces look-alikes with the characters meant.
func tidy(text string) (string, error) {
	if len(text) > maxLength*utf8.UTFMax || utf8.RuneCountInString(text) > maxLength {
		return "", book.Refuse("error.too-long", phrase.Number("limit", maxLength))
	}
	text = superscript().ReplaceAllString(text, "^$0")
	text = hatted().ReplaceAllString(typed.Unquote(typed.Plain(text)), "$1")
	text = mixedNumber().ReplaceAllString(text, "($1+$2)")
	return symbols.Replace(text), nil
}

// excerpt returns the start of text, fit to be shown.
func excerpt(text string) string {
	if runes := []rune(text); len(runes) > maxQuote {
		text = string(runes[:maxQuote]) + "…"
	}
	return printable(text)
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

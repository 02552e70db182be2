package vector

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/typed"
)

const (
	errNoNumber games.Refusal = "A number is missing. Write one such as 5 or -2.5."
	errRadians  games.Refusal = "Angles are in degrees, not radians. Write 180 for π."

	// maxQuote is the most characters of the input that a refusal repeats.
	maxQuote = 20
)

var (
	decimalNumber = regexp.MustCompile(`^([+-]?) *((?:\d+[.,]?\d*|[.,]\d+))([eE][+-]?\d+)?$`)
	// 1,500 is one and a half in some countries, and fifteen hundred in others.
	thousands  = regexp.MustCompile(`^[1-9]\d{0,2}(?:,\d{3})+$`)
	notFinite  = regexp.MustCompile(`(?i)^[+-]? *(?:nan|inf|infinity|∞)$`)
	degreeUnit = regexp.MustCompile(`(?i)(?:°|deg(?:rees?|s)?)$`)
	radianUnit = regexp.MustCompile(`(?i)rad|pi|π`)
	symbols    = strings.NewReplacer("∠", "@", "∡", "@", "º", "°", "˚", "°")
)

// ParseNumber reads a finite number as people type it: "5", " −2.5 ", "1e3" or
// "2,5". A comma that might mark thousands, as in "1,500", is refused.
func ParseNumber(text string) (float64, error) {
	text, err := tidy(text)
	if err != nil {
		return 0, err
	}
	return number(text)
}

// ParseAngle reads degrees as [ParseNumber] does, with or without "°" or "deg".
func ParseAngle(text string) (float64, error) {
	text, err := tidy(text)
	if err != nil {
		return 0, err
	}
	return angle(text)
}

func angle(text string) (float64, error) {
	if radianUnit.MatchString(text) {
		return 0, errRadians
	}
	return number(degreeUnit.ReplaceAllString(strings.TrimSpace(text), ""))
}

func number(text string) (float64, error) {
	text = strings.TrimSpace(text)
	parts := decimalNumber.FindStringSubmatch(text)
	switch {
	case text == "":
		return 0, errNoNumber
	case notFinite.MatchString(text):
		return 0, errNotFinite
	case thousands.MatchString(strings.TrimLeft(text, "+- ")):
		return 0, refusef("A comma in %s could mark decimals or thousands. "+
			"Use a point for decimals, and nothing for thousands.", quote(text))
	case parts == nil:
		return 0, refusef("%s is not a number. Write one such as 5, -2.5 or 1e3.", quote(text))
	}
	sign, digits, exponent := parts[1], strings.Replace(parts[2], ",", ".", 1), parts[3]
	x, err := strconv.ParseFloat(sign+digits+exponent, 64)
	switch {
	case err != nil:
		return 0, refusef("%s is too large. Keep numbers below about 1e308.", quote(text))
	case x == 0 && strings.ContainsAny(digits, "123456789"):
		return 0, refusef("%s is too small to tell from zero. Keep numbers above about 1e-323.", quote(text))
	}
	return plainZero(x), nil
}

// tidy enforces maxLength, and replaces look-alikes with the characters meant.
func tidy(text string) (string, error) {
	if len(text) > maxLength*utf8.UTFMax || utf8.RuneCountInString(text) > maxLength {
		return "", refusef("That is too long. The limit is %d characters.", maxLength)
	}
	return symbols.Replace(typed.Plain(text)), nil
}

// quote returns the start of text, printable and in quotation marks.
func quote(text string) string {
	runes := []rune(strings.TrimSpace(text))
	if len(runes) > maxQuote {
		runes = append(runes[:maxQuote], '…')
	}
	for i, r := range runes {
		if !unicode.IsPrint(r) {
			runes[i] = unicode.ReplacementChar
		}
	}
	return "“" + string(runes) + "”"
}

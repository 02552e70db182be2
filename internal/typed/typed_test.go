package typed_test

import (
	"testing"
	"unicode"

	"github.com/clubcade/clubcade/internal/typed"
)

func TestEveryScriptsDigitsHaveTheirValues(t *testing.T) {
	for _, text := range []string{"1907", "１９０７", "١٩٠٧", "۱۹۰۷", "१९०७", "๑๙๐๗", "𝟙𝟡𝟘𝟟", "\u200e+1907\u00a0"} {
		if got, err := typed.Int(text); got != 1907 || err != nil {
			t.Errorf("%q is %d, %v", text, got, err)
		}
	}
	for _, digits := range unicode.Digit.R16 {
		if got, err := typed.Int(string(rune(digits.Hi))); got != 9 || err != nil {
			t.Errorf("%U is %d, %v; want 9", digits.Hi, got, err)
		}
	}
	for _, text := range []string{"5²", "½", "Ⅳ", "1 2"} {
		if got, err := typed.Int(text); err == nil {
			t.Errorf("%q is read as %d", text, got)
		}
	}
}

func TestOnlyOnePairOfQuotesRoundTheWholeIsDropped(t *testing.T) {
	for text, want := range map[string]string{
		`" a b "`: "a b", "„a“": "a", `"it's"`: "it's", `"'a'"`: "'a'", `""`: "",
		`"`: `"`, `"a`: `"a`, `pass'`: `pass'`, `"a","b"`: `"a","b"`,
	} {
		if got := typed.Unquote(text); got != want {
			t.Errorf("%s became %s, want %s", text, got, want)
		}
	}
}

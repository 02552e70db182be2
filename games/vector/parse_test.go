package vector

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/typed"
)

var sums = map[string]Vector{
	"5@0 + 5@180":                  {},
	"5@30 - 5@30":                  {},
	"5@20.1 + 5@200.1":             {},
	"1@0+1@120+1@240":              {},
	"1@10+1@82+1@154+1@226+1@298":  {},
	"(0.1,0)+(0.2,0)-(0.3,0)":      {},
	"(1e20,0) + (1,0) - (1e20,0)":  {1, 0},
	"1e20@30 + (1,0) - 1e20@30":    {1, 0},
	"(1e-300,0) + 5@90":            {1e-300, 5},
	"5@-90":                        {0, -5},
	"5 @ - 450 DEG":                {0, -5},
	"-5∠180º":                      {5, 0},
	"2,5@90":                       {0, 2.5},
	"1e+2@9e+1-1e-1@0":             {-0.1, 100},
	"[1,5; 2]":                     {1.5, 2},
	"(0,125; -,5)":                 {0.125, -0.5},
	"(3,400)":                      {3, 400},
	"(+.5, 2.)":                    {0.5, 2},
	"(1,1) - -(1,1)":               {2, 2},
	"(5,5) - [(1,1) - {2@0}]":      {6, 4},
	"（３，－４）＋＜１；１＞":                 {4, -3},
	"\u200e⟨–3,\u00a04⟩ — (−1, 0)": {-2, 4},
}

var refusals = map[string]string{
	"":                            "vector is missing",
	"()":                          "vector is missing",
	"(1,2) +":                     "vector is missing",
	"5":                           "not a vector",
	"5@":                          "no angle",
	"@30":                         "no magnitude",
	"(1,5, 2,5)":                  "semicolon",
	"[1,500; 2]":                  "thousands",
	"1,000@30":                    "thousands",
	"(1,2) (3,4)":                 "+ or - is missing",
	"5@30 5@60":                   "+ or - is missing",
	"(1,2":                        "never closed",
	"((1,2)":                      "never closed",
	"(1,2]":                       "closed by",
	"(1,2))":                      "closes nothing",
	"(0x10, 1_0)":                 "not a number",
	"(\xff, 1)":                   "not a number",
	"(NaN, 1)":                    "NaN",
	"5@-inf":                      "infinity",
	"(1e999, 0)":                  "too large",
	"(1e-999, 0)":                 "too small",
	"(1.5e308, 1.5e308)":          "too large",
	"(34)":                        "not a vector",
	"3, 4":                        "as (3, 4)",
	"(1,)":                        "“(1,▸)”",
	"10 N":                        "newtons or north",
	"3 km E + 4 N":                "newtons or north",
	"3E+4S":                       "east or a power",
	"1,000 N @ 30":                "thousands",
	"(1,000 km east)":             "thousands",
	"(1,000, 2)":                  "thousands",
	"5@30/2":                      "angle or the whole vector",
	"(3,4)/2√5":                   "above or below",
	"1 km E + 5 m N":              "km and m",
	"1 km E + (1,2)":              "no unit",
	"(3,4) + 1/3":                 "Give 0.333 a direction. See ▸ in “(3,4) ▸+ 1/3”",
	"3 km nrth":                   "“3 km ▸nrth”",
	"3 km N 30° S":                "right angles",
	"north":                       "no magnitude",
	"i + j + k":                   "no k",
	"2/(3,4)":                     "divided by a vector",
	"√(-4) i":                     "not a real number",
	"(3,4)^2":                     "needs a number",
	"√(2 m) i":                    "cannot be raised",
	"dot(i)":                      "two vectors",
	"angle(i, 0j)":                "no direction",
	"|(3,4)":                      "never closed",
	"5@(3 m)":                     "not an angle",
	"1e-200 * 1e-200 i":           "too small",
	strings.Repeat("√", 99) + "2": "too deeply",
	strings.Repeat("|", 99):       "too deeply",
	strings.Repeat("x", 99):       "“" + strings.Repeat("x", maxQuote) + "…”",
	"1.5e308@0+1.5e308@90":        "too large",
}

func TestEvalIsExact(t *testing.T) {
	for expr, want := range sums {
		if got, err := Eval(expr); got != want || err != nil {
			t.Errorf("%q: got %v, %v, want %v", expr, got, err, want)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for expr, cause := range refusals {
		_, err := Eval(expr)
		wantRefusal(t, expr, err, cause)
	}
}

func TestTermsCarryTheirSigns(t *testing.T) {
	got := must(Parse("(1,2) - ((3,4) - 5@90)")).Terms
	if want := []Vector{{1, 2}, {-3, -4}, {0, 5}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLimits(t *testing.T) {
	for cause, c := range map[string]struct {
		limit int
		expr  func(n int) string
	}{
		"too long":   {maxLength, func(n int) string { return "1∠0" + strings.Repeat(" ", n-3) }},
		"too many":   {maxTerms, func(n int) string { return strings.Repeat("+1@0", n) }},
		"too deeply": {maxDepth, func(n int) string { return strings.Repeat("(", n) + "(1,2)" + strings.Repeat(")", n) }},
	} {
		if _, err := Eval(c.expr(c.limit)); err != nil {
			t.Errorf("at the limit: %v", err)
		}
		_, err := Eval(c.expr(c.limit + 1))
		wantRefusal(t, cause, err, cause)
	}
}

func TestTypedNumbers(t *testing.T) {
	for text, want := range map[string]float64{" −45 ° ": -45, "30deg": 30, "30 Degrees": 30, "２２,５˚": 22.5, "- 1e1": -10} {
		if got, err := ParseAngle(text); got != want || err != nil {
			t.Errorf("%q: got %v, %v, want %v", text, got, err, want)
		}
	}
	for text, cause := range map[string]string{" ": "missing", "5°": "not a number", "1 2": "is missing", "∞": "infinity"} {
		_, err := ParseNumber(text)
		wantRefusal(t, text, err, cause)
	}
}

func FuzzParse(f *testing.F) {
	for expr := range sums {
		f.Add(expr)
	}
	for expr := range refusals {
		f.Add(expr)
	}
	for _, exprs := range variations {
		for _, expr := range exprs {
			f.Add(expr)
		}
	}
	f.Fuzz(func(t *testing.T, expr string) {
		if _, err := ParseAngle(expr); err != nil {
			wantRefusal(t, expr, err, "")
		}
		if result, err := Calculate(expr); err == nil {
			wantReadsBack(t, result.Value)
		}
		e, err := Parse(expr)
		if err != nil {
			wantRefusal(t, expr, err, "")
			return
		}
		if !finite(e.Sum.Resultant()) || len(e.Terms) == 0 || len(e.Terms) > maxTerms {
			t.Fatalf("%q gave %v", expr, e)
		}
		if back, err := Eval(e.Sum.String()); back != e.Sum || err != nil {
			t.Errorf("%v reads back as %v, %v", e.Sum, back, err)
		}
		if degrees, err := e.Sum.Angle(); (err != nil) != (e.Sum == Vector{}) || degrees < 0 || degrees >= 360 {
			t.Errorf("%v has the angle %v, %v", e.Sum, degrees, err)
		}
		if text := e.Sum.Describe(); strings.Contains(text, "-0.00\n") || strings.Contains(text, "Angle: 360") {
			t.Errorf("%v is described as %q", e.Sum, text)
		}

		gap, longest := e.Sum, 0.0
		for _, term := range e.Terms {
			gap, longest = gap.Sub(term), max(longest, term.Resultant())
		}
		if miss := gap.Resultant(); !math.IsInf(miss, 0) && miss > longest*1e-12+1e-320+must(Calculate(expr)).root.doubt.Resultant() {
			t.Errorf("%q: the terms miss the sum by %v", expr, gap)
		}

		// A comma may come to separate, and quotes no longer stand round the whole.
		if strings.Contains(outsideBrackets(must(tidy(expr))), ",") || typed.Unquote(typed.Plain(expr)) != strings.TrimSpace(typed.Plain(expr)) {
			return
		}
		// Brackets may pass a limit; nothing else may go wrong.
		if opposite, err := Eval("-(" + expr + ")"); err != nil {
			wantRefusal(t, expr, err, "The limit is")
		} else if opposite.Add(e.Sum) != (Vector{}) {
			t.Errorf("%q is %v, but its negation is %v", expr, e.Sum, opposite)
		}
	})
}

func wantReadsBack(t *testing.T, v Value) {
	t.Helper()
	if back, err := Calculate(v.String()); back.Value != v || err != nil {
		t.Errorf("%v reads back as %v, %v", v, back.Value, err)
	}
}

package vector

import (
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/clubcade/clubcade/games"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// wantRefusal checks that err is a short sentence for a player that mentions cause.
func wantRefusal(t *testing.T, input string, err error, cause string) {
	t.Helper()
	refusal, ok := errors.AsType[games.Refusal](err)
	text := string(refusal)
	if !ok || !strings.Contains(text, cause) || !strings.HasSuffix(text, ".") || utf8.RuneCountInString(text) > 300 {
		t.Errorf("%.60q: got %v, want a refusal with %q", input, err, cause)
	}
}

func TestCases(t *testing.T) {
	table := strings.TrimSpace(string(must(os.ReadFile("testdata/vectors.tsv"))))
	for _, row := range strings.Split(table, "\n")[1:] {
		cells := strings.Split(row, "\t")
		v, err := Eval(cells[1])
		switch changeH := cells[3] == "horizontal"; cells[0] {
		case "set-resultant":
			err = v.SetResultant(must(ParseNumber(cells[2])), changeH)
		case "set-angle":
			err = v.SetAngle(must(ParseAngle(cells[2])), changeH)
		}
		if cells[4] == "error" {
			wantRefusal(t, row, err, "")
			continue
		}
		for i, got := range []float64{v.X, v.Y, v.Resultant(), must(v.Angle())} {
			if err != nil || !(math.Abs(got-must(ParseNumber(cells[4+i]))) <= 5e-5) {
				t.Errorf("%q: got %v, %v, want %s", row, got, err, cells[4+i])
			}
		}
	}
}

func TestAngle(t *testing.T) {
	for v, want := range map[Vector]float64{
		{2, 0}: 0, {2, 2}: 45, {0, 2}: 90, {-2, 0}: 180, {0, -2}: 270, {1, -1e-30}: 0, {-1e300, -1e-300}: 180,
	} {
		if got, err := v.Angle(); got != want || err != nil {
			t.Errorf("%v: got %v, %v, want %v", v, got, err, want)
		}
	}
	_, err := Vector{}.Angle()
	wantRefusal(t, "zero", err, "no angle")
	_, err = Vector{math.NaN(), 1}.Angle()
	wantRefusal(t, "NaN", err, "NaN")
}

func TestSettersAtTheEdges(t *testing.T) {
	resultant, angle := (*Vector).SetResultant, (*Vector).SetAngle
	for _, c := range []struct {
		set        func(*Vector, float64, bool) error
		from       Vector
		to         float64
		changeH    bool
		want       Vector
		refusedFor string
	}{
		{resultant, Vector{-1, 4}, 5, true, Vector{-3, 4}, ""},
		{resultant, Vector{-1, 4}, 4, true, Vector{0, 4}, ""},
		{resultant, Vector{}, 1e308, false, Vector{0, 1e308}, ""},
		{resultant, Vector{}, 1e-320, true, Vector{1e-320, 0}, ""},
		{resultant, Vector{3, -4}, 2, true, Vector{3, -4}, "at least 4"},
		{resultant, Vector{3, 4}, -5, true, Vector{3, 4}, "negative"},
		{resultant, Vector{3, 4}, math.NaN(), true, Vector{3, 4}, "NaN"},
		{angle, Vector{3, 0}, 180, true, Vector{-3, 0}, ""},
		{angle, Vector{3, 4}, 720, false, Vector{3, 0}, ""},
		{angle, Vector{3, 0}, 45, true, Vector{3, 0}, "0° or 180°"},
		{angle, Vector{3, 4}, 180, true, Vector{3, 4}, "is zero"},
		{angle, Vector{}, 0, true, Vector{}, "no angle"},
		{angle, Vector{1, 1e308}, 1, true, Vector{1, 1e308}, "too large"},
		{angle, Vector{1, 1.5e308}, 45, true, Vector{1, 1.5e308}, "too large"},
		{angle, Vector{3, 4}, math.Inf(1), true, Vector{3, 4}, "infinity"},
	} {
		v := c.from
		err := c.set(&v, c.to, c.changeH)
		if c.refusedFor != "" {
			wantRefusal(t, c.from.String(), err, c.refusedFor)
		}
		if v != c.want || err != nil && c.refusedFor == "" {
			t.Errorf("%v set to %v: got %v, %v, want %v", c.from, c.to, v, err, c.want)
		}
	}
}

// forRandomVectors tries vectors of every quadrant, from tiny to huge.
func forRandomVectors(try func(random *rand.Rand, v Vector, changeH bool)) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 20_000 {
		scale := math.Pow10(random.IntN(581) - 290)
		try(random, Vector{random.NormFloat64() * scale, random.NormFloat64() * scale}, i%2 == 0)
	}
}

func TestSetResultantProperties(t *testing.T) {
	forRandomVectors(func(random *rand.Rand, before Vector, changeH bool) {
		v, magnitude := before, before.Resultant()*random.Float64()*2
		err := v.SetResultant(magnitude, changeH)
		oldFree, oldFixed := before.split(changeH)
		free, fixed := v.split(changeH)
		ok := err != nil && v == before
		if magnitude >= math.Abs(oldFixed) {
			ok = err == nil && fixed == oldFixed && (free < 0) == (oldFree < 0) &&
				math.Abs(v.Resultant()/magnitude-1) < 1e-14
		}
		if !ok {
			t.Fatalf("%v.SetResultant(%v, %v) gave %v, %v", before, magnitude, changeH, v, err)
		}
	})
}

func TestSetAngleProperties(t *testing.T) {
	forRandomVectors(func(random *rand.Rand, before Vector, changeH bool) {
		v, degrees := before, random.Float64()*1440-720
		err := v.SetAngle(degrees, changeH)
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		_, side := Vector{cos, sin}.split(changeH)
		_, oldFixed := before.split(changeH)
		_, fixed := v.split(changeH)
		ok := err != nil && v == before
		if (side < 0) == (oldFixed < 0) {
			ok = err == nil && fixed == oldFixed && math.Abs(math.Remainder(must(v.Angle())-degrees, 360)) < 1e-11
		}
		if !ok {
			t.Fatalf("%v.SetAngle(%v, %v) gave %v, %v", before, degrees, changeH, v, err)
		}
	})
}

func TestDescribe(t *testing.T) {
	unlabel := strings.NewReplacer("Horizontal (x): ", "", "\nVertical (y):", "", "\nResultant:", "", "\nAngle:", "")
	for v, want := range map[Vector]string{
		{math.Copysign(0, -1), 0}: "0.00 0.00 0.00 none (the zero vector has no angle)",
		{0.5, 0}:                  "0.50 0.00 0.50 0.00°",
		{-0.0529, 52.938}:         "-0.0529 52.94 52.94 90.06°",
		{100, -0.001}:             "100.00 -0.001 100.00 359.999°",
		{3e-200, -4e-200}:         "3.00e-200 -4.00e-200 5.00e-200 306.87°",
		{3e200, 4e200}:            "3.00e+200 4.00e+200 5.00e+200 53.13°",
	} {
		if got := unlabel.Replace(v.Describe()); got != want {
			t.Errorf("%v: got %q, want %q", v, got, want)
		}
	}
}

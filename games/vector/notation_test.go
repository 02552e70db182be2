package vector

import (
	"math"
	"os"
	"strings"
	"testing"
)

func rows(table []byte) (all [][]string) {
	for line := range strings.Lines(string(table)) {
		if !strings.HasPrefix(line, "#") {
			all = append(all, strings.Split(strings.TrimSuffix(line, "\n"), "\t"))
		}
	}
	return all[1:]
}

func TestAlgebraCases(t *testing.T) {
	for _, row := range rows(must(os.ReadFile("testdata/vector-algebra.tsv"))) {
		expr, kind, want := row[0], row[1], row[2]
		got, err := Calculate(expr)
		if kind == "refusal" {
			cause := strings.Replace(want, "ambiguous: use · or ×", "ambiguous. use ·", 1)
			if wantRefusal(t, expr, err, "▸"); err != nil && !strings.Contains(strings.ToLower(err.Error()), cause) {
				t.Errorf("%q: got %v, want %s", expr, err, want)
			}
			continue
		}
		figures := map[string][]float64{"vector": {got.Vector.X, got.Vector.Y}, "number": {got.Number}}[kind]
		for i, figure := range strings.Fields(want) {
			if err != nil || got.IsVector != (kind == "vector") || !(math.Abs(figures[i]-must(ParseNumber(figure))) < 1e-6) {
				t.Errorf("%q: got %v, %v, want %s", expr, got.Value, err, want)
			}
		}
	}
}

// variations has the ways to write each value.
var variations = map[string][]string{
	"(6, 8)": {"2(3,4)", "(3,4)*2", "2·(3 4)", "2 x (3,4)", "2 × ⟨3, 4⟩", "2\u23293,4\u232a", "(12,16)÷2", "(24,32)/2/2", "(-12,-16)/-2", "½(12,16)",
		"1/2(12,16)", "6i+8j", "8j + 6i", "6 î + 8 ĵ", "6i\u0302+8j\u0302", "6i^ + 8j^", "6 i-hat + 8 j-hat", "6*i+8*j", "2(3i+4j)",
		"10 unit(3,4)", "(√36, 2³)", "(sqrt 36, 2√16)", "(0.6 × 10^1, 80×10⁻¹)", "8 N + 6 E", "6 east + 8 north", `"(6, 8)"`, "10(3,4)/|(3,4)|"},
	"(2.5, 0)":       {"2½ i", "5/2 i", "5i/2", "5/2@0", "2,5 E", "(2,5@0)", "5@0 / 2", "5 cos 60° i", "(5sin(π/6), 0)"},
	"(0, 5)":         {"5@pi/2", "5@PI/2 rad", "5@(π/4 + π/4)", "5@-3π/2", "5@0.5*pi", "5 at 90 degrees", "5@(45°+45°)", "5 north", "5 N 0° E", "5 bearing 000"},
	"(0, 5) N":       {"5N@90", "5 N north", "5 N N", "5 newtons due north", "(0, 5 N)", "(0,5)N", "5j N", "5 N j", "5@90 N", "5 N 90° N of E", "5 N 90° E of S + 5 N NW + 5 N SE + 5 N W + 5 N N"},
	"(0, -3) km":     {"3 km S", "3km s", "3 KM South", "3 kilometres to the south", "3 km, 90° south of east", "3 km S0E", "3 km on a bearing of 180°", "-3 km N", "3 km at 90° below the horizontal"},
	"(3, 4) m":       {"3i + 4j m", "(3 m, 4 m)", "(3 m)i + (4 m)j", "3 m E+4 m N", "(1.5, 2) m/s * 2 s", "2 s × (1.5, 2) meters per second"},
	"(-2, 0) m/s^2":  {"2 m/s² west", "2 m s^-2 W", "2 m/s/s @ 180", "(-4, 0) m/s / 2 s", "2 m/s^2 at 0° above the negative x-axis"},
	"(0, 0)":         {"3(0.1,0) - (0.3,0)", "3(1/3,0) - i", "√2 northeast - (1,1)", "2(5@30) - 10@30", "1 NNE + 1 SSW"},
	"(2e+20, 3)":     {"2(1e20, 1) + (0, 1)"},
	"(1e+308, 0)":    {"((1e308,0) + (1e308,0)) - (1e308,0)"},
	"2":              {"(3,4).(2,-1)", "(3,4) dot (2,-1)", "(3i+4j)•(2i-j)", "2i · 1i", "DOT(2@0,1@0)", "i x 2j", "cross([0,5; 0]; 4j)", "‖2j‖", "||2j||", "|i||2j|", "mag(0,2)", "2pi * pi^-1"},
	"0":              {"5@30 · 4@120", "5@20 × 4@200"},
	"90°":            {"angle(i, j)", "angle(3 km N, 4 N west)", "angle(5@20, 1@110)"},
	"6 N·m":          {"2 N east · 3 m east", "2 N m + 4 m·N", "6 Nm"},
	"5 newtons":      {"|(3, 4) N|"},
	"(1, 0) kg·m/s":  {"2 kg * 0.5 m/s east", "1 kg m/s E"},
	"(-3, 4) blocks": {"3 blocks west + 4 blocks northward"},
}

func TestVariations(t *testing.T) {
	for want, exprs := range variations {
		for _, expr := range append(exprs, want) {
			got, err := Calculate(expr)
			if err != nil || got.Describe() != must(Calculate(want)).Describe() {
				t.Errorf("%q: got %v, %v, want %s", expr, got.Value, err, want)
			}
		}
	}
}

func TestTheTreeKeepsHowAVectorWasWritten(t *testing.T) {
	got := must(Calculate("3i + 4j - 2(5@30) + 1 NE"))
	var outline func(n node) string
	outline = func(n node) string {
		text := string(n.Op) + "[" + n.Text
		for _, arg := range n.Args {
			text += " " + outline(arg)
		}
		return text + "]"
	}
	want := "sum[3i + 4j - 2(5@30) + 1 NE components[3i + 4j] negate[- 2(5@30) multiply[2(5@30) number[2] " +
		"polar[5@30 number[5] number[30]]]] compass[1 NE number[1] number[NE]]]"
	if outline(got.root) != want || !got.Compass {
		t.Errorf("got %s, compass %t", outline(got.root), got.Compass)
	}
}

func TestSettersTakeTheNotation(t *testing.T) {
	resultant, angle := (*Value).setResultant, (*Value).setAngle
	for _, c := range []struct {
		set            func(*Value, string, bool) error
		from, to, want string
	}{
		{resultant, "(1, 4) N", "5 N", "(3, 4) N"},
		{resultant, "i + 4j m", "√25", "(3, 4) m"},
		{resultant, "(1, 4) m", "5 km", "m and km"},
		{resultant, "(1, 4)", "(3, 4)", "not a number"},
		{resultant, "5@60", "4.33", "stays at 4.33. Give a magnitude of at least 4.34."},
		{resultant, "|i|", "2", "not a vector"},
		{angle, "(3, 4)", "45°", "(4, 4)"},
		{angle, "(3, 4)", "3π/4", "(-4, 4)"},
		{angle, "(3, 4) km", "N 45° W", "(-4, 4) km"},
		{angle, "(3, 4)", "north", "(0, 4)"},
		{angle, "(3, 4)", "4 rad", "angle of 229.18°"},
		{angle, "(3, 4)", "4 kg", "not an angle"},
		{angle, "(0, 0)", "4", string(ErrNoAngle)},
	} {
		v := must(Calculate(c.from)).Value
		if err := c.set(&v, c.to, true); err != nil {
			wantRefusal(t, c.to, err, c.want)
		} else if v.String() != c.want {
			t.Errorf("%s set to %s: got %v, want %s", c.from, c.to, v, c.want)
		}
	}
}

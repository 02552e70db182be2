package vector

import (
	"fmt"
	"go/ast"
	goparser "go/parser"
	gotoken "go/token"
	"math"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"
)

var (
	keySymbols = strings.NewReplacer("−", "-", "×", "*", "√", "sqrt", "tan⁻¹", "atan", "cos⁻¹", "acos", "°", "")
	keySquare  = regexp.MustCompile(`(\(-[\d.e+-]+\)|[\d.]+(?:e[+-]\d+)?)²`)
	keyTrig    = regexp.MustCompile(`(sin|cos|tan) (\(-[\d.]+\)|[\d.]+)`)
	keyUnit    = regexp.MustCompile(`(\d) (?:N|km|m)\S*$`)
)

// keyIn works out one side of an equation as a calculator would, with Go's parser. It is NaN for a formula.
func keyIn(side string) float64 {
	side = keySymbols.Replace(keyUnit.ReplaceAllString(side, "$1"))
	tree, _ := goparser.ParseExpr(keyTrig.ReplaceAllString(keySquare.ReplaceAllString(side, "square($1)"), "$1($2)"))
	return onCalculator(tree)
}

func onCalculator(tree ast.Expr) float64 {
	const degree = math.Pi / 180
	var x float64
	found := false
	switch e := tree.(type) {
	case *ast.BasicLit:
		x, _ = strconv.ParseFloat(e.Value, 64)
		return x
	case *ast.ParenExpr:
		return onCalculator(e.X)
	case *ast.UnaryExpr:
		return -onCalculator(e.X)
	case *ast.BinaryExpr:
		a, b := onCalculator(e.X), onCalculator(e.Y)
		x, found = map[gotoken.Token]float64{gotoken.ADD: a + b, gotoken.SUB: a - b, gotoken.MUL: a * b, gotoken.QUO: a / b}[e.Op]
	case *ast.CallExpr:
		a := onCalculator(e.Args[0])
		x, found = map[string]float64{
			"sqrt": math.Sqrt(a), "square": a * a, "sin": math.Sin(a * degree), "cos": math.Cos(a * degree),
			"tan": math.Tan(a * degree), "atan": math.Atan(a) / degree, "acos": math.Acos(a) / degree,
		}[fmt.Sprint(e.Fun)]
	}
	if !found {
		return math.NaN()
	}
	return x
}

// checkWorking redoes every sum in the working, and compares where it ends with the answer.
func checkWorking(t *testing.T, s Solution) {
	t.Helper()
	agree := func(a, b float64) bool { return math.Abs(a-b) <= 0.011+1e-4*math.Abs(b) }
	values, sums := map[string]float64{}, 0
	var last float64
	for _, step := range s.Steps {
		if err := step.Title.Check(); err != nil {
			t.Error(err)
		}
		var equations []string
		for _, line := range step.Lines {
			if utf8.RuneCountInString(line) > lineWidth {
				t.Errorf("%q is too wide", line)
			}
			if line[0] == ' ' {
				equations[len(equations)-1] += " " + strings.TrimSpace(line)
			} else {
				equations = append(equations, line)
			}
		}
		for _, equation := range equations {
			sides := strings.Split(equation, " = ")
			last = keyIn(sides[len(sides)-1])
			values[sides[0]] = last
			if x := keyIn(sides[len(sides)-2]); !math.IsNaN(x) {
				if sums++; !agree(x, last) {
					t.Errorf("%s, but a calculator gives %g", equation, x)
				}
			}
		}
	}
	ends := agree(last, s.Number)
	if s.IsVector {
		angle, err := s.Vector.Angle()
		ends = agree(values["Rx"], s.Vector.X) && agree(values["Ry"], s.Vector.Y) &&
			agree(values["|R|"], s.Vector.Resultant()) && (err != nil || agree(values["θ"], angle))
	}
	if !ends || sums == 0 || s.Answer().Check() != nil {
		t.Errorf("after %d sums, the working does not reach\n%s\n\n%s", sums, s.Answer(), s.Working())
	}
}

func TestWorkingAgreesWithTheAnswer(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	number := func(string) string { return fmt.Sprint(float64(random.IntN(400)+1) / 10) }
	signed := func(string) string { return fmt.Sprint(float64(random.IntN(800)*2-799) / 10) }
	for _, form := range []string{
		"(?, ?)", "#@?", "# N @ ? + # N @ ? - # N @ ?", "#(?, ?) - #(?, ?)", "-((?, ?) - #@?)/#", "(?, ?) - (?, ?)/#",
		"# km N #° W + # km south", "# m at #° south of west", "(?, ?) · (?, ?)", "(?, ?) × (#@?)", "|(?, ?) + (?, ?)|",
		"unit((?, ?))", "# * unit(#(?, ?))", "angle((?, ?), #@?)", "angle((#, 0), (4000, #))", "((?, ?) · (?, ?)) * (1, 2)",
		"|(?, ?)| + |(?, ?)|", "(#, 0)", "(0, -#)", "(1, 2) - (1, 2)",
	} {
		for range 20 {
			text := regexp.MustCompile(`\?`).ReplaceAllStringFunc(regexp.MustCompile(`#`).ReplaceAllStringFunc(form, number), signed)
			result, err := Calculate(text)
			if err != nil {
				t.Fatalf("%s: %v", text, err)
			}
			if checkWorking(t, result.Solve()); t.Failed() {
				t.Fatal("in", text)
			}
		}
	}
}

func TestWorkingOfTheSettersAgreesWithTheAnswer(t *testing.T) {
	for text, angle := range map[string]string{"(3, 4)": "30°", "(-3, 4)": "100", "5 N @ 200": "-100", "2(3, -4)": "-pi/6", "(3, 0)": "0"} {
		given, err := Calculate(text)
		if err != nil {
			t.Fatal(err)
		}
		for _, changeH := range []bool{true, false} {
			longer, err := given.SolveResultant("13", changeH)
			if err != nil {
				t.Fatal(err)
			}
			turned, err := given.SolveAngle(angle, changeH)
			if err != nil {
				t.Fatal(err)
			}
			checkWorking(t, longer)
			checkWorking(t, turned)
		}
	}
}

func TestFigureLabelsMultiplesAsTheWorkingDoes(t *testing.T) {
	result, _ := Calculate("2(3, 4) - 3(1, 1)")
	figure := result.Solve().Figure
	if second := figure.Arrows[1]; figure.Caption != "R = 2A − 3B" || second.Label != "−3B" ||
		second.Vector != (Vector{-3, -3}) || *second.Of != (Arrow{Vector: Vector{1, 1}, Label: "B"}) {
		t.Errorf("the figure is %+v", figure)
	}
}

func TestWorkingOfHugeVectorsShowsNoInfinity(t *testing.T) {
	working := must(Calculate("angle((1e200, 0), (1e200, 1e200))")).Solve().Working().String()
	if strings.Contains(working, "Inf") || !strings.HasSuffix(working, "45.00°") {
		t.Error(working)
	}
}

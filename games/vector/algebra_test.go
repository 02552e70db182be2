package vector

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

// randomVector writes a vector in one of the notations.
func randomVector(random *rand.Rand, unit string) string {
	x, y, degrees := 0.1+random.Float64()*20, random.NormFloat64()*10, random.Float64()*90
	return []string{
		fmt.Sprintf("((%.3f, %.3f) %s)", -x, y, unit),
		fmt.Sprintf("((%.2fi %+.2fj) %s)", x, y, unit),
		fmt.Sprintf("(%.2f %s @ %.1f°)", x, unit, degrees*4),
		fmt.Sprintf("(√%.2f %s ∠ %dπ/12)", x, unit, random.IntN(24)),
		fmt.Sprintf("(%.2f %s S %.1f° W)", x, unit, degrees),
		fmt.Sprintf("(%.2f %s at %.0f° north of west)", x, unit, degrees),
	}[random.IntN(6)]
}

func TestIdentitiesHoldAndResultsReadBack(t *testing.T) {
	identities := []string{
		"A + B = B + A", "(A + B) + C = A + (B + C)", "A - B = -(B - A)", "A - A = 0A",
		"K(A + B) = K A + K B", "(K + L)A = K A + L A", "K(L A) = (K L)A", "K A / K = A",
		"A · B = B · A", "A · (B + C) = A · B + A · C", "K A · B = K(A · B)", "A · A = |A|²",
		"A × B = -(B × A)", "A × (B + C) = A × B + A × C", "A × K A = 0(A · A)",
		"(A · B)² + (A × B)² = |A|² |B|²", "|A + B|² + |A - B|² = 2|A|² + 2|B|²",
		"|K A| = |K| |A|", "|unit(A)| = 1", "|A| unit(A) = A", "(A · i)i + (A · j)j = A",
		"A · B = |A| |B| cos(angle(A, B))", "|A × B| = |A| |B| sin(angle(A, B))",
		"angle(A, B) = angle(B, A)", "angle(A, B) + angle(A, -B) = 180°",
	}
	random := rand.New(rand.NewPCG(17, 1))
	for range 200 {
		unit := []string{"", "N", "km", "m/s²"}[random.IntN(4)]
		fill := strings.NewReplacer(
			"A", randomVector(random, unit), "B", randomVector(random, unit), "C", randomVector(random, unit),
			"K", fmt.Sprintf("(-%d/7)", 1+random.IntN(30)), "L", fmt.Sprintf("(%.2f)", random.NormFloat64()))
		for _, identity := range identities {
			left, right, _ := strings.Cut(fill.Replace(identity), " = ")
			a, b := must(Calculate(left)).Value, must(Calculate(right)).Value
			gap := a.Vector.Sub(b.Vector).Resultant() + math.Abs(a.Number-b.Number)
			if a.IsVector != b.IsVector || a.Unit != b.Unit || gap > 1e-10*(1+math.Abs(a.Number)) {
				t.Fatalf("%s: %s is %v, but %s is %v", identity, left, a, right, b)
			}
			wantReadsBack(t, a)
		}
	}
}

func TestEveryUnitReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(17, 2))
	for _, first := range unitNames {
		for _, second := range unitNames {
			power := random.IntN(5) - 2
			unit := combineUnits(strings.Fields(first)[0], strings.Fields(second)[0], power)
			size := random.NormFloat64() * math.Pow10(random.IntN(41)-20)
			wantReadsBack(t, Value{Number: size, Unit: unit})
			wantReadsBack(t, Value{IsVector: true, Vector: Vector{size, random.NormFloat64()}, Unit: unit})
		}
	}
}

func BenchmarkAtTheLimits(b *testing.B) {
	// nested puts pairs of terms in the deepest brackets, where each level adds them up again.
	nested := func(open, pair string, pairs int) string {
		return strings.Repeat(open, maxDepth) + strings.Repeat(pair, pairs)[1:] + strings.Repeat(")", maxDepth)
	}
	for _, c := range []struct{ name, expr string }{
		{"homework", "10 N @ 30° + 4 N @ 120°"},
		{"compass", nested("1 km E-(", "+12.5 km N 30° E-17 km at 35° S of W", 20)},
		{"extremes", nested("1@1-(", "+1.2345678e300@31.7-9.87654321e-300@47.3", 20)},
		{"numbers", nested("1-(", "+1+1", 240)},
		{"extreme numbers", nested("1-(", "+9e300+1e-300", 73)},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				must(Calculate(c.expr))
			}
		})
	}
}

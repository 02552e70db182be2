package vector

import (
	"errors"
	"io/fs"
	"math"
	"os"
	"strings"
	"testing"
)

// The examples are OpenStax's, under a licence that keeps them out of the project.
const textbookPath = "../../../shared/cases/vector-textbook.tsv"

func TestTextbookExamples(t *testing.T) {
	table, err := os.ReadFile(textbookPath)
	if errors.Is(err, fs.ErrNotExist) {
		t.Skipf("%s is missing", textbookPath)
	}
	for _, row := range rows(must(table, err)) {
		source, expr, unit, answer := row[0], row[1], row[2], row[3]
		got, err := Calculate(expr)
		if err != nil || got.Unit != unit {
			t.Errorf("%s: %q gave %v, %v, want the unit %q", source, expr, got.Value, err, unit)
			continue
		}
		angle, _ := got.Vector.Angle()
		figures := map[string]float64{
			"value": got.Number, "x": got.Vector.X, "y": got.Vector.Y, "resultant": got.Vector.Resultant(), "angle": angle,
		}
		for field := range strings.FieldsSeq(answer) {
			name, printed, _ := strings.Cut(field, "=")
			// A ~ marks a figure that the book works out from others that it has rounded.
			printed, rough := strings.CutPrefix(printed, "~")
			_, decimals, _ := strings.Cut(printed, ".")
			margin := math.Pow10(-len(decimals)) / 2
			if rough {
				margin *= 2
			}
			if math.Abs(figures[name]-must(ParseNumber(printed))) > margin {
				t.Errorf("%s: %q has the %s %v, and the book has %s", source, expr, name, figures[name], printed)
			}
		}
	}
}

package vector

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/clubcade/clubcade/phrase"
)

// powers takes a unit apart: m/s^2 has m to the 1 and s to the −2.
func powers(unit string) (order []string, of map[string]int) {
	of = map[string]int{}
	for i, side := range strings.Split(unit, "/") {
		for factor := range strings.SplitSeq(side, "·") {
			symbol, digits, hasPower := strings.Cut(factor, "^")
			power := 1
			if hasPower {
				power, _ = strconv.Atoi(digits)
			}
			if i > 0 {
				power = -power
			}
			if symbol != "" {
				order, of[symbol] = append(order, symbol), power
			}
		}
	}
	return order, of
}

// combineUnits returns a times b to a power.
func combineUnits(a, b string, power int) string {
	if b == "" {
		return a
	}
	order, total := powers(a)
	added, of := powers(b)
	for _, symbol := range added {
		if !slices.Contains(order, symbol) {
			order = append(order, symbol)
		}
		total[symbol] += power * of[symbol]
	}
	var above, below, inverse []string
	for _, symbol := range order {
		if n := total[symbol]; n > 0 {
			above = append(above, raised(symbol, n))
		} else if n < 0 {
			below, inverse = append(below, "/"+raised(symbol, -n)), append(inverse, raised(symbol, n))
		}
	}
	if above == nil {
		return strings.Join(inverse, "·")
	}
	return strings.Join(above, "·") + strings.Join(below, "")
}

func raised(symbol string, power int) string {
	if power == 1 {
		return symbol
	}
	return symbol + "^" + strconv.Itoa(power)
}

// sameUnit is true of N·m and m·N.
func sameUnit(a, b string) bool {
	if a == b {
		return true
	}
	_, first := powers(a)
	_, second := powers(b)
	return maps.Equal(first, second)
}

func unitsDiffer(a, b string) error {
	if a == "" || b == "" {
		return book.Refuse("error.one-unit", phrase.Text("unit", excerpt(a+b)))
	}
	return book.Refuse("error.units", phrase.Text("first", excerpt(a)), phrase.Text("second", excerpt(b)))
}

// withUnit gives a unit to a node that has none, and to the parts that share it.
func withUnit(n node, unit string) node {
	n.Unit, n.Args = combineUnits(n.Unit, unit, 1), slices.Clone(n.Args)
	for i, arg := range n.Args {
		isLength := i == 0 && (n.Op == opPolar || n.Op == opCompass)
		if isLength || n.IsVector && arg.IsVector && n.Op != opUnit {
			n.Args[i] = withUnit(arg, unit)
		}
	}
	return n
}

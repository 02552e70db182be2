package vector

import (
	"strconv"
	"strings"

	"github.com/clubcade/clubcade/games/internal/lazy"
)

// unitNames has a unit's symbol, and then the other ways to write it, which are read in any case.
// They are listed so that a misspelt word is not taken for a unit.
var unitNames = []string{
	"m meter meters metre metres", "km km kms kilometer kilometers kilometre kilometres",
	"cm cm centimeter centimeters centimetre centimetres", "mm millimeter millimeters millimetre millimetres", "μm", "nm",
	"mi mi mile miles", "yd yd yard yards", "ft ft foot feet", "in inch inches", "nmi", "AU", "ly",
	"blocks block blocks", "paces pace paces", "steps step steps", "units units",
	"s sec secs second seconds", "ms", "min min minute minutes", "h hr hrs hour hours",
	"mph mph", "km/h kph kmh kmph", "knots knot knots kt kts",
	"kg kg kilogram kilograms", "g gram grams", "lb lb lbs pound pounds", "lbf lbf",
	"N n newton newtons", "kN kilonewton kilonewtons", "mN", "MN", "μN",
	"J joule joules", "kJ", "Pa", "V volt volts", "A", "C", "T", "mT", "μT",
	"° deg degs degree degrees", "rad rad rads radian radians",
}

var unitSymbols, unitWords = func() (symbols, words map[string]string) {
	symbols, words = map[string]string{"Nm": "N·m"}, map[string]string{}
	for _, line := range unitNames {
		names := strings.Fields(line)
		symbols[names[0]] = names[0]
		for _, name := range names[1:] {
			words[name] = names[0]
		}
	}
	return symbols, words
}()

var unitPower = lazy.Regexp(`^\^(-?\d{1,3})`)

// unitNamed returns the symbol for a word, or "" if that is no unit.
func unitNamed(word string) string {
	if symbol, found := unitSymbols[word]; found {
		return symbol
	}
	return unitWords[strings.ToLower(word)]
}

// atUnit reports whether a unit for n comes next, and not a heading such as the N of 3 km N.
func (p *parser) atUnit(n node) bool {
	switch symbol := unitNamed(p.peek()); {
	case symbol == "" || n.Unit != "":
		return false
	case n.IsVector:
		return true
	case symbol == "N" && len(p.peek()) == 1:
		return !p.meansNorth()
	default:
		return symbol != "in" && p.peek() != "s" || len(heading().FindString(p.rest())) <= len(p.peek())
	}
}

// unit reads m, m/s^2, N·m or kg m/s:
//
//	unit = name [ "^" digits ] { ( "·" | "/" | "per" ) name [ "^" digits ] }
func (p *parser) unit() string {
	unit, sign := "", 1
	for {
		symbol, power := unitNamed(p.peek()), 1
		if p.sees("N") {
			p.newtons = p.pos
		}
		p.pos += len(p.peek())
		if groups := p.match(unitPower()); groups != nil {
			power, _ = strconv.Atoi(groups[1])
		}
		unit = combineUnits(unit, symbol, sign*power)

		mark := p.pos
		switch next := p.peek(); {
		case p.take("/", "per"):
			sign = -1
		case p.take("·", "*"), next == "m", next == "s" && (symbol == "N" || strings.HasPrefix(p.rest(), "s^")):
			// A space joins N m, N s and m s^-1, but 3 km s is south.
			sign = 1
		default:
			return unit
		}
		if unitNamed(p.peek()) == "" {
			p.pos = mark
			return unit
		}
	}
}

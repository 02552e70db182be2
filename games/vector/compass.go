package vector

import (
	"math"
	"slices"
	"strings"

	"github.com/clubcade/clubcade/games/internal/lazy"
	"github.com/clubcade/clubcade/phrase"
)

// A heading is a direction by the compass, where east is +x and north is +y:
//
//	heading = angle point "of" point | point angle point | "bearing" angle | point
//
// as in 35° south of west, N 30° E, bearing 120° and northeast.
const (
	cardinal = `(north|south|east|west|[nsew])`
	anyPoint = `((?:north|south)[- ]?(?:east|west)|north|south|east|west|nne|ene|ese|sse|ssw|wsw|wnw|nnw|[ns][ew]|[nsew])(?:wards?)?`
	turn     = `(\d+(?:[.,]\d+)?) *(?:°|deg(?:rees?|s)?)? *`
	filler   = `(?:, *)?(?:(?:in|on|at) +(?:a|an|the) +(?:(?:direction|angle) +(?:of +)?)?)?(?:(?:due|to|towards?) +(?:the +)?)?`
)

var (
	heading = lazy.Regexp(`(?i)^` + filler + `(?:` + turn + `(?:to the +)?` + cardinal + ` +(?:of|from) +(?:due +)?` + cardinal +
		`|` + cardinal + ` *` + turn + cardinal + `|bearing +(?:of +)?` + turn + `|` + anyPoint + `\b)`)
	// bareHeading finds a number with a heading that cannot be a unit.
	bareHeading = lazy.Regexp(`\d *(?:[SEW]|[NS][EW]|(?i:north|south|east|west))(?: *[-+)] *(?:\d+ *[NSEW]|\()|[ )]*$)`)
	// afterNewtons matches what shows that the N before it is a unit.
	afterNewtons = lazy.Regexp(`^ *(?:[@(·×*/]|[\pL,])`)
	// turnFrom matches "30° N of E", whose N is no end of "N 30° N".
	turnFrom = lazy.Regexp(`(?i)^ *` + turn + cardinal + ` +(?:of|from)\b`)

	// points go anticlockwise from +x, in equal steps.
	points   = strings.Fields("e ene ne nne n nnw nw wnw w wsw sw ssw s sse se ese")
	initials = strings.NewReplacer("north", "n", "south", "s", "east", "e", "west", "w", "-", "", " ", "")
)

func (p *parser) atHeading() bool {
	if p.at("+-*/|"+openers+closers) || p.at(",") && p.commaSeparates {
		return false
	}
	found := heading().FindString(p.rest())
	return found != "" && (strings.HasSuffix(found, " ") || strings.IndexFunc(p.rest()[len(found):], isLetter) != 0)
}

// meansNorth settles whether the N that comes next, after a number with no unit, is north or newtons.
func (p *parser) meansNorth() bool {
	after := p.rest()[1:]
	if groups := heading().FindStringSubmatch(p.rest()); groups != nil && groups[4] != "" {
		return !turnFrom().MatchString(after) // 10 N 30° E, but not 10 N 30° E of N
	}
	return p.bareHeadings && !afterNewtons().MatchString(after)
}

// heading gives degrees from +x.
func (p *parser) heading() (node, error) {
	p.compass = true
	var degrees float64
	var err error
	switch g := p.match(heading()); {
	case g[1] != "":
		degrees, err = turned(g[3], g[1], g[2])
	case g[4] != "":
		degrees, err = turned(g[4], g[5], g[6])
	case g[7] != "":
		degrees, err = turned("north", g[7], "east")
	default:
		degrees = pointAngle(g[8])
	}
	return scalar(estimate{value: math.Mod(math.Mod(degrees, 360)+360, 360)}, "°"), err
}

// turned starts at one point of the compass, and turns towards another.
func turned(from, amount, towards string) (float64, error) {
	degrees, err := decimalValue(amount, "")
	quarter := math.Remainder(pointAngle(towards)-pointAngle(from), 360)
	if math.Abs(quarter) != 90 {
		return 0, book.Refuse("error.heading", phrase.Text("from", from), phrase.Text("towards", towards))
	}
	return pointAngle(from) + math.Copysign(degrees, quarter), err
}

func pointAngle(name string) float64 {
	return 22.5 * float64(slices.Index(points, initials.Replace(strings.ToLower(name))))
}

package threats

// A pattern is a cell's shapes in the four directions, four bits each.
type pattern uint16

func (p pattern) along(direction int) shape { return shape(p >> (4 * direction) & 15) }

func (p pattern) with(direction int, s shape) pattern {
	shift := 4 * direction & 15
	return p&^(15<<shift) | pattern(s)<<shift
}

// A threat is what a mark on an empty cell would do, all directions together.
type threat uint8

const (
	quiet       threat = iota
	doubleThree        // usually wins, unless the other player has fours
	forcing            // makes a four, which must be blocked
	unstoppable        // makes an open four, or two fours
	winning            // completes a line
	threatCount
)

// A rating is what a pattern is worth.
type rating struct {
	value   int16 // its share of the evaluation
	urgency uint8 // how early to try the move
	threat  threat
}

// Each shape is worth something alone, and more where it crosses another.
var (
	shapeValue   = [shapeCount]int{0, 0, 2, 5, 5, 14, 12, 30, 30}
	shapeSynergy = [shapeCount]int{0, 0, 1, 3, 3, 7, 8, 8, 8}
	shapeUrgency = [shapeCount]int{0, 1, 3, 8, 8, 20, 17, 90, 120}
)

func (p pattern) rate() rating {
	var count [shapeCount]int
	var value, urgency, crossed int
	for direction := range directions {
		s := p.along(direction)
		count[s]++
		value += shapeValue[s] + crossed*shapeSynergy[s]
		urgency += shapeUrgency[s] + crossed*shapeSynergy[s]/2
		crossed += shapeSynergy[s]
	}
	r := rating{value: int16(value), urgency: uint8(min(urgency, 255))}
	switch {
	case count[five] > 0:
		r.threat = winning
	case count[openFour] > 0 || count[four] > 1:
		r.threat = unstoppable
	case count[four] > 0:
		r.threat = forcing
	case count[openThree] > 1:
		r.threat = doubleThree
	}
	return r
}

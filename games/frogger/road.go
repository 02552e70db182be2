package frogger

import "time"

// Levels is how many kisses it takes to finish the game.
const Levels = len(difficulties)

// Road is the trucks of every lane, from the bottom lane up.
type Road []Truck

// NewRoad lays out a road of a level from 1 to [Levels], for a beat that [New] accepts.
func NewRoad(level int, beat time.Duration, seed uint64) Road {
	return newRoad(level, beat, newDice(seed, level))
}

// Move returns the road as it is a while later.
func (r Road) Move(elapsed time.Duration) Road {
	// A new slice, because earlier states share the old one.
	moved := make(Road, len(r))
	for i, truck := range r {
		moved[i] = truck.Move(elapsed)
	}
	return moved
}

// Safe reports whether no truck touches a cell from now until elapsed has passed.
func (r Road) Safe(x, y int, elapsed time.Duration) bool {
	for _, truck := range r {
		if truck.Hits(x, y, elapsed) {
			return false
		}
	}
	return true
}

// Roads are planned in strides. A stride is the time that a player is given for
// one hop: a second if beats are slow, and half of that if they are quick.
type difficulty struct {
	// safeCells is how many cells of a lane no truck touches during a stride.
	safeCells int
	// topGear is the most cells that a truck drives in a stride.
	topGear int
}

var difficulties = [...]difficulty{
	{safeCells: 7, topGear: 2},
	{safeCells: 6, topGear: 2},
	{safeCells: 6, topGear: 3},
	{safeCells: 5, topGear: 3},
	{safeCells: 4, topGear: 3},
	{safeCells: 4, topGear: 4},
	{safeCells: 3, topGear: 4},
	{safeCells: 2, topGear: 4},
}

// quickBeat is the longest beat at which a player can react to faster traffic.
const quickBeat = 250 * time.Millisecond

// newRoad returns trucks that can be crossed. It picks a moment to set off, and
// places each lane so that a gap is in front of a frog that hops straight up
// from then on, once a stride.
func newRoad(level int, beat time.Duration, dice dice) []Truck {
	stridesASecond := 1
	if beat <= quickBeat {
		stridesASecond = 2
	}
	// The frog can only hop on a beat.
	stride := (time.Second / time.Duration(stridesASecond)).Truncate(beat)
	arrival := time.Duration(dice.roll(2, 9)) * stride

	var road []Truck
	difficulty, gear := difficulties[level-1], 0
	for y := BottomRow - 1; y > TopRow; y-- {
		// Neighbouring lanes never share a speed.
		for below := gear; gear == below; {
			gear = dice.roll(1, difficulty.topGear)
		}
		for _, truck := range newLane(gear, difficulty.safeCells, &dice) {
			truck.Y, truck.Speed = y, gear*stridesASecond
			// Driving backwards gives where the truck has to start.
			road = append(road, truck.Move(-arrival))
		}
		arrival += stride
	}
	return road
}

// newLane returns one or two trucks, with the frog's starting column safe for a
// stride. From just right of that column and round the edge, a lane is a truck,
// the cells it is about to drive over, some safe cells, and perhaps all that again.
func newLane(gear, safeCells int, dice *dice) []Truck {
	const firstTail = startX * Cell

	cellsForTwo := Columns - safeCells - 2*gear
	if cellsForTwo < 2 {
		return []Truck{{Tail: firstTail, Length: Columns - safeCells - gear}}
	}
	length := dice.roll(1, cellsForTwo-1)
	gap := gear + dice.roll(1, safeCells-1)
	return []Truck{
		{Tail: firstTail, Length: length},
		{Tail: firstTail + Distance(length+gap)*Cell, Length: cellsForTwo - length},
	}
}

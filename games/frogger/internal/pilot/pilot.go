// Package pilot plays Frogger as a member does: a run from the emoji frames alone, or a race.
package pilot

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
)

// New returns a pilot for a beat of one second.
func New(games.Seat) arcade.Pilot { return pilot{} }

// pilot needs no memory: a truck's headlights are as long as it is fast.
type pilot struct{}

func (pilot) See(frame string) games.Move {
	road, ok := readRoad(frame)
	if !ok {
		return games.Wait
	}
	return road.bestHop()
}

func (r seenRoad) bestHop() games.Move {
	atRoyal := func(frog frogger.Frog) bool { return frog.Y == frogger.TopRow && frog.X == r.royalX }
	if move, ok := r.firstHop(atRoyal, r.royalStays); ok {
		return move
	}
	// The royal will be gone. The middle of the top row is closest to the next one.
	atMiddle := func(frog frogger.Frog) bool { return frog.Y == frogger.TopRow && frog.X == (frogger.Columns+1)/2 }
	move, _ := r.firstHop(atMiddle, 3*frogger.Columns)
	return move
}

// seenRoad is what one frame tells.
type seenRoad struct {
	frog               frogger.Frog
	royalX, royalStays int
	// lanes is indexed by y.
	lanes [frogger.Rows + 1]seenLane
}

type seenLane struct {
	deadly [frogger.Columns]bool
	speed  int
}

// readRoad returns false unless the frame shows a frog that can hop.
func readRoad(frame string) (road seenRoad, ok bool) {
	lines := strings.Split(frame, "\n")
	gauges := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "🔸") })
	if gauges < 0 || gauges+frogger.Rows >= len(lines) {
		return road, false
	}
	road.royalStays = strings.Count(lines[gauges], "🔸")
	for y := 1; y <= frogger.Rows; y++ {
		lane, tiles := &road.lanes[y], uniseg.NewGraphemes(lines[gauges+y])
		for x := 1; x <= frogger.Columns && tiles.Next(); x++ {
			switch tiles.Str() {
			case "🐸", "😱":
				road.frog, ok = frogger.Frog{X: x, Y: y}, true
			case "🤴", "👸":
				road.royalX = x
			}
			lane.deadly[x-1] = slices.Contains([]string{"📦", "▶️", "🟨", "😱"}, tiles.Str())
		}
		// Doubling the row joins headlights that wrap round the edge.
		lit := strings.ReplaceAll(strings.Repeat(strings.TrimSpace(lines[gauges+y]), 2), "😱", "🟨")
		for strings.Contains(lit, strings.Repeat("🟨", lane.speed+1)) {
			lane.speed++
		}
	}
	return road, ok
}

// safe reports whether a frog may spend a beat where it is, some beats from now.
func (r seenRoad) safe(frog frogger.Frog, beatsAhead int) bool {
	lane := r.lanes[frog.Y]
	driven := lane.speed * beatsAhead % frogger.Columns
	return !lane.deadly[(frog.X-1-driven+frogger.Columns)%frogger.Columns]
}

// firstHop searches beat by beat for the quickest safe way to a goal, and
// returns how it starts. If there is none in time, it returns false and the
// move that stays alive longest.
func (r seenRoad) firstHop(isGoal func(frogger.Frog) bool, beats int) (games.Move, bool) {
	type path struct {
		frog  frogger.Frog
		first games.Move
	}
	paths := []path{{frog: r.frog, first: games.Wait}}
	for beat := range beats {
		var longer []path
		var reached [frogger.Columns + 1][frogger.Rows + 1]bool
		for _, from := range paths {
			for _, move := range []games.Move{games.Wait, games.Up, games.Left, games.Right, games.Down} {
				to := path{frog: from.frog.Hop(move), first: from.first}
				if beat == 0 {
					to.first = move
				}
				if reached[to.frog.X][to.frog.Y] || !r.safe(to.frog, beat) {
					continue
				}
				if isGoal(to.frog) {
					return to.first, true
				}
				reached[to.frog.X][to.frog.Y] = true
				longer = append(longer, to)
			}
		}
		if len(longer) == 0 {
			break
		}
		paths = longer
	}
	return paths[0].first, false
}

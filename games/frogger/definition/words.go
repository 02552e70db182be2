package definition

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/frogger"
	"github.com/clubcade/clubcade/games/internal/look"
)

var tryEndWords = map[frogger.Event]string{
	frogger.Kissed:    "A kiss!",
	frogger.RunOver:   "Hit by a truck!",
	frogger.OutOfTime: "Out of time!",
}

func froggerNote(state frogger.State) string {
	note := fmt.Sprintf("Level %d · Score %d · Lives %d · Time %d",
		state.Level(), state.Outcome().Score, state.Lives(), look.SecondsToGo(state.TimeLeft()))
	if state.Event() != frogger.Nothing {
		note += " · " + tryEndWords[state.Event()]
	}
	return note
}

// describeFrogger starts with what the next press depends on, because a screen
// reader may get no further before the next beat.
func describeFrogger(state frogger.State) string {
	frog, place := state.Frog(), froggerPlace(state.Frog().Y)
	if state.Frozen() {
		ending := fmt.Sprintf("%s You were %s, column %d.", tryEndWords[state.Event()], place, frog.X)
		if !state.Outcome().Over {
			ending += " A new road is coming: your next press does not hop."
		}
		return ending
	}
	lines := []string{
		describeHops(state),
		fmt.Sprintf("You are %s, column %d of %d, facing %s.", place, frog.X, frogger.Columns, frog.Facing),
		describeRoyal(state.Royal(), frog),
	}
	// The frog's own lane and two more are enough to keep out of a dead end.
	for y := min(frog.Y, frogger.BottomRow-1); y > max(frog.Y-3, frogger.TopRow); y-- {
		lines = append(lines, describeLane(state, y))
	}
	return strings.Join(lines, "\n")
}

// froggerPlace counts lanes from the bottom, in the order that the frog meets them.
func froggerPlace(y int) string {
	switch y {
	case frogger.TopRow:
		return "on the safe top row"
	case frogger.BottomRow:
		return "on the safe bottom row"
	}
	return fmt.Sprintf("in lane %d of %d", frogger.BottomRow-y, frogger.Rows-2)
}

func describeHops(state frogger.State) string {
	var safe, deadly []string
	frog := state.Frog()
	for _, move := range []games.Move{games.Up, games.Left, games.Right, games.Down, games.Wait} {
		switch to := frog.Hop(move); {
		case move != games.Wait && to.X == frog.X && to.Y == frog.Y:
			// The edge is in the way.
		case state.Safe(to.X, to.Y):
			safe = append(safe, string(move))
		default:
			deadly = append(deadly, string(move))
		}
	}
	return fmt.Sprintf("Safe: %s. Deadly: %s.", listOrNone(safe), listOrNone(deadly))
}

func describeRoyal(royal frogger.Royal, frog frogger.Frog) string {
	who, where := "prince", "straight up"
	if royal.Princess {
		who = "princess"
	}
	if royal.X < frog.X {
		where = fmt.Sprintf("%d to your left", frog.X-royal.X)
	} else if royal.X > frog.X {
		where = fmt.Sprintf("%d to your right", royal.X-frog.X)
	}
	stay := "1 more second"
	if seconds := look.SecondsToGo(royal.TimeLeft); seconds > 1 {
		stay = fmt.Sprintf("%d more seconds", seconds)
	}
	return fmt.Sprintf("The %s is on the top row, column %d, %s, for %s.", who, royal.X, where, stay)
}

func describeLane(state frogger.State, y int) string {
	speed := 0
	for _, truck := range state.Trucks() {
		if truck.Y == y {
			speed = truck.Speed
		}
	}
	var gaps []string
	for x := 1; x <= frogger.Columns; x++ {
		if !state.Safe(x, y) {
			continue
		}
		gap := strconv.Itoa(x)
		first := x
		for x < frogger.Columns && state.Safe(x+1, y) {
			x++
		}
		if x > first {
			gap += " to " + strconv.Itoa(x)
		}
		gaps = append(gaps, gap)
	}
	return fmt.Sprintf("Lane %d moves right %d a second. Safe columns: %s.", frogger.BottomRow-y, speed, listOrNone(gaps))
}

func listOrNone(items []string) string { return cmp.Or(strings.Join(items, ", "), "none") }

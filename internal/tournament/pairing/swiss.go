package pairing

import (
	"cmp"
	"iter"
	"slices"
)

// maxBalance is how far a player's first and second moves may differ.
const maxBalance = 2

// Entrant is what a Swiss pairing needs to know of a player.
type Entrant struct {
	Points  float64
	Met     []int // earlier opponents who are still in the field
	Balance int   // first moves less second moves
	Last    int   // 1 after moving first, -1 after moving second, 0 before any game
	HadBye  bool
	Played  bool // has finished a game on the board
}

// pairings yields every way to pair a field by the legal meetings, best first.
//
// The bye is chosen first, and is listed last. Then each player, from the top,
// gets the opponent nearest in points who leaves the rest a legal pairing.
func pairings(field []Entrant, legal [][]bool) iter.Seq[[]Pair] {
	return func(yield func([]Pair) bool) {
		m, ok := newMatching(legal)
		if !ok {
			return
		}
		if len(field)%2 == 0 {
			pairTheRest(field, m, nil, yield)
			return
		}
		for _, player := range preferredByes(field) {
			withBye := func(pairs []Pair) bool { return yield(append(pairs, Pair{player, Nobody})) }
			if rest, ok := m.with(len(field), player); ok && !pairTheRest(field, rest, nil, withBye) {
				return
			}
		}
	}
}

// pairTheRest yields each way to complete pairs, and returns false once yield has.
func pairTheRest(field []Entrant, m *matching, pairs []Pair, yield func([]Pair) bool) bool {
	waiting := m.unsettled(len(field))
	if len(waiting) == 0 {
		return yield(slices.Clone(pairs))
	}
	for _, opponent := range preferredOpponents(field, waiting) {
		rest, ok := m.with(waiting[0], opponent)
		if ok && !pairTheRest(field, rest, append(pairs, seat(field, waiting[0], opponent, len(pairs))), yield) {
			return false
		}
	}
	return true
}

// preferredByes is the field from the bottom up, but those yet to play come last.
func preferredByes(field []Entrant) []int {
	var played, others []int
	for player, entrant := range slices.Backward(field) {
		if entrant.Played {
			played = append(played, player)
		} else {
			others = append(others, player)
		}
	}
	return append(played, others...)
}

// legalMeetings says who may meet whom, if no Balance is to pass limit. An odd
// field gains a last player, who stands for the bye.
func legalMeetings(field []Entrant, limit int) [][]bool {
	legal := make([][]bool, len(field)+len(field)%2)
	for i := range legal {
		legal[i] = make([]bool, len(legal))
	}
	for i, a := range field {
		for j, b := range field {
			needSameSeat := a.Balance == b.Balance && max(a.Balance, -a.Balance) >= limit
			legal[i][j] = i != j && !needSameSeat
		}
		for _, j := range a.Met {
			legal[i][j] = false
		}
		if bye := len(field); bye < len(legal) {
			legal[i][bye], legal[bye][i] = !a.HadBye, !a.HadBye
		}
	}
	return legal
}

// preferredOpponents orders the others for waiting[0]. Among players on equal
// points the top half meets the bottom half, which keeps the favourites apart.
func preferredOpponents(field []Entrant, waiting []int) []int {
	group := 1
	for group < len(waiting) && field[waiting[group]].Points == field[waiting[0]].Points {
		group++
	}
	half := max(group/2, 1)
	ownHalf := slices.Clone(waiting[1:half])
	slices.Reverse(ownHalf)
	return slices.Concat(waiting[half:group], ownHalf, waiting[group:])
}

// seat gives the first move to whoever has had it less, or else less lately.
// Between equals it alternates from table to table.
func seat(field []Entrant, higher, lower, table int) Pair {
	a, b := field[higher], field[lower]
	if cmp.Or(a.Balance-b.Balance, a.Last-b.Last, a.Last, table%2) > 0 {
		return Pair{lower, higher}
	}
	return Pair{higher, lower}
}

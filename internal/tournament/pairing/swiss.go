package pairing

import (
	"cmp"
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
}

// Swiss pairs a field that is sorted by points, highest first, with no
// rematch, no second bye and no Balance beyond 2. It reports false only if no
// such pairing exists.
//
// The bye goes as low as it can, and comes last. Then each player, from the
// top, gets the opponent nearest in points who leaves the rest a legal pairing.
func Swiss(field []Entrant) ([]Pair, bool) {
	m, ok := newMatching(legalMeetings(field))
	if !ok {
		return nil, false
	}
	var pairs, byes []Pair
	if len(field)%2 == 1 {
		lowestFirst := m.unsettled(len(field))
		slices.Reverse(lowestFirst)
		byes = []Pair{{m.settle(len(field), lowestFirst), Nobody}}
	}
	for waiting := m.unsettled(len(field)); len(waiting) > 0; waiting = m.unsettled(len(field)) {
		opponent := m.settle(waiting[0], preferredOpponents(field, waiting))
		pairs = append(pairs, seat(field, waiting[0], opponent, len(pairs)))
	}
	return append(pairs, byes...), true
}

// legalMeetings says who may meet whom. An odd field gains a last player, who
// stands for the bye.
func legalMeetings(field []Entrant) [][]bool {
	legal := make([][]bool, len(field)+len(field)%2)
	for i := range legal {
		legal[i] = make([]bool, len(legal))
	}
	for i, a := range field {
		for j, b := range field {
			needSameSeat := a.Balance == b.Balance && max(a.Balance, -a.Balance) >= maxBalance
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

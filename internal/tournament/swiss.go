package tournament

import (
	"cmp"
	"slices"

	"github.com/clubcade/clubcade/internal/tournament/pairing"
)

// swissPairs is empty if those still in have no legal pairing.
func (t *Tournament) swissPairs() []pairing.Pair {
	ranked := slices.DeleteFunc(t.tally(), func(s Standing) bool { return s.Out })
	if len(ranked) < 2 {
		return nil
	}
	slices.SortStableFunc(ranked, func(a, b Standing) int { return cmp.Compare(b.Points, a.Points) })
	pairs, ok := pairing.Swiss(t.swissField(ranked), t.Rounds-t.Round)
	if !ok {
		return nil
	}
	for i, pair := range pairs {
		pairs[i].First = t.index(ranked[pair.First].ID)
		if pair.Second != pairing.Nobody {
			pairs[i].Second = t.index(ranked[pair.Second].ID)
		}
	}
	return pairs
}

// swissField counts a forfeited table like a played one, so that correcting
// a result can never turn an earlier pairing into an illegal one.
func (t *Tournament) swissField(ranked []Standing) []pairing.Entrant {
	field := make([]pairing.Entrant, len(ranked))
	place := make(map[string]int, len(ranked))
	for i, standing := range ranked {
		field[i].Points, place[standing.ID] = standing.Points, i
	}
	record := func(id, opponent string, seat int, played bool) {
		i, in := place[id]
		if !in {
			return
		}
		if opponent == "" {
			field[i].HadBye = true
			return
		}
		field[i].Balance += seat
		field[i].Last = seat
		field[i].Played = field[i].Played || played
		if j, in := place[opponent]; in {
			field[i].Met = append(field[i].Met, j)
		}
	}
	for _, table := range t.Tables {
		record(table.First, table.Second, 1, !table.Forfeit)
		record(table.Second, table.First, -1, !table.Forfeit)
	}
	return field
}

package tournament

import (
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/tournament/pairing"
)

// Through is who goes on from a knockout table, or "" while it is pending.
// Where the result favours neither player, it is the better seed.
func (t *Tournament) Through(table Table) string {
	switch table.Result {
	case Pending:
		return ""
	case FirstWon, Bye:
		return table.First
	case SecondWon:
		return table.Second
	}
	if t.Seed(table.First) < t.Seed(table.Second) {
		return table.First
	}
	return table.Second
}

// knockoutPairs seats whoever came through tables 2n-1 and 2n at table n, as
// First and Second.
func (t *Tournament) knockoutPairs() []pairing.Pair {
	if t.Round == 0 {
		return pairing.Bracket(len(t.Players))
	}
	through := func(number int) int { return t.index(t.Through(*t.table(t.Round, number))) }
	var pairs []pairing.Pair
	for number := 1; t.table(t.Round, number) != nil; number += 2 {
		pairs = append(pairs, pairing.Pair{First: through(number), Second: through(number + 1)})
	}
	return pairs
}

// carryForward seats the right player at the table that a corrected one feeds.
func (t *Tournament) carryForward(corrected Table) error {
	next := t.table(corrected.Round+1, (corrected.Number+1)/2)
	if next == nil {
		return nil
	}
	seat := &next.First
	if corrected.Number%2 == 0 {
		seat = &next.Second
	}
	through := t.Through(corrected)
	if *seat == through {
		return nil
	}
	if next.Result != Pending || next.TieBreak {
		return locale.Refuse("tournament.refusal.bracket-moved-on")
	}
	*seat, next.Serial = through, t.nextSerial()
	return nil
}

package tournament

import (
	"cmp"
	"slices"

	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/tournament/pairing"
)

// Start seeds the players by rating, equals by order of joining, and pairs
// the first round.
func (t *Tournament) Start(rating func(id string) float64) error {
	players := len(t.Players)
	switch {
	case t.Over():
		return errOver
	case t.Phase != Lobby:
		return errStarted
	case players < 2:
		return locale.Refuse("tournament.refusal.too-few-players")
	}
	ratings := make(map[string]float64, players)
	for _, player := range t.Players {
		ratings[player.ID] = rating(player.ID)
	}
	slices.SortStableFunc(t.Players, func(a, b Player) int { return cmp.Compare(ratings[b.ID], ratings[a.ID]) })

	t.Phase, t.Rounds, t.FIDE = Running, t.RoundsIfStarted(), true
	t.Advance()
	return nil
}

// RoundsIfStarted is how many rounds a lobby of two or more would play. It is fewer
// than Rounds if they would all have met sooner.
func (t *Tournament) RoundsIfStarted() int {
	players := len(t.Players)
	if t.IsNight() {
		return t.Rounds
	}
	if t.IsLeague() {
		return 1
	}
	if t.Format == RoundRobin {
		return pairing.BergerRounds(players)
	}
	return min(cmp.Or(t.Rounds, pairing.BracketRounds(players)), pairing.BergerRounds(players))
}

// Advance pairs rounds until one needs a game, or else finishes, and reports
// whether anything changed. It waits while paused or while a table is pending.
func (t *Tournament) Advance() bool {
	if t.IsNight() {
		return t.advanceNight()
	}
	if t.IsLeague() {
		return t.advanceLeague()
	}
	changed := false
	for t.Phase == Running && len(t.Pending()) == 0 {
		changed = true
		pairs := t.nextPairs()
		if len(pairs) == 0 {
			t.Phase, t.Rounds, t.Unplayed = Finished, t.Round, t.Rounds-t.Round
			break
		}
		t.openRound(pairs)
	}
	return changed
}

// nextPairs numbers players by their place in t.Players. It is empty when
// there is no round left to play.
func (t *Tournament) nextPairs() []pairing.Pair {
	switch {
	case t.Round == t.Rounds:
		return nil
	case t.Format == RoundRobin:
		return pairing.Berger(len(t.Players), t.Round+1)
	case t.Format == Swiss:
		return t.swissPairs()
	default:
		return t.knockoutPairs()
	}
}

func (t *Tournament) openRound(pairs []pairing.Pair) {
	t.Round++
	serial := t.nextSerial()
	for i, pair := range pairs {
		table := Table{Round: t.Round, Number: i + 1, First: t.Players[pair.First].ID, Serial: serial + i}
		if pair.Second == pairing.Nobody {
			table.Result = Bye
		} else {
			table.Second = t.Players[pair.Second].ID
		}
		t.Tables = append(t.Tables, table)
	}
	t.forfeitAbsentees()
}

package tournament

import (
	"slices"

	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

const noShowsToDrop = 2

// Report records how a pending table's game ended, and which of its players
// never came; a second no-show drops a player. A knockout's first draw leaves
// the table pending for a tie-break. Report returns false, changing nothing,
// if no pending table has that serial or no match can end that way.
func (t *Tournament) Report(serial int, result Result, noShows ...string) bool {
	table := t.pendingTable(serial)
	if table == nil || !result.endsAMatch() {
		return false
	}
	table.FirstAbsent, table.SecondAbsent = slices.Contains(noShows, table.First), slices.Contains(noShows, table.Second)
	t.countNoShows(*table, 1)
	if t.Format == Knockout && result == Drawn && !table.TieBreak {
		table.TieBreak, table.Serial = true, t.nextSerial()
		t.forfeitAbsentees()
	} else {
		table.Result, table.Forfeit = result, result == NeitherWon || table.FirstAbsent || table.SecondAbsent
	}
	return true
}

// countNoShows adds a table's no-shows to its players' counts, or with -1 takes them back.
func (t *Tournament) countNoShows(table Table, change int) {
	for _, id := range []string{table.First, table.Second} {
		if !table.absent(id) {
			continue
		}
		player := &t.Players[t.index(id)]
		player.NoShows += change
		switch tooMany := player.NoShows >= noShowsToDrop; {
		case change > 0 && tooMany && !t.IsLeague(): // A league waits for no one, so it need drop no one.
			player.Out, player.Exit = true, Dropped
		case !tooMany && player.Exit == Dropped:
			player.reinstate()
		}
	}
}

// Correct sets the result of a table, pending or decided, even after the
// finish. Later rounds stay as they were paired, except in a knockout.
// A no-show no longer counts against a player who is given a win or a draw.
func (t *Tournament) Correct(round, number int, result Result) error {
	table := t.table(round, number)
	switch {
	case t.IsNight():
		return locale.Refuse("night.refusal.correct")
	case t.Phase == Lobby:
		return errNotStarted
	case t.Phase == Cancelled:
		return locale.Refuse("tournament.refusal.cancelled")
	case table == nil:
		return locale.Refuse("tournament.refusal.no-such-table", phrase.Number("table", number), phrase.Number("round", round))
	case table.Result == Bye:
		return locale.Refuse("tournament.refusal.bye")
	case !result.endsAMatch():
		return locale.Refuse("tournament.refusal.no-result")
	case t.Format == Knockout && result == Drawn:
		return locale.Refuse("tournament.refusal.knockout-draw")
	}
	corrected, excused := *table, *table
	corrected.FirstAbsent = table.FirstAbsent && (result == SecondWon || result == NeitherWon)
	corrected.SecondAbsent = table.SecondAbsent && (result == FirstWon || result == NeitherWon)
	corrected.Result, corrected.Forfeit = result, result == NeitherWon || corrected.FirstAbsent || corrected.SecondAbsent
	if t.Format == Knockout {
		if err := t.carryForward(corrected); err != nil {
			return err
		}
	}
	excused.FirstAbsent, excused.SecondAbsent = table.FirstAbsent != corrected.FirstAbsent, table.SecondAbsent != corrected.SecondAbsent
	t.countNoShows(excused, -1)
	*table = corrected
	t.forfeitAbsentees()
	return nil
}

// forfeitAbsentees decides every pending table that has a player who is out.
func (t *Tournament) forfeitAbsentees() {
	for i := range t.Tables {
		table := &t.Tables[i]
		if table.Result != Pending {
			continue
		}
		switch first, second := t.isOut(table.First), t.isOut(table.Second); {
		case first && second:
			table.Result = NeitherWon
		case first:
			table.Result = SecondWon
		case second:
			table.Result = FirstWon
		}
		table.Forfeit = table.Result != Pending
	}
}

package tournament

import (
	"fmt"
	"slices"

	"github.com/clubcade/clubcade/games"
)

// Result is how a table ended.
type Result string

// The results.
const (
	Pending    Result = ""
	FirstWon   Result = "first"
	SecondWon  Result = "second"
	Drawn      Result = "draw"
	NeitherWon Result = "neither" // a double forfeit
	Bye        Result = "bye"
)

const noShowsToDrop = 2

// Table is one match of one round, or a bye.
type Table struct {
	Round    int    `json:"round"`
	Number   int    `json:"number"`           // from 1 in each round
	First    string `json:"first"`            // moves first
	Second   string `json:"second,omitempty"` // "" for a bye
	Result   Result `json:"result,omitempty"`
	Forfeit  bool   `json:"forfeit,omitempty"`
	TieBreak bool   `json:"tiebreak,omitempty"` // a knockout match was drawn, so Result is its tie-break's
	Serial   int    `json:"serial"`             // unique, and new whenever the table needs a new game
}

func (r Result) endsAMatch() bool {
	return r == FirstWon || r == SecondWon || r == Drawn || r == NeitherWon
}

// Pending lists the tables that need a game now. A pause does not stop them.
func (t *Tournament) Pending() []Table {
	if t.over() {
		return nil
	}
	var pending []Table
	for _, table := range t.Tables {
		if table.Result == Pending {
			pending = append(pending, table)
		}
	}
	return pending
}

// Report records how a pending table's game ended, and which of its players
// never came; a second no-show drops a player. A knockout's first draw leaves
// the table pending for a tie-break. Report returns false, changing nothing,
// if no pending table has that serial or no match can end that way.
func (t *Tournament) Report(serial int, result Result, noShows ...string) bool {
	i := slices.IndexFunc(t.Tables, func(table Table) bool { return table.Serial == serial && table.Result == Pending })
	if i < 0 || t.over() || !result.endsAMatch() {
		return false
	}
	table := &t.Tables[i]
	forfeit := result == NeitherWon
	for _, id := range []string{table.First, table.Second} {
		if slices.Contains(noShows, id) {
			player := &t.Players[t.index(id)]
			player.NoShows++
			player.Out = player.NoShows >= noShowsToDrop
			forfeit = true
		}
	}
	if t.Format == Knockout && result == Drawn && !table.TieBreak {
		table.TieBreak, table.Serial = true, t.nextSerial()
		t.forfeitAbsentees()
	} else {
		table.Result, table.Forfeit = result, forfeit
	}
	return true
}

// Correct sets the result of a table, pending or decided, even after the
// finish. Later rounds stay as they were paired, except in a knockout.
func (t *Tournament) Correct(round, number int, result Result) error {
	table := t.table(round, number)
	switch {
	case t.Phase == Lobby:
		return errNotStarted
	case t.Phase == Cancelled:
		return games.Refusal("This tournament was cancelled, so its results cannot change.")
	case table == nil:
		return games.Refusal(fmt.Sprintf("There is no table %d in round %d.", number, round))
	case table.Result == Bye:
		return games.Refusal("That table is a bye, so it has no result to correct.")
	case !result.endsAMatch():
		return games.Refusal("Choose a result: the first player, the second player, a draw or neither.")
	case t.Format == Knockout && result == Drawn:
		return games.Refusal("A knockout match cannot end in a draw. Choose who goes through.")
	}
	corrected := *table
	corrected.Result, corrected.Forfeit = result, result == NeitherWon
	if t.Format == Knockout {
		if err := t.carryForward(corrected); err != nil {
			return err
		}
	}
	*table = corrected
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

// table is nil if there is no such table.
func (t *Tournament) table(round, number int) *Table {
	for i := range t.Tables {
		if table := &t.Tables[i]; table.Round == round && table.Number == number {
			return table
		}
	}
	return nil
}

// nextSerial never repeats, because a serial is only replaced by a higher one.
func (t *Tournament) nextSerial() int {
	highest := 0
	for _, table := range t.Tables {
		highest = max(highest, table.Serial)
	}
	return highest + 1
}

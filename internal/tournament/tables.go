package tournament

import (
	"slices"

	"github.com/clubcade/clubcade/internal/ids"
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
	// FirstAbsent and SecondAbsent mark the no-shows that count against the players.
	FirstAbsent  bool `json:"first_absent,omitempty"`
	SecondAbsent bool `json:"second_absent,omitempty"`
	// Thread is where its match is played, if not in the channel.
	Thread ids.Channel `json:"thread,omitempty"`
}

// Seats reports whether a player is at the table.
func (table Table) Seats(id string) bool { return id == table.First || id == table.Second }

// Winner is "" unless one of the two players won.
func (table Table) Winner() string {
	switch table.Result {
	case FirstWon:
		return table.First
	case SecondWon:
		return table.Second
	default:
		return ""
	}
}

// Opponent is the other player at the table, or "" for a bye.
func (table Table) Opponent(id string) string {
	if id == table.First {
		return table.Second
	}
	return table.First
}

func (table Table) absent(id string) bool {
	return id == table.First && table.FirstAbsent || id == table.Second && table.SecondAbsent
}

func (r Result) endsAMatch() bool {
	return r == FirstWon || r == SecondWon || r == Drawn || r == NeitherWon
}

// Pending lists the tables that need a game now. A pause does not stop them.
func (t *Tournament) Pending() []Table {
	if t.Over() {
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

// Table returns the table with that number in that round, if there is one.
func (t *Tournament) Table(round, number int) (Table, bool) {
	if table := t.table(round, number); table != nil {
		return *table, true
	}
	return Table{}, false
}

// pendingTable is nil unless the table with that serial needs a game.
func (t *Tournament) pendingTable(serial int) *Table {
	i := slices.IndexFunc(t.Tables, func(table Table) bool { return table.Serial == serial && table.Result == Pending })
	if i < 0 || t.Over() {
		return nil
	}
	return &t.Tables[i]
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

package match

import "github.com/clubcade/clubcade/internal/ids"

// Verdict is what a finished match meant to the club. A match stores it as JSON,
// so its fields must keep their names.
type Verdict struct {
	Rated bool
	// Before and After are the ratings by seat, if the match was a rated duel.
	Before, After [2]int
	Provisional   [2]bool
	Unrated       Unrated
	PersonalBest  bool
	// Sequel is the lobby that a party's Play again last opened.
	Sequel ids.Match `json:",omitempty"`
}

// Unrated is why a duel was not rated, or a party is on no table.
type Unrated string

// The reasons.
const (
	AgainstComputer Unrated = "computer"
	OutsideServer   Unrated = "no-server"
	LoserNeverMoved Unrated = "never-moved"
	OverDailyCap    Unrated = "daily-cap"
	Uncontested     Unrated = "uncontested"
	Voided          Unrated = "voided"
)

package match

// Verdict is what a finished match meant to the club. A match stores it as JSON,
// so its fields must keep their names.
type Verdict struct {
	Rated bool
	// Before and After are the ratings by seat, if the match was a rated duel.
	Before, After [2]int
	Provisional   [2]bool
	Unrated       Unrated
	PersonalBest  bool
}

// Unrated is why a duel was not rated.
type Unrated string

// The reasons.
const (
	AgainstComputer Unrated = "computer"
	OutsideServer   Unrated = "no-server"
	LoserNeverMoved Unrated = "never-moved"
	OverDailyCap    Unrated = "daily-cap"
	Voided          Unrated = "voided"
)

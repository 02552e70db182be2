// Package publish gathers what a club may show to the world, as a [Report].
package publish

import "encoding/json"

// Version goes up when a field of the JSON is removed or changes its meaning.
const Version = 1

// Report is one season of a club, with the champions of it and those before. It is the
// JSON file, and all that the page is made from. It has no place for an id.
type Report struct {
	Version int    `json:"version"`
	Title   string `json:"title,omitempty"`
	// Date is the day on which it was made. Days are in the club's time zone.
	Date        string       `json:"date"`
	Season      Season       `json:"season"`
	Champions   []Podium     `json:"champions"`
	Points      []PointsRow  `json:"points"`
	Tables      []Table      `json:"tables"`
	Tournaments []Tournament `json:"tournaments"`
	// MoreTournaments is true if the season's earliest were left out.
	MoreTournaments bool `json:"more_tournaments"`
}

// Season has no name until it is closed with one.
type Season struct {
	Number int    `json:"number"`
	Name   string `json:"name,omitempty"`
}

// Player is a member, as the world sees them.
type Player struct {
	// Number tells players apart within one report.
	Number int `json:"number"`
	// Name is empty if they chose so, were erased, or have no stored name.
	Name string `json:"name,omitempty"`
}

// Place is a player's rank, which others may share.
type Place struct {
	Rank   int     `json:"rank"`
	Player *Player `json:"player"`
}

// Record counts duels or matches.
type Record struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
}

// Kind is what a table ranks by.
type Kind string

// The kinds of table.
const (
	Ratings Kind = "ratings"
	Scores  Kind = "scores"
	Wins    Kind = "wins"
)

// Board names a leaderboard. Only one of scores has a mode and an edition, which counts from 1.
type Board struct {
	Game    string `json:"game"`
	Kind    Kind   `json:"kind"`
	Mode    string `json:"mode,omitempty"`
	Edition int    `json:"edition,omitempty"`
}

// Podium is the top of a leaderboard when its season closed.
type Podium struct {
	Season Season `json:"season"`
	Board
	Places []Place `json:"places"`
}

// PointsRow is what a player has earned over the season's tournaments.
type PointsRow struct {
	Place
	Points      int `json:"points"`
	Tournaments int `json:"tournaments"`
}

// Table is the top of a leaderboard.
type Table struct {
	Board
	Rows []Row `json:"rows"`
	// More is true if the leaderboard goes on.
	More bool `json:"more"`
}

// Row is a line of a leaderboard.
type Row struct {
	Place
	// Value is a rating, a score or a count of wins.
	Value       int     `json:"value"`
	Provisional bool    `json:"provisional,omitempty"`
	Record      *Record `json:"record,omitempty"`
	Parties     int     `json:"parties,omitempty"`
	// History has a leader's latest ratings, oldest first.
	History []int `json:"history,omitempty"`
}

// Tournament is one that has finished, or is being played.
type Tournament struct {
	Game      string     `json:"game"`
	Format    string     `json:"format"`
	Date      string     `json:"date"`
	Finished  bool       `json:"finished"`
	Entrants  int        `json:"entrants"`
	Podium    []Place    `json:"podium,omitempty"`
	Standings []Standing `json:"standings"`
	Bracket   []Round    `json:"bracket,omitempty"`
}

// Standing is a line of a tournament's table. An arcade night has no records.
type Standing struct {
	Place
	Points float64 `json:"points"`
	Record *Record `json:"record,omitempty"`
}

// Round is a column of a bracket. Its match i is fed by matches 2i and 2i+1 of the round before.
type Round struct {
	Number  int     `json:"number"`
	Matches []Match `json:"matches"`
}

// Match is a pairing of a knockout. One with no second player is a bye.
type Match struct {
	Players [2]*Player `json:"players"`
	// Through is 1 or 2 for the player who went on, and 0 until that is known.
	Through int `json:"through"`
}

// JSON is the file that docs/publishing.md describes.
func (r *Report) JSON() ([]byte, error) { return json.MarshalIndent(r, "", "  ") }

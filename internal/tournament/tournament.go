// Package tournament keeps the books of a round robin, a Swiss, a knockout, a league or an arcade night:
// who plays whom, the results and the standings. It has no clock and no I/O.
//
// Every error is a games.Refusal, and a refused call changes nothing.
package tournament

import (
	"slices"
	"time"

	"github.com/clubcade/clubcade/internal/locale"
)

// Format is a way of pairing players.
type Format string

// The formats.
const (
	RoundRobin Format = "round-robin"
	Swiss      Format = "swiss"
	Knockout   Format = "knockout"
	// League has no rounds to wait for. [NewLeague] opens one.
	League Format = "league"
	// ArcadeNight pairs no one. It is the format of every solo game, and is not chosen.
	ArcadeNight Format = "arcade-night"
)

// Formats lists the formats that pair players round by round.
var Formats = []Format{RoundRobin, Swiss, Knockout}

// Phase is how far along a tournament is.
type Phase string

// The phases.
const (
	Lobby     Phase = "lobby"
	Running   Phase = "running"
	Paused    Phase = "paused"
	Finished  Phase = "finished"
	Cancelled Phase = "cancelled"
)

// Tournament is plain data, stored whole as JSON. A player's id appears there
// only as a whole string, so that it can be replaced by another unique one.
type Tournament struct {
	Format  Format   `json:"format"`
	Phase   Phase    `json:"phase"`
	Round   int      `json:"round"` // 0 before the start
	Rounds  int      `json:"rounds"`
	Players []Player `json:"players"` // in order of joining, then from the start by seed
	Tables  []Table  `json:"tables"`  // by round, then by number
	// Unplayed counts the rounds of a Swiss that were announced and could not be paired.
	Unplayed int `json:"unplayed,omitempty"`
	// FIDE is set at the start. A Swiss that began without it keeps the tie-breaks
	// that it began with, in which a bye adds nothing.
	FIDE bool `json:"fide,omitempty"`
	// Blocked marks a pause that no one ordered: a board could not be shown.
	Blocked bool `json:"blocked,omitempty"`
	// Threaded is true where each match is to have a thread.
	Threaded bool `json:"threaded,omitempty"`
	// Timer is zero unless the lobby was given a start time.
	Timer Timer `json:"timer,omitzero"`
	// Night is zero in any other format.
	Night Night `json:"night,omitzero"`
	// League is zero in any other format.
	League LeagueState `json:"league,omitzero"`
}

// Player is one entrant.
type Player struct {
	ID      string `json:"id"`
	Out     bool   `json:"out,omitempty"`
	Exit    Exit   `json:"exit,omitempty"` // why they are out, if that is known
	NoShows int    `json:"noshows,omitempty"`
	// SeenAt is when they last joined, or finished a match in which they moved.
	SeenAt time.Time `json:"seen,omitzero"`
}

// Exit is why a player is out.
type Exit string

// The ways out.
const (
	Left    Exit = "left"
	Removed Exit = "removed" // by the host
	Dropped Exit = "dropped" // for no-shows
)

var (
	errNotStarted = locale.Refuse("tournament.refusal.not-started")
	errStarted    = locale.Refuse("tournament.refusal.started")
	errOver       = locale.Refuse("tournament.refusal.over")
)

// New opens a lobby. Only a Swiss takes a number of rounds; 0 picks enough to
// find one leader, and Start lowers a number that the field is too small for.
func New(format Format, rounds int) (*Tournament, error) {
	switch {
	case !slices.Contains(Formats, format):
		return nil, locale.Refuse("tournament.refusal.no-format")
	case rounds < 0:
		return nil, locale.Refuse("tournament.refusal.too-few-rounds")
	case rounds > 0 && format != Swiss:
		return nil, locale.Refuse("tournament.refusal.rounds-not-swiss")
	}
	return &Tournament{Format: format, Phase: Lobby, Rounds: rounds}, nil
}

// Pause holds back the next round. Results of this round still count.
func (t *Tournament) Pause() error {
	return t.changePhase(Paused, locale.Refuse("tournament.refusal.paused"))
}

// Block pauses the tournament because a table's game could not be shown. The
// table gets a new game when play resumes, or in a league when its players agree again.
func (t *Tournament) Block(serial int) {
	table := t.pendingTable(serial)
	if table == nil {
		return
	}
	if t.IsLeague() {
		t.Tables = slices.DeleteFunc(t.Tables, func(table Table) bool { return table.Serial == serial })
	} else {
		table.Serial = t.nextSerial()
	}
	if t.Phase == Running {
		t.Phase, t.Blocked = Paused, true
	}
}

// Resume ends a pause. Advance then pairs the next round, if one is due.
func (t *Tournament) Resume() error {
	return t.changePhase(Running, locale.Refuse("tournament.refusal.not-paused"))
}

// Cancel ends the tournament where it stands.
func (t *Tournament) Cancel() error {
	if t.Over() {
		return errOver
	}
	t.Phase = Cancelled
	return nil
}

func (t *Tournament) changePhase(to Phase, already error) error {
	switch {
	case t.Over():
		return errOver
	case t.Phase == Lobby:
		return errNotStarted
	case t.Phase == to:
		return already
	}
	t.Phase, t.Blocked = to, false
	if t.IsNight() {
		t.Night.call(0)
	}
	return nil
}

// Over is true once the tournament has finished or been cancelled.
func (t *Tournament) Over() bool { return t.Phase == Finished || t.Phase == Cancelled }

// Snapshot returns a copy that later changes do not reach.
func (t *Tournament) Snapshot() Tournament {
	snapshot := *t
	snapshot.Players, snapshot.Tables = slices.Clone(t.Players), slices.Clone(t.Tables)
	snapshot.Night.Runs = slices.Clone(t.Night.Runs)
	snapshot.League.Calls = slices.Clone(t.League.Calls)
	return snapshot
}

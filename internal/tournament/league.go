package tournament

import (
	"cmp"
	"slices"
	"time"

	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/locale"
)

const week = 7 * 24 * time.Hour

var errLeagueEnded = locale.Refuse("league.refusal.ended")

// LeagueState is what a league has in place of pairings. Everyone meets everyone
// once, in any order. Two players get a table, in the league's one round, only
// when one accepts the other's [Call], so a match that is never played has none.
type LeagueState struct {
	EndsAt time.Time `json:"ends"`
	// Ended is set at EndsAt. The matches under way then are still played out.
	Ended    bool      `json:"ended,omitempty"`
	RemindAt time.Time `json:"remind,omitzero"`
	Calls    []Call    `json:"calls,omitempty"`
	// LastTable is the number of the newest table, which is also its serial.
	LastTable int `json:"last_table,omitempty"`
}

// NewLeague opens the lobby of a league.
func NewLeague(endsAt time.Time) *Tournament {
	return &Tournament{Format: League, Phase: Lobby, League: LeagueState{EndsAt: endsAt.UTC()}}
}

// IsLeague is true of a league.
func (t *Tournament) IsLeague() bool { return t.Format == League }

func (t *Tournament) leagueIsUnderWay() bool { return t.IsLeague() && t.Phase != Lobby && !t.Over() }

// ToPlay lists, by seed, those whom a player has yet to meet.
func (t *Tournament) ToPlay(id string) []string {
	if t.Seed(id) == 0 || t.isOut(id) {
		return nil
	}
	return slices.DeleteFunc(t.notMet(id), t.isOut)
}

// WithMatchesLeft lists the players who have someone to meet.
func (t *Tournament) WithMatchesLeft() (players []string) {
	for _, player := range t.Players {
		if len(t.ToPlay(player.ID)) > 0 {
			players = append(players, player.ID)
		}
	}
	return players
}

// MatchesLeft counts the matches that have not begun.
func (t *Tournament) MatchesLeft() (left int) {
	for _, player := range t.Players {
		left += len(t.ToPlay(player.ID))
	}
	return left / 2
}

// notMet lists everyone who has had no table with a player, even those who are out.
func (t *Tournament) notMet(id string) (others []string) {
	met := map[string]bool{id: true}
	for _, table := range t.Tables {
		if table.Seats(id) {
			met[table.Opponent(id)] = true
		}
	}
	for _, other := range t.Players {
		if !met[other.ID] {
			others = append(others, other.ID)
		}
	}
	return others
}

// leagueByes lists the leavers whom a player can no longer meet. Each is worth a
// win, or else those who met them in time would have had a point more to play for.
// Someone who left without playing gave no one that chance, and is worth nothing.
func (t *Tournament) leagueByes(id string) []string {
	if !t.IsLeague() || t.isOut(id) {
		return nil
	}
	return slices.DeleteFunc(t.notMet(id), func(other string) bool {
		return !t.isOut(other) || !slices.ContainsFunc(t.Tables, func(table Table) bool { return table.Seats(other) })
	})
}

// addLeagueTieBreaks is addTieBreaks for a league. A bye counts as beating the player who left.
func (t *Tournament) addLeagueTieBreaks(standings []Standing) {
	place := make(map[string]int, len(standings))
	for i, s := range standings {
		place[s.ID] = i
	}
	add := func(id, opponent string, share float64) {
		s, worth := &standings[place[id]], standings[place[opponent]].Points
		s.Buchholz += worth
		s.SonnebornBerger += worth * share
	}
	for _, table := range t.Tables {
		if table.Result != Pending {
			add(table.First, table.Second, share(table.First, &table))
			add(table.Second, table.First, share(table.Second, &table))
		}
	}
	for _, player := range t.Players {
		for _, leaver := range t.leagueByes(player.ID) {
			add(player.ID, leaver, 1)
		}
	}
}

// advanceLeague opens the one round, and finishes with the last match after the end date.
// Until that date it stays open even if everyone has met, for someone may yet join.
func (t *Tournament) advanceLeague() bool {
	switch {
	case !t.leagueIsUnderWay():
		return false
	case t.Round == 0:
		t.Round = 1
	case t.League.Ended && len(t.Pending()) == 0:
		t.Phase, t.Blocked, t.League.Calls = Finished, false, nil
	default:
		return false
	}
	return true
}

// EndIsDue is true of a league that has reached its end date and has yet to note it.
func (t *Tournament) EndIsDue(now time.Time) bool {
	return t.leagueIsUnderWay() && !t.League.Ended && clock.Reached(t.League.EndsAt, now)
}

// ReminderIsDue is true of a league whose weekly reminder has yet to go out.
func (t *Tournament) ReminderIsDue(now time.Time) bool {
	return t.Phase == Running && clock.Reached(t.League.RemindAt, now) && now.Before(t.League.EndsAt)
}

// LacksReminder is true of a league that has just begun.
func (t *Tournament) LacksReminder() bool { return t.leagueIsUnderWay() && t.League.RemindAt.IsZero() }

// PlanReminder sets the next reminder for the weekday and hour at which the league began, in now's zone.
// So that downtime leaves no backlog, that is never within half a week.
func (t *Tournament) PlanReminder(now time.Time) {
	next := cmp.Or(t.League.RemindAt, now).In(now.Location())
	for next.Before(now.Add(week / 2)) {
		next = next.AddDate(0, 0, 7)
	}
	t.League.RemindAt = next.UTC()
}

// scheduleLeague lets a league sleep between its dates, unless it has a board to watch.
func (r *Record) scheduleLeague(watchAt time.Time) {
	r.DueAt = r.Screen.RepaintAt
	if len(r.Pending()) > 0 {
		r.DueAt = clock.Earliest(r.DueAt, watchAt)
	}
	if !r.League.Ended {
		r.DueAt = clock.Earliest(r.DueAt, r.League.EndsAt)
	}
	if !r.League.Ended && r.Phase == Running {
		r.DueAt = clock.Earliest(r.DueAt, r.League.RemindAt)
	}
}

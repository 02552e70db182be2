package tournament

import (
	"slices"
	"time"

	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

const (
	// CallLasts is short, because whoever calls has to be there when the board comes.
	CallLasts = 10 * time.Minute

	// These keep calls from being a way to pester.
	callAgainAfter = 20 * time.Hour // "tomorrow", at about the same time
	callsAtOnce    = 3              // by one player, within CallLasts
	callsInARow    = 3              // to one player, who has not called back
)

// ErrCallClosed refuses an answer to a call that has lapsed or been answered.
var ErrCallClosed = locale.Refuse("league.refusal.call-closed")

// Call is one league player's latest challenge to another. It is kept until they meet, for the limits.
type Call struct {
	From   string    `json:"from"`
	To     string    `json:"to"`
	At     time.Time `json:"at"`
	InARow int       `json:"in_a_row,omitempty"`
	Closed bool      `json:"closed,omitempty"`
}

func (c *Call) isOpen(now time.Time) bool {
	return c != nil && !c.Closed && now.Before(c.At.Add(CallLasts))
}

// call is nil if the one has never called the other.
func (t *Tournament) call(from, to string) *Call {
	if i := slices.IndexFunc(t.League.Calls, func(c Call) bool { return c.From == from && c.To == to }); i >= 0 {
		return &t.League.Calls[i]
	}
	return nil
}

// IsCalling is true while one player's call to another can be accepted.
func (t *Tournament) IsCalling(from, to string, now time.Time) bool {
	return t.call(from, to).isOpen(now)
}

// CheckMayCall says why a player can call no one, if that is so.
func (t *Tournament) CheckMayCall(id string) error {
	switch {
	case t.Over():
		return errOver
	case t.Phase == Lobby || !t.IsLeague():
		return errNotStarted
	case t.League.Ended:
		return errLeagueEnded
	case t.Phase == Paused:
		return locale.Refuse("league.refusal.paused")
	case t.index(id) < 0:
		return locale.Refuse("league.refusal.not-entered")
	case t.isOut(id):
		return locale.Refuse("league.refusal.out")
	}
	return nil
}

func (t *Tournament) checkMayMeet(id, opponent string) error {
	if err := t.CheckMayCall(id); err != nil {
		return err
	}
	if !slices.Contains(t.ToPlay(id), opponent) {
		return locale.Refuse("league.refusal.no-match")
	}
	return nil
}

// Call challenges an opponent to their league match.
func (t *Tournament) Call(from, to string, now time.Time) error {
	if err := t.checkMayMeet(from, to); err != nil {
		return err
	}
	recent := 0
	for _, call := range t.League.Calls {
		if call.From == from && now.Before(call.At.Add(CallLasts)) {
			recent++
		}
	}
	last := t.call(from, to)
	switch {
	case last.isOpen(now):
		return locale.Refuse("league.refusal.calling")
	case last != nil && last.InARow >= callsInARow:
		return locale.Refuse("league.refusal.their-turn", phrase.Number("count", callsInARow))
	case last != nil && now.Before(last.At.Add(callAgainAfter)):
		hours := (last.At.Add(callAgainAfter).Sub(now) + time.Hour - 1) / time.Hour
		return locale.Refuse("league.refusal.called-lately", phrase.Number("count", int(hours)))
	case recent >= callsAtOnce:
		return locale.Refuse("league.refusal.many-calls", phrase.Number("count", callsAtOnce), phrase.Number("minutes", int(CallLasts.Minutes())))
	case last == nil:
		t.League.Calls = append(t.League.Calls, Call{From: from, To: to, At: now.UTC(), InARow: 1})
	default:
		last.At, last.InARow, last.Closed = now.UTC(), last.InARow+1, false
	}
	if back := t.call(to, from); back != nil {
		back.InARow = 0
	}
	return nil
}

// CloseCall declines or withdraws a call.
func (t *Tournament) CloseCall(from, to string, now time.Time) error {
	if !t.IsCalling(from, to, now) {
		return ErrCallClosed
	}
	t.call(from, to).Closed = true
	return nil
}

// Accept gives two players their table, and withdraws their calls to others.
func (t *Tournament) Accept(from, to string, now time.Time) error {
	if !t.IsCalling(from, to, now) {
		return ErrCallClosed
	}
	if err := t.checkMayMeet(to, from); err != nil {
		return err
	}
	t.League.LastTable++
	table := Table{Round: 1, Number: t.League.LastTable, Serial: t.League.LastTable, First: from, Second: to}
	// The seeds settle who moves first, so that each does in half their matches, whoever calls.
	if a, b := t.Seed(from), t.Seed(to); (a < b) == ((a+b)%2 == 0) {
		table.First, table.Second = to, from
	}
	t.Tables = append(t.Tables, table)
	t.League.Calls = slices.DeleteFunc(t.League.Calls, func(c Call) bool { return table.Seats(c.From) && table.Seats(c.To) })
	for i, call := range t.League.Calls {
		t.League.Calls[i].Closed = call.Closed || table.Seats(call.From)
	}
	t.See(from, now)
	t.See(to, now)
	return nil
}

// Seeded is the player with a seed, or "". A button names a player so, because their id may be erased.
func (t *Tournament) Seeded(seed int) string {
	if t.Round == 0 || seed < 1 || seed > len(t.Players) {
		return ""
	}
	return t.Players[seed-1].ID
}

func (l *LeagueState) rename(id, to string) {
	for i := range l.Calls {
		switch call := &l.Calls[i]; id {
		case call.From:
			call.From = to
		case call.To:
			call.To = to
		}
	}
}

package match

import (
	"time"

	"github.com/clubcade/clubcade/games"
)

// In a game of timed rounds everyone moves once a round, against one clock.

const (
	// lateBy is how long after its round a press may still have been meant for it.
	lateBy = 2 * time.Second
	// crowd is the most players whose every press gets an edit of its own. The
	// presses of more share one, which comes within crowdEdit.
	crowd     = 4
	crowdEdit = time.Second
)

// Timed is true of a game of timed rounds.
func (m *Match) Timed() bool { return m.Definition.Party.Round > 0 }

// round counts a series' rounds, or a timed game's, from 1.
func (m *Match) round() int {
	if m.Timed() {
		return len(m.Turns)/len(m.Players) + 1
	}
	return m.State.Current().Number
}

// closeRound plays Wait for all who have not moved. A round in which no member
// moved is the sign that they have all gone, once it has happened twice running.
func (m *Match) closeRound(now time.Time) error {
	deserted := m.round() > 1 && !m.movedSince(m.round()-1)
	for _, seat := range m.ToMove() {
		if err := m.apply(seat, games.Wait, now); err != nil {
			return err
		}
	}
	if deserted && m.Phase != Finished {
		m.Abandon(now)
	}
	return m.playForOthers(now)
}

// movedSince reports whether any member has moved in a round, or after it.
func (m *Match) movedSince(round int) bool {
	for _, turn := range m.Turns[(round-1)*len(m.Players):] {
		if turn.Move != games.Wait && !m.IsComputer(turn.Seat) {
			return true
		}
	}
	return false
}

// meantForLastRound is true of a press that comes before the new round is on
// screen, or just too late from a player who missed the last. The buttons
// cannot say so themselves, since their ids have to stay the same.
func (m *Match) meantForLastRound(seat games.Seat, now time.Time) bool {
	round := m.round()
	if !m.Timed() || round == 1 || m.Phase != Playing {
		return false
	}
	began := m.Deadline.Add(-m.Rules.Clock)
	return !m.Screen.Current() && !m.movedSince(round) || m.Players[seat].Round < round-1 && now.Before(began.Add(lateBy))
}

// SharesEdit is true if the click that made this match's last change is not to be
// answered with the message, because the scheduler is about to show it with others.
func (m *Match) SharesEdit() bool {
	return m.Rules.ForGroup() && !m.Screen.RepaintAt.After(m.Screen.ChangedAt.Add(crowdEdit))
}

// crowded is true while many may press at once.
func (m *Match) crowded() bool {
	return len(m.Players) > crowd && (m.Phase == Lobby || m.Timed() || !m.Live() && len(m.ToMove()) > crowd)
}

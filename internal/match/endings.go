package match

import (
	"slices"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
)

// Resign gives up a whole match, quits a run or leaves a lobby.
func Resign(m *Match, click Click, now time.Time) error {
	switch seat, seated := m.SeatOf(click.Member); {
	case m.Phase == Lobby:
		return Leave(m, click, now)
	case m.Phase == Finished:
		return ErrOver
	case !seated:
		return ErrNotYours
	case m.Players[seat].Out:
		return errOut
	default:
		return m.putOut([]games.Seat{seat}, Resigned, now)
	}
}

// putOut takes players out of the game. It goes on while two or more are in,
// and otherwise the last one in, if any, wins. The computer does not play on alone.
func (m *Match) putOut(seats []games.Seat, why Ending, now time.Time) error {
	for _, seat := range seats {
		m.Players[seat].Out = true
		m.answerCall(seat, now)
	}
	switch in := m.seatsWhere(func(seat games.Seat) bool { return !m.Players[seat].Out }); {
	case len(in) == 1:
		m.Finish(why, m.Member(in[0]), now)
	case len(m.TiedUp()) == 0:
		m.Finish(why, "", now)
	default:
		played := len(m.Turns)
		if err := m.playForOthers(now); err != nil {
			return err
		}
		if len(m.Turns) > played && m.Phase == Playing && !m.Timed() {
			m.RestartClock(now) // No member has moved, so the next may not be looking.
		}
	}
	return nil
}

// Abandon ends a match with no result.
func (m *Match) Abandon(now time.Time) {
	switch m.Phase {
	case Lobby:
		m.Finish(Withdrawn, "", now)
	case Countdown, Playing, Paused, Held:
		m.Finish(Abandoned, "", now)
	}
}

// Finish ends a match. It has no winner if that is empty.
func (m *Match) Finish(ending Ending, winner ids.Member, now time.Time) {
	m.Phase, m.Ending, m.Winner = Finished, ending, winner
	m.Deadline, m.Draft = time.Time{}, ""
	for _, seat := range m.Seats() {
		m.answerCall(seat, now)
	}
	if m.Rules.Daily != "" {
		m.Ping.DueAt = now // For its result.
	}
}

// Winners lists who has won a finished match, which may be the computer. In a game
// with scores it is all who share the most points, among those who stayed.
func (m *Match) Winners() (winners []ids.Member) {
	if m.Winner != "" {
		return []ids.Member{m.Winner}
	}
	if m.Ending == PlayedOut && m.Rules.ForGroup() {
		for _, seat := range m.winningSeats() {
			winners = append(winners, m.Member(seat))
		}
	}
	return winners
}

func (m *Match) winningSeats() []games.Seat {
	outcome, scores := m.State.Outcome(), m.Scores()
	if outcome.Won && !m.Players[outcome.Winner].Out {
		return []games.Seat{outcome.Winner}
	}
	return m.seatsWhere(func(seat games.Seat) bool { return scores != nil && scores[seat] > 0 && games.Place(scores, seat) == 1 })
}

// Scores has each seat's points, with none for a player who has left. It is nil
// for a game that keeps no scores, or has not begun.
func (m *Match) Scores() []int {
	scored, ok := m.State.Current().State.(games.Scored)
	if !ok || !m.Began() {
		return nil
	}
	scores := slices.Clone(scored.Scores())
	for seat, player := range m.Players {
		if player.Out {
			scores[seat] = 0
		}
	}
	return scores
}

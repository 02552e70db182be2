package match

import (
	"slices"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
)

// Plan is what a member asks to play.
type Plan struct {
	Rules Rules
	// Opponent is the member who is challenged, or the bot for the computer. If
	// it is empty, anyone may join.
	Opponent ids.Member
	// OpponentStarts gives the opponent the first seat.
	OpponentStarts bool
	// Group is the other seats of a party that plays again.
	Group []Player
	// ClosesAt is set for a daily run.
	ClosesAt time.Time
}

// Open makes a match for the member who clicked, which the answer to the click
// is to show. A solo game waits for its first move, one against the computer
// starts, and any other is a lobby.
func Open(plan Plan, offered arcade.List, click Click, now time.Time) (*Match, error) {
	if plan.Opponent == click.Member {
		return nil, errSelfChallenge
	}
	m := Replay(Record{
		ID: ids.Match(click.ID), Guild: click.Guild, Channel: click.Channel, CreatedAt: now,
		Rules: plan.Rules, ClosesAt: plan.ClosesAt, Players: append([]Player{{Member: click.Member}}, plan.Group...),
		// If the bot dies just after answering, only this token can find the message.
		Screen: display.Screen{Token: click.Token, Access: click.Access},
	}, offered)
	if m.Unplayable != nil {
		return nil, m.Unplayable
	}
	if m.Solo() {
		m.SoloLanguage = click.Language
	}
	if m.Private() {
		m.Screen.Token = display.Token{} // Until the answer is the run, it may edit something public.
	}
	if plan.Opponent != "" {
		m.Players = append(m.Players, Player{Member: plan.Opponent, Invited: plan.Rules.Level == ""})
	}
	if plan.OpponentStarts {
		slices.Reverse(m.Players)
		m.Opener = games.Second
	}
	switch {
	case m.Solo():
		m.enter(Paused, now)
	case m.Rules.Level != "":
		m.enter(Playing, now)
	default:
		m.enter(Lobby, now)
	}
	m.Screen.Change(now)
	m.Screen.Claim(now)
	if len(plan.Group) > 0 && m.Present() == len(m.Players) && m.Present() >= m.Definition.Seats.Min {
		return m, m.begin(click, now) // The rest are the computer, so there is no one to wait for.
	}
	return m, m.playForOthers(now)
}

// Arrange starts a match whose players are chosen already, and which the bot is to post.
func Arrange(record Record, offered arcade.List, now time.Time) (*Match, error) {
	m := Replay(record, offered)
	m.CreatedAt = now
	m.enter(Playing, now)
	m.Screen.Change(now)
	return m, m.Unplayable
}

// Rematch is the plan for a member who wants a finished match again. A duel's sides are swapped.
func (m *Match) Rematch(click Click) (Plan, error) {
	seat, seated := m.SeatOf(click.Member)
	switch {
	case !seated || m.Channel != click.Channel:
		return Plan{}, ErrNotYours
	case m.Phase != Finished:
		return Plan{}, errStillPlaying
	case m.Unplayable != nil:
		return Plan{}, ErrUnplayable
	case m.isDoubleClick(click, seat):
		return Plan{}, errDoubleClick
	}
	plan := Plan{Rules: m.Rules}
	plan.Rules.Daily = ""
	if err := plan.Rules.renew(m.Definition); err != nil {
		return Plan{}, err
	}
	if m.Definition.Seats.IsDuel() {
		plan.Opponent, plan.OpponentStarts = m.Member(seat.Other()), seat == games.First
	}
	if m.Rules.ForGroup() {
		plan.Group = m.regroup(click.Member)
	}
	if plan.Opponent.Forgotten() {
		return Plan{}, ErrOver
	}
	return plan, nil
}

// Offers reports whether a lobby is the very rematch that a member plans, made by their opponent.
func (r *Record) Offers(plan Plan, member ids.Member) bool {
	seat, seated := r.SeatOf(member)
	plan.Rules.Seed, plan.Rules.Language = r.Rules.Seed, r.Rules.Language
	return r.Phase == Lobby && seated && r.Rules == plan.Rules && (seat == games.Second) == plan.OpponentStarts
}

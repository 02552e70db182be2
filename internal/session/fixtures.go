package session

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/internal/catalog"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

var errUnchanged = errors.New("the match needs no change")

// InTournament is true of a match that a tournament arranged.
func (m *Match) InTournament() bool { return m.Fixture.Tournament != "" }

// arrangeMatches makes a tournament's live matches agree with its draw.
func (m *Manager) arrangeMatches(ctx context.Context, tx *store.Store, event *Event) (written []savedMatch, err error) {
	alter := func(id store.MatchID, change func(*Match) bool) error {
		saved, err := m.save(ctx, tx, id, func(match *Match) error {
			if !change(match) {
				return errUnchanged
			}
			wantShown(&match.Screen, false)
			return nil
		})
		if err == nil {
			written = append(written, saved)
		}
		if errors.Is(err, errUnchanged) {
			return nil
		}
		return err
	}

	live, err := tx.LiveFixtures(ctx, event.Channel)
	if err != nil {
		return nil, err
	}
	for _, id := range live {
		if err := alter(id, func(match *Match) bool { return match.follow(event.Draw) }); err != nil {
			return nil, err
		}
	}

	for _, table := range event.Draw.Pending() {
		if event.Draw.Phase != tournament.Running || slices.Contains(live, event.matchID(table)) {
			continue
		}
		match, err := event.newMatch(table)
		if err == nil {
			err = tx.Create(ctx, match.Match)
		}
		if err != nil {
			return nil, err
		}
		written = append(written, savedMatch{match: match})
		for _, member := range match.Members() {
			casual, err := tx.MatchOf(ctx, event.Channel, member)
			if err == nil {
				err = alter(casual.ID, (*Match).setAside)
			}
			if err != nil && !errors.Is(err, store.ErrNotFound) {
				return nil, err
			}
		}
	}
	return written, nil
}

// follow makes a match do as its tournament does, and reports whether that changed it.
func (m *Match) follow(draw *tournament.Tournament) bool {
	at := slices.IndexFunc(draw.Tables, func(table tournament.Table) bool { return table.Serial == m.Fixture.Serial })
	switch paused := draw.Phase == tournament.Paused; {
	case at >= 0 && draw.Tables[at].Result == tournament.FirstWon:
		m.finish(store.CalledOff, m.Member(games.First))
	case at >= 0 && draw.Tables[at].Result == tournament.SecondWon:
		m.finish(store.CalledOff, m.Member(games.Second))
	case at < 0 || draw.Tables[at].Result != tournament.Pending || draw.Phase == tournament.Cancelled:
		m.finish(store.CalledOff, "")
	case paused && m.Phase != store.Held:
		m.Phase, m.Deadline = store.Held, time.Time{}
	case !paused && m.Phase == store.Held:
		m.restartClock()
	default:
		return false
	}
	return true
}

// setAside stops the clock of a casual game, until its next move.
func (m *Match) setAside() bool {
	if m.Phase != store.Playing || m.ComputerToMove() {
		return false
	}
	m.pause()
	return true
}

func (e *Event) matchID(table tournament.Table) store.MatchID {
	return store.MatchID(fmt.Sprintf("%s-%d", e.ID, table.Serial))
}

func (e *Event) newMatch(table tournament.Table) (*Match, error) {
	rules, caption := e.Rules, fmt.Sprintf("Round %d, table %d", table.Round, table.Number)
	if table.TieBreak {
		// Rock-paper-scissors favours neither seat, and cannot be played for a draw.
		kind, _ := catalog.Find("rps-duel")
		throw, err := Challenge{Kind: kind, Game: rps.Game{Moves: rps.Classic()}, BestOf: 1, Clock: rules.Clock}.rules()
		if err != nil {
			return nil, err
		}
		rules, caption = throw, caption+", tie-break"
	}
	rules.Seed = newSeed()
	match, err := rebuild(&store.Match{
		ID: e.matchID(table), Guild: e.Guild, Channel: e.Channel, CreatedAt: now(), Rules: rules,
		Fixture: store.Fixture{Tournament: e.ID, Serial: table.Serial, TieBreak: table.TieBreak, Caption: caption},
		Players: [2]store.Player{{Member: store.MemberID(table.First)}, {Member: store.MemberID(table.Second)}},
		Screen:  store.Screen{Access: e.Screen.Access},
	})
	if err != nil {
		return nil, err
	}
	match.enter(store.Playing)
	wantShown(&match.Screen, false)
	return match, nil
}

// reportResult tells a tournament how one of its matches ended, and makes it due.
func reportResult(ctx context.Context, tx *store.Store, match *Match) error {
	if !match.InTournament() || match.Ending == store.CalledOff {
		return nil
	}
	event, err := decodeEvent(tx.Tournament(ctx, match.Fixture.Tournament))
	if err != nil {
		return err
	}
	result := tournament.NeitherWon
	switch {
	case match.Winner == match.Member(games.First):
		result = tournament.FirstWon
	case match.Winner == match.Member(games.Second):
		result = tournament.SecondWon
	case match.Ending == store.PlayedOut:
		result = tournament.Drawn
	}
	var noShows []string
	for _, seat := range match.ToMove() {
		moved := slices.ContainsFunc(match.Turns, func(turn games.Turn) bool { return turn.Seat == seat })
		if match.Ending == store.OutOfTime && !moved {
			noShows = append(noShows, string(match.Member(seat)))
		}
	}
	event.Draw.Report(match.Fixture.Serial, result, noShows...)
	return saveEvent(ctx, tx, event, 0)
}

// putOffForfeit gives a tournament match whose time is up a moment more, until
// its board is known to have been there for a whole turn.
func (m *Match) putOffForfeit() bool {
	screen := &m.Screen
	switch seen := screen.ShownAt.Add(m.Rules.Clock); {
	case !m.InTournament() || m.Phase != store.Playing:
		return false
	case len(m.Turns) == 0 && m.Draft == "" && !reached(seen):
		m.Deadline = seen
		return true
	case !m.Checked:
		m.Checked, screen.RepaintAt = true, now()
	case screen.RepaintAt.IsZero():
		return false
	}
	m.Deadline = now().Add(receiptDelay)
	return true
}

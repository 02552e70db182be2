package session

import (
	"context"
	"fmt"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

// presenceLasts is how long after joining, or after a match in which they moved, a
// player is taken to be waiting for their board.
const presenceLasts = 15 * time.Minute

// InTournament is true of a match that a tournament arranged.
func (m *Match) InTournament() bool { return m.Fixture.Tournament != "" }

func (e *Event) matchID(table tournament.Table) ids.Match {
	return ids.Match(fmt.Sprintf("%s-%d", e.ID, table.Serial))
}

func (e *Event) newMatch(table tournament.Table) (*Match, error) {
	rules, caption := e.Rules, fmt.Sprintf("Round %d, table %d", table.Round, table.Number)
	if table.TieBreak {
		// Rock-paper-scissors favours neither seat, and cannot be played for a draw.
		kind := builtin.Games().Find("rps-duel")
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
		Players: [2]store.Player{e.call(table.First), e.call(table.Second)},
		Screen:  store.Screen{Access: e.Screen.Access},
	})
	if err != nil {
		return nil, err
	}
	match.enter(store.Playing)
	wantShown(&match.Screen, false)
	return match, nil
}

func (e *Event) call(id string) store.Player {
	return store.Player{Member: ids.Member(id), Expected: now().Before(e.Draw.Player(id).SeenAt.Add(presenceLasts))}
}

// reportResult tells a tournament how one of its matches ended, and makes it due.
// If the tournament itself has ended the match, it saves its own draw over this one.
func reportResult(ctx context.Context, tx *store.Store, match *Match) error {
	if !match.InTournament() || match.Ending == store.CalledOff {
		return nil
	}
	event, err := decodeEvent(tx.Tournament(ctx, match.Fixture.Tournament))
	if err != nil {
		return err
	}
	if match.Ending == store.Abandoned {
		event.Draw.Block(match.Fixture.Serial)
		return saveEvent(ctx, tx, event, 0)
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
	for seat, player := range match.Players {
		switch {
		case match.HasMoved(games.Seat(seat)):
			event.Draw.See(string(player.Member), now())
		case match.Ending == store.OutOfTime && player.Member != match.Winner:
			noShows = append(noShows, string(player.Member))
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

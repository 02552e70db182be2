package club

import (
	"context"
	"slices"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
)

// RecordParty is [Record] for a group game.
func RecordParty(ctx context.Context, tx *store.Store, m *match.Match, at time.Time) error {
	m.Verdict = match.Verdict{}
	switch {
	case m.Ending != match.PlayedOut && m.Ending != match.Resigned && m.Ending != match.OutOfTime:
		return nil
	case m.Guild == "":
		m.Verdict.Unrated = match.OutsideServer
		return nil
	case !wasContested(&m.Record):
		m.Verdict.Unrated = match.Uncontested
	}
	_, result, err := nextResult(ctx, tx, &m.Record, at)
	if err != nil {
		return err
	}
	result.Outcome, result.Verdict = store.Party, m.Verdict
	if err := tx.Results().Add(ctx, result); err != nil {
		return err
	}
	return tx.Parties().Add(ctx, result, partyPlayers(m))
}

// wasContested is true if two members both played and stayed to the end.
// Beating computers, idlers and empty seats earns nothing.
func wasContested(m *match.Record) bool {
	rivals := map[games.Seat]bool{}
	for _, turn := range m.Turns {
		if turn.Move != games.Wait && !m.IsComputer(turn.Seat) && !m.Players[turn.Seat].Out {
			rivals[turn.Seat] = true
		}
	}
	return len(rivals) >= 2
}

func partyPlayers(m *match.Match) (players []store.PartyPlayer) {
	points, winners := make([]int, len(m.Players)), m.Winners()
	copy(points, m.Scores())
	for _, seat := range m.Seats() {
		if player := m.Players[seat]; !m.IsComputer(seat) {
			players = append(players, store.PartyPlayer{
				Seat: seat, Member: player.Member, Points: points[seat], Won: slices.Contains(winners, player.Member), Left: player.Out,
			})
		}
	}
	return players
}

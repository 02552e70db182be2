package store

import (
	"context"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
)

// PartyPlayer is how one member did in a party.
type PartyPlayer struct {
	Seat      games.Seat
	Member    ids.Member
	Points    int
	Won, Left bool
}

func (p *PartyPlayer) columns() []column {
	return []column{
		{"seat", &p.Seat},
		{"member_id", &p.Member},
		{"points", &p.Points},
		{"won", &p.Won},
		{"left_early", &p.Left},
	}
}

func (p *PartyPlayer) fields() []any { return fields(p.columns()) }

// Wins are counted when they are asked for, so a void party needs no undoing.
const (
	// CROSS JOIN has SQLite find a season's parties first, and not read every season's players.
	ofParties = ` FROM results r CROSS JOIN party_players p WHERE p.guild_id = r.guild_id AND p.number = r.number
		AND outcome = 'party' AND NOT voided AND r.guild_id = ? AND season = ? AND `
	countedWins   = "count(*) FILTER (WHERE unrated = '' AND won)"
	countedPlayed = "count(*) FILTER (WHERE unrated = '')"
	winnersOf     = ofParties + "kind = ? AND " + remembered + " GROUP BY member_id HAVING " + countedWins + " > 0"
)

var partyPlayerColumns = list(new(PartyPlayer).columns(), "")

// Parties is the table of who played in each party.
type Parties struct{ db *Store }

// Parties returns that table.
func (s *Store) Parties() Parties { return Parties{s} }

// Add stores the players of a result, of whom there is at least one, in one statement.
func (t Parties) Add(ctx context.Context, result Result, players []PartyPlayer) error {
	var values []any
	for _, player := range players {
		values = append(values, fields(player.columns(), result.Guild, result.Number)...)
	}
	return t.db.change(ctx, nil,
		"INSERT INTO party_players ("+partyPlayerColumns+", guild_id, number) VALUES "+placeholders(len(players), len(values)/len(players)), values...)
}

// Players returns the members of a result's party, by seat.
func (t Parties) Players(ctx context.Context, result Result) ([]PartyPlayer, error) {
	return queryAll(ctx, t.db, (*PartyPlayer).fields,
		"SELECT "+partyPlayerColumns+" FROM party_players WHERE guild_id = ? AND number = ? ORDER BY seat", result.Guild, result.Number)
}

// PartyWinner is a row of a table of wins. Equal wins share a rank.
type PartyWinner struct {
	Rank         int
	Member       ids.Member
	Wins, Played int
}

// Top returns part of a table of wins, most first, without erased members.
func (t Parties) Top(ctx context.Context, ladder Ladder, skip, limit int) ([]PartyWinner, error) {
	return queryAll(ctx, t.db, func(w *PartyWinner) []any { return []any{&w.Rank, &w.Member, &w.Wins, &w.Played} },
		"SELECT rank() OVER (ORDER BY "+countedWins+" DESC) AS place, member_id, "+countedWins+", "+countedPlayed+" AS played"+
			winnersOf+" ORDER BY place, played, member_id LIMIT ? OFFSET ?", ladder.and(limit, skip)...)
}

// Count is how many rows Top can reach.
func (t Parties) Count(ctx context.Context, ladder Ladder) (count int, err error) {
	err = t.db.queryRow(ctx, "SELECT count(*) FROM (SELECT member_id"+winnersOf+") AS winners", ladder.and()...).Scan(&count)
	return count, err
}

// PartyRecord is a member's season in one kind of party.
type PartyRecord struct {
	Game         string
	Wins, Played int
	// Practice counts the parties that were unrated, and so are in neither of those.
	Practice int
}

// Of returns a member's record in each kind of party in a season.
func (t Parties) Of(ctx context.Context, guild ids.Guild, season int, member ids.Member) ([]PartyRecord, error) {
	return queryAll(ctx, t.db, func(r *PartyRecord) []any { return []any{&r.Game, &r.Wins, &r.Played, &r.Practice} },
		"SELECT kind, "+countedWins+", "+countedPlayed+", count(*) FILTER (WHERE unrated <> '')"+
			ofParties+"member_id = ? GROUP BY kind ORDER BY kind", guild, season, member)
}

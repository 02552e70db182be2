package store

import (
	"context"

	"github.com/clubcade/clubcade/internal/ids"
)

// Tally counts a member's duels.
type Tally struct {
	Wins, Losses, Draws int
}

// Games is how many duels were counted.
func (t Tally) Games() int { return t.Wins + t.Losses + t.Draws }

// Standing is a member's rating and record on a ladder.
type Standing struct {
	Ladder
	Member                        ids.Member
	Rating, Deviation, Volatility float64
	Tally
	// Streak counts wins in a row, or losses if it is negative.
	Streak int
}

const standingColumns = "guild_id, season, kind, member_id, rating, deviation, volatility, wins, losses, draws, streak"

func (s *Standing) fields() []any {
	return []any{
		&s.Guild, &s.Season, &s.Kind, &s.Member, &s.Rating, &s.Deviation, &s.Volatility,
		&s.Wins, &s.Losses, &s.Draws, &s.Streak,
	}
}

// Standing returns a member's standing, which has no games if they have not played.
func (s *Store) Standing(ctx context.Context, ladder Ladder, member ids.Member) (Standing, error) {
	standing := Standing{Ladder: ladder, Member: member}
	err := s.queryRow(ctx, "SELECT "+standingColumns+" FROM standings WHERE "+onLadder+" AND member_id = ?",
		ladder.and(member)...).Scan(standing.fields()...)
	return standing, optional(err)
}

// SaveStanding stores a standing, or removes one that has no games.
func (s *Store) SaveStanding(ctx context.Context, standing Standing) error {
	if standing.Games() == 0 {
		return s.change(ctx, nil, "DELETE FROM standings WHERE "+onLadder+" AND member_id = ?", standing.and(standing.Member)...)
	}
	return s.change(ctx, nil, "INSERT INTO standings ("+standingColumns+`) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (member_id, guild_id, season, kind) DO UPDATE SET
			rating = excluded.rating, deviation = excluded.deviation, volatility = excluded.volatility,
			wins = excluded.wins, losses = excluded.losses, draws = excluded.draws, streak = excluded.streak`,
		standing.fields()...)
}

// StandingsOf returns a member's standing in each kind of duel that they played in a season.
func (s *Store) StandingsOf(ctx context.Context, guild ids.Guild, season int, member ids.Member) ([]Standing, error) {
	return queryAll(ctx, s, (*Standing).fields,
		"SELECT "+standingColumns+" FROM standings WHERE member_id = ? AND guild_id = ? AND season = ? ORDER BY kind",
		member, guild, season)
}

// TopStandings returns part of a ladder, best first, without erased members.
func (s *Store) TopStandings(ctx context.Context, ladder Ladder, skip, limit int) ([]Standing, error) {
	return queryAll(ctx, s, (*Standing).fields,
		"SELECT "+standingColumns+" FROM standings WHERE "+onLadder+" AND "+remembered+" ORDER BY rating DESC, member_id LIMIT ? OFFSET ?",
		ladder.and(limit, skip)...)
}

// CountStandings is how many rows TopStandings can reach.
func (s *Store) CountStandings(ctx context.Context, ladder Ladder) (int, error) {
	var count int
	err := s.queryRow(ctx, "SELECT count(*) FROM standings WHERE "+onLadder+" AND "+remembered, ladder.and()...).Scan(&count)
	return count, err
}

// Rivalry is a member's record against one other.
type Rivalry struct {
	Ladder
	Member, Rival ids.Member
	Tally
	// Day is the last on which they met, and RatedOnDay counts its rated games.
	Day        string
	RatedOnDay int
}

const (
	rivalryColumns = "guild_id, season, kind, member_id, rival_id, wins, losses, draws, day, rated_on_day"
	ofPair         = " FROM rivalries WHERE " + onLadder + " AND member_id = ? AND rival_id = ?"
)

func (r *Rivalry) fields() []any {
	return []any{&r.Guild, &r.Season, &r.Kind, &r.Member, &r.Rival, &r.Wins, &r.Losses, &r.Draws, &r.Day, &r.RatedOnDay}
}

// Rivalry returns a member's record against a rival, which has no games if they have not met.
func (s *Store) Rivalry(ctx context.Context, ladder Ladder, member, rival ids.Member) (Rivalry, error) {
	rivalry := Rivalry{Ladder: ladder, Member: member, Rival: rival}
	err := s.queryRow(ctx, "SELECT "+rivalryColumns+ofPair, ladder.and(member, rival)...).Scan(rivalry.fields()...)
	return rivalry, optional(err)
}

// SaveRivalry stores one side of a rivalry, or removes one that has no games.
func (s *Store) SaveRivalry(ctx context.Context, rivalry Rivalry) error {
	if rivalry.Games() == 0 {
		return s.change(ctx, nil, "DELETE"+ofPair, rivalry.and(rivalry.Member, rivalry.Rival)...)
	}
	return s.change(ctx, nil, "INSERT INTO rivalries ("+rivalryColumns+`) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (member_id, guild_id, season, kind, rival_id) DO UPDATE SET
			wins = excluded.wins, losses = excluded.losses, draws = excluded.draws,
			day = excluded.day, rated_on_day = excluded.rated_on_day`,
		rivalry.fields()...)
}

// TopRivalries returns a member's most played rivalries.
func (s *Store) TopRivalries(ctx context.Context, ladder Ladder, member ids.Member, limit int) ([]Rivalry, error) {
	return queryAll(ctx, s, (*Rivalry).fields,
		"SELECT "+rivalryColumns+" FROM rivalries WHERE "+onLadder+" AND member_id = ? ORDER BY wins + losses + draws DESC, rival_id LIMIT ?",
		ladder.and(member, limit)...)
}

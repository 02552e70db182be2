package store

import (
	"context"
	"time"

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
	// RatedAt is when their last rated game ended.
	RatedAt time.Time
}

func (s *Standing) keyColumns() []column {
	return append(s.Ladder.columns(), column{"member_id", &s.Member})
}

func (s *Standing) changingColumns() []column {
	return []column{
		{"rating", &s.Rating},
		{"deviation", &s.Deviation},
		{"volatility", &s.Volatility},
		{"wins", &s.Wins},
		{"losses", &s.Losses},
		{"draws", &s.Draws},
		{"streak", &s.Streak},
		{"rated_at", (*instant)(&s.RatedAt)},
	}
}

func (s *Standing) columns() []column { return append(s.keyColumns(), s.changingColumns()...) }

func (s *Standing) fields() []any { return fields(s.columns()) }

var (
	standingColumns = list(new(Standing).columns(), "")
	upsertStanding  = insertInto("standings", new(Standing).columns()) +
		orUpdate(new(Standing).keyColumns(), new(Standing).changingColumns())
)

// Standings is the table of ratings and records.
type Standings struct{ db *Store }

// Standings returns that table.
func (s *Store) Standings() Standings { return Standings{s} }

// Get returns a member's standing, which has no games if they have not played.
func (t Standings) Get(ctx context.Context, ladder Ladder, member ids.Member) (Standing, error) {
	standing := Standing{Ladder: ladder, Member: member}
	err := t.db.queryRow(ctx, "SELECT "+standingColumns+" FROM standings WHERE "+onLadder+" AND member_id = ?",
		ladder.and(member)...).Scan(standing.fields()...)
	return standing, optional(err)
}

// Save stores a standing, or removes one that has no games.
func (t Standings) Save(ctx context.Context, standing Standing) error {
	if standing.Games() == 0 {
		return t.db.change(ctx, nil, "DELETE FROM standings WHERE "+onLadder+" AND member_id = ?", standing.and(standing.Member)...)
	}
	return t.db.change(ctx, nil, upsertStanding, standing.fields()...)
}

// Of returns a member's standing in each game that they played in a season.
func (t Standings) Of(ctx context.Context, guild ids.Guild, season int, member ids.Member) ([]Standing, error) {
	return queryAll(ctx, t.db, (*Standing).fields,
		"SELECT "+standingColumns+" FROM standings WHERE member_id = ? AND guild_id = ? AND season = ? ORDER BY kind",
		member, guild, season)
}

// Top returns part of a ladder, best first, without erased members.
func (t Standings) Top(ctx context.Context, ladder Ladder, skip, limit int) ([]Standing, error) {
	return queryAll(ctx, t.db, (*Standing).fields,
		"SELECT "+standingColumns+" FROM standings WHERE "+onLadder+" AND "+remembered+" ORDER BY rating DESC, member_id LIMIT ? OFFSET ?",
		ladder.and(limit, skip)...)
}

// Ahead counts the rows of Top whose rating rounds to more than a whole one.
func (t Standings) Ahead(ctx context.Context, ladder Ladder, rating int) (count int, err error) {
	err = t.db.queryRow(ctx, "SELECT count(*) FROM standings WHERE "+onLadder+" AND "+remembered+" AND rating >= ?",
		ladder.and(float64(rating)+0.5)...).Scan(&count)
	return count, err
}

// Count is how many rows Top can reach.
func (t Standings) Count(ctx context.Context, ladder Ladder) (int, error) {
	var count int
	err := t.db.queryRow(ctx, "SELECT count(*) FROM standings WHERE "+onLadder+" AND "+remembered, ladder.and()...).Scan(&count)
	return count, err
}

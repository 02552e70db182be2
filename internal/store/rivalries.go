package store

import (
	"context"

	"github.com/clubcade/clubcade/internal/ids"
)

// Rivalry is a member's record against one other.
type Rivalry struct {
	Ladder
	Member, Rival ids.Member
	Tally
	// Day is the last on which they met, and RatedOnDay counts its rated games.
	Day        string
	RatedOnDay int
}

const ofPair = " FROM rivalries WHERE " + onLadder + " AND member_id = ? AND rival_id = ?"

func (r *Rivalry) otherSide() Rivalry {
	other := *r
	other.Member, other.Rival, other.Wins, other.Losses = r.Rival, r.Member, r.Losses, r.Wins
	return other
}

func (r *Rivalry) keyColumns() []column {
	return append(r.Ladder.columns(), column{"member_id", &r.Member}, column{"rival_id", &r.Rival})
}

func (r *Rivalry) changingColumns() []column {
	return []column{
		{"wins", &r.Wins},
		{"losses", &r.Losses},
		{"draws", &r.Draws},
		{"day", &r.Day},
		{"rated_on_day", &r.RatedOnDay},
	}
}

func (r *Rivalry) columns() []column { return append(r.keyColumns(), r.changingColumns()...) }

func (r *Rivalry) fields() []any { return fields(r.columns()) }

var (
	rivalryColumns = list(new(Rivalry).columns(), "")
	upsertRivalry  = insertInto("rivalries", new(Rivalry).columns()) +
		orUpdate(new(Rivalry).keyColumns(), new(Rivalry).changingColumns())
)

// Rivalries is the table of records between two members.
type Rivalries struct{ db *Store }

// Rivalries returns that table.
func (s *Store) Rivalries() Rivalries { return Rivalries{s} }

// Get returns a member's record against a rival, which has no games if they have not met.
func (t Rivalries) Get(ctx context.Context, ladder Ladder, member, rival ids.Member) (Rivalry, error) {
	rivalry := Rivalry{Ladder: ladder, Member: member, Rival: rival}
	err := t.db.queryRow(ctx, "SELECT "+rivalryColumns+ofPair, ladder.and(member, rival)...).Scan(rivalry.fields()...)
	return rivalry, optional(err)
}

// Save stores one side of a rivalry, or removes one that has no games.
func (t Rivalries) Save(ctx context.Context, rivalry Rivalry) error {
	if rivalry.Games() == 0 {
		return t.db.change(ctx, nil, "DELETE"+ofPair, rivalry.and(rivalry.Member, rivalry.Rival)...)
	}
	return t.db.change(ctx, nil, upsertRivalry, rivalry.fields()...)
}

// handOver moves both sides of a member's rivalry to their alias, which has a
// part of it already if the two have met again while the member was being forgotten.
func (t Rivalries) handOver(ctx context.Context, own Rivalry, alias ids.Member) error {
	earlier, err := t.Get(ctx, own.Ladder, alias, own.Rival)
	if err != nil {
		return err
	}
	all := own
	all.Member, all.Tally = alias, Tally{own.Wins + earlier.Wins, own.Losses + earlier.Losses, own.Draws + earlier.Draws}
	own.Tally = Tally{}
	for _, side := range []Rivalry{all, all.otherSide(), own, own.otherSide()} {
		if err := t.Save(ctx, side); err != nil {
			return err
		}
	}
	return nil
}

// Top returns a member's most played rivalries.
func (t Rivalries) Top(ctx context.Context, ladder Ladder, member ids.Member, limit int) ([]Rivalry, error) {
	return queryAll(ctx, t.db, (*Rivalry).fields,
		"SELECT "+rivalryColumns+" FROM rivalries WHERE "+onLadder+" AND member_id = ? ORDER BY wins + losses + draws DESC, rival_id LIMIT ?",
		ladder.and(member, limit)...)
}

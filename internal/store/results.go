package store

import (
	"context"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
)

// Ladder is one game in one season of one server.
type Ladder struct {
	Guild  ids.Guild
	Season int
	Game   string
	// Edition is which of a solo game's rules its runs were played by.
	Edition int
}

const onLadder = "guild_id = ? AND season = ? AND kind = ?"

func (l *Ladder) columns() []column {
	return []column{{"guild_id", &l.Guild}, {"season", &l.Season}, {"kind", (*ladderKind)(l)}}
}

// and returns the arguments of onLadder, followed by more.
func (l *Ladder) and(more ...any) []any {
	return append([]any{l.Guild, l.Season, (*ladderKind)(l)}, more...)
}

// Outcome is which seat took a duel. It is empty for a run.
type Outcome string

// The outcomes.
const (
	FirstWon  Outcome = "first"
	SecondWon Outcome = "second"
	Drawn     Outcome = "draw"
	// Party is any group game's, whose members are in [Parties].
	Party Outcome = "party"
)

// Result is how one game ended.
type Result struct {
	Ladder
	// Number counts a server's results from 1.
	Number     int64
	Match      ids.Match
	Message    ids.Message
	Day        string
	FinishedAt time.Time
	Mode       match.Mode
	Score      int
	Level      string
	Ending     match.Ending
	// Members is by seat. The computer's seat, a run's second, and both of a party's are empty.
	Members [2]ids.Member
	Outcome Outcome
	// RatedBeforeErasure counts the pair's rated games of the day from before
	// one of them was erased, which their rivalry no longer shows.
	RatedBeforeErasure int
	// CountsAbsence is false of a game from before time away made a rating less certain.
	CountsAbsence bool
	Voided        bool
	Verdict       match.Verdict
}

func (r *Result) columns() []column {
	return slices.Concat(r.Ladder.columns(), []column{
		{"number", &r.Number},
		{"match_id", &r.Match},
		{"message_id", &r.Message},
		{"day", &r.Day},
		{"finished_at", (*instant)(&r.FinishedAt)},
		{"mode", &r.Mode},
		{"score", &r.Score},
		{"level", &r.Level},
		{"ending", &r.Ending},
		{"first_id", &r.Members[0]},
		{"second_id", &r.Members[1]},
		{"outcome", &r.Outcome},
		{"rated_before_erasure", &r.RatedBeforeErasure},
		{"counts_absence", &r.CountsAbsence},
	}, r.revisedColumns())
}

func (r *Result) revisedColumns() []column {
	verdict := &r.Verdict
	return []column{
		{"voided", &r.Voided},
		{"rated", &verdict.Rated},
		{"unrated", (*unratedCode)(&verdict.Unrated)},
		{"first_before", &verdict.Before[0]},
		{"first_after", &verdict.After[0]},
		{"first_provisional", &verdict.Provisional[0]},
		{"second_before", &verdict.Before[1]},
		{"second_after", &verdict.After[1]},
		{"second_provisional", &verdict.Provisional[1]},
		{"personal_best", &verdict.PersonalBest},
	}
}

func (r *Result) fields() []any { return fields(r.columns()) }

var (
	blankResult  = new(Result)
	selectResult = "SELECT " + list(blankResult.columns(), "") + " FROM results WHERE "
	insertResult = insertInto("results", blankResult.columns()) + " ON CONFLICT DO NOTHING"
	updateResult = "UPDATE results SET " + list(blankResult.revisedColumns(), " = ?") + " WHERE guild_id = ? AND number = ?"
)

// Results is the table of how games ended.
type Results struct{ db *Store }

// Results returns that table.
func (s *Store) Results() Results { return Results{s} }

// NextNumber is the number that a server's next result must have.
func (t Results) NextNumber(ctx context.Context, guild ids.Guild) (int64, error) {
	var next int64
	err := t.db.queryRow(ctx, "SELECT coalesce(max(number), 0) + 1 FROM results WHERE guild_id = ?", guild).Scan(&next)
	return next, err
}

// Add stores a result. If the match has one already, that is ErrConflict.
func (t Results) Add(ctx context.Context, result Result) error {
	return t.db.change(ctx, ErrConflict, insertResult, result.fields()...)
}

// Revise stores a result's new verdict, with its match too, and whether it is void.
func (t Results) Revise(ctx context.Context, result Result) error {
	if err := t.db.change(ctx, ErrNotFound, updateResult, fields(result.revisedColumns(), result.Guild, result.Number)...); err != nil {
		return err
	}
	return t.db.change(ctx, nil, "UPDATE matches SET verdict = ?, version = version + 1 WHERE id = ?",
		verdictJSON(result.Verdict), result.Match)
}

// findResults leaves out the server, for which SQLite would read all of that server's results.
var findResults = selectResult + "match_id = $1 OR message_id = $1"

// Find returns the result of a server's match, given the id of the match
// or of its message, or ErrNotFound. Of a message's several, it is the last.
func (t Results) Find(ctx context.Context, guild ids.Guild, id string) (last Result, err error) {
	// Many results have no message, and PostgreSQL would refuse to look for a NUL.
	if id == "" || strings.ContainsRune(id, 0) {
		return last, ErrNotFound
	}
	for result, err := range queryRows(ctx, t.db, (*Result).fields, findResults, id) {
		if err != nil {
			return Result{}, err
		}
		if result.Guild == guild && result.Number > last.Number {
			last = result
		}
	}
	if last.Number == 0 {
		return last, ErrNotFound
	}
	return last, nil
}

// OnLadder yields, in order, a ladder's results that are not void, from after one number up to another.
func (t Results) OnLadder(ctx context.Context, ladder Ladder, after, last int64) iter.Seq2[Result, error] {
	return queryRows(ctx, t.db, (*Result).fields,
		selectResult+onLadder+" AND number > ? AND number <= ? AND NOT voided ORDER BY number", ladder.and(after, last)...)
}

// After returns the next of a server's results after the given number,
// of every season and game, void ones included.
func (t Results) After(ctx context.Context, guild ids.Guild, after int64, limit int) ([]Result, error) {
	return queryAll(ctx, t.db, (*Result).fields, selectResult+"guild_id = ? AND number > ? ORDER BY number LIMIT ?", guild, after, limit)
}

// LastRatings returns a member's rating after each of their last rated games, oldest first.
func (t Results) LastRatings(ctx context.Context, ladder Ladder, member ids.Member, limit int) ([]int, error) {
	const ofSeat = " FROM results WHERE " + onLadder + " AND rated = TRUE AND "
	seat := ladder.and(member)
	return queryColumn[int](ctx, t.db, `
		SELECT rating FROM (
			SELECT number, first_after AS rating`+ofSeat+`first_id = ?
			UNION ALL SELECT number, second_after`+ofSeat+`second_id = ?
			ORDER BY number DESC LIMIT ?
		) AS latest ORDER BY number`,
		append(append(seat, seat...), limit)...)
}

// LastDay is the day of a server's latest result, or empty.
func (t Results) LastDay(ctx context.Context, guild ids.Guild) (day string, err error) {
	err = t.db.queryRow(ctx, "SELECT day FROM results WHERE guild_id = ? ORDER BY number DESC LIMIT 1", guild).Scan(&day)
	return day, optional(err)
}

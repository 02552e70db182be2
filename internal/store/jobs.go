package store

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
)

// JobKind says what a job does. Kinds are stored, so their values never change.
type JobKind string

// The kinds of job.
const (
	SettleSeason JobKind = "season"
	ForgetMember JobKind = "forget"
	EraseServer  JobKind = "erase"
	// ScrubFile follows an erasure, and names no one.
	ScrubFile JobKind = "scrub"
)

// JobID is random, so that it names no member or server.
type JobID string

// Job is work that is too long for one transaction, and how far it has come.
type Job struct {
	ID JobID
	// Number is its place in the order in which the unfinished jobs were asked for.
	Number int64
	Kind   JobKind
	// Guild is the server that it is working on.
	Guild ids.Guild

	Season int
	// Voids are the season's void matches that ratings or scores still rest on.
	Voids []ids.Match

	Member, Alias ids.Member
	// Again is true if it has to go through the tables once more, because of what the member has done since it began.
	Again bool

	At Bookmark

	// Worker is a random name for whoever has it in hand.
	Worker string
	DueAt  time.Time
}

func (j *Job) changingColumns() []column {
	return []column{
		{"number", &j.Number},
		{"kind", &j.Kind},
		{"guild_id", &j.Guild},
		{"season", &j.Season},
		{"voids", commaList[ids.Match]{&j.Voids}},
		{"member_id", &j.Member},
		{"alias_id", &j.Alias},
		{"again", &j.Again},
		{"at_table", &j.At.Table},
		{"at_key", &j.At.Key},
		{"worker", &j.Worker},
		{"due_at", (*instant)(&j.DueAt)},
	}
}

func (j *Job) columns() []column { return append(j.changingColumns(), column{"id", &j.ID}) }

// Jobs is the table of unfinished jobs. One is changed only inside a transaction that has read it.
type Jobs struct{ db *Store }

// Jobs returns that table.
func (s *Store) Jobs() Jobs { return Jobs{s} }

// Get returns a job, or nil if it is done.
func (t Jobs) Get(ctx context.Context, id JobID) (*Job, error) { return t.find(ctx, "id = ?", id) }

// OfSeason returns the job that settles a season, or nil.
func (t Jobs) OfSeason(ctx context.Context, guild ids.Guild, season int) (*Job, error) {
	return t.find(ctx, "kind = ? AND guild_id = ? AND season = ?", SettleSeason, guild, season)
}

// OfMember returns the job that forgets a member, or nil.
func (t Jobs) OfMember(ctx context.Context, member ids.Member) (*Job, error) {
	return t.find(ctx, "kind = ? AND member_id = ?", ForgetMember, member)
}

// OfErasure returns the job that erases a server, or nil.
func (t Jobs) OfErasure(ctx context.Context, guild ids.Guild) (*Job, error) {
	return t.find(ctx, "kind = ? AND guild_id = ?", EraseServer, guild)
}

func (t Jobs) find(ctx context.Context, where string, args ...any) (*Job, error) {
	j := new(Job)
	err := t.db.queryRow(ctx, "SELECT "+list(j.columns(), "")+" FROM jobs WHERE "+where+t.db.holdingRow(), args...).Scan(fields(j.columns())...)
	if err != nil {
		return nil, optional(err)
	}
	return j, nil
}

// Underway is true if a job of some kind is working on a server.
func (t Jobs) Underway(ctx context.Context, kind JobKind, guild ids.Guild) (found bool, err error) {
	err = t.db.queryRow(ctx, "SELECT EXISTS (SELECT 1 FROM jobs WHERE kind = ? AND guild_id = ?)", kind, guild).Scan(&found)
	return found, err
}

// HasToWait is true while an earlier job of another kind is working on the same server. The server's
// erasure comes first whenever it was asked for, or rows could be written where it has already been.
func (t Jobs) HasToWait(ctx context.Context, j *Job) (wait bool, err error) {
	err = t.db.queryRow(ctx, "SELECT EXISTS (SELECT 1 FROM jobs WHERE guild_id = ? AND kind NOT IN (?, ?) AND (kind = ? OR (number, id) < (?, ?)))",
		j.Guild, j.Kind, ScrubFile, EraseServer, j.Number, j.ID).Scan(&wait)
	return wait, err
}

// Enqueue saves a job as the last that was asked for.
func (t Jobs) Enqueue(ctx context.Context, j *Job) error {
	if err := t.db.queryRow(ctx, "SELECT coalesce(max(number), 0) + 1 FROM jobs").Scan(&j.Number); err != nil {
		return err
	}
	return t.Save(ctx, j)
}

// Save stores what has changed in a job.
func (t Jobs) Save(ctx context.Context, j *Job) error {
	return t.db.change(ctx, nil, insertInto("jobs", j.columns())+orUpdate([]column{{"id", &j.ID}}, j.changingColumns()), fields(j.columns())...)
}

// Take gives a job to a worker until a given time, whoever had it before. It returns nil if the job is done.
func (t Jobs) Take(ctx context.Context, id JobID, worker string, until time.Time) (*Job, error) {
	taken, err := changeReturning(ctx, t.db, func(j *Job) []any { return fields(j.columns()) },
		"UPDATE jobs SET worker = ?, due_at = ? WHERE id = ? RETURNING "+list(new(Job).columns(), ""), worker, instant(until), id)
	if len(taken) == 0 {
		return nil, err
	}
	return &taken[0], nil
}

// PutOff sets when a job comes due, unless another worker has taken it.
func (t Jobs) PutOff(ctx context.Context, id JobID, worker string, until time.Time) error {
	return t.db.change(ctx, nil, "UPDATE jobs SET due_at = ? WHERE id = ? AND worker = ?", instant(until), id, worker)
}

// Delete drops a job that is done.
func (t Jobs) Delete(ctx context.Context, id JobID) error {
	return t.db.change(ctx, nil, "DELETE FROM jobs WHERE id = ?", id)
}

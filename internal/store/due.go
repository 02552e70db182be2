package store

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Agenda is a table whose rows come due.
type Agenda string

// The agendas.
const (
	DueMatches       Agenda = "matches"
	DueTournaments   Agenda = "tournaments"
	DueLimits        Agenda = "used_limits"
	DueAnnouncements Agenda = "announcements"
	DueJobs          Agenda = "jobs"
)

// Shards picks the servers on some of the Count shards. The zero value picks them all.
type Shards struct {
	IDs   []int // in order
	Count int
}

// condition continues a WHERE clause with Discord's rule for a server's shard.
// A direct message has no server, and comes to shard 0.
func (s Shards) condition() string {
	if len(s.IDs) == s.Count {
		return ""
	}
	numbers := make([]string, len(s.IDs))
	for i, id := range s.IDs {
		numbers[i] = strconv.Itoa(id)
	}
	return fmt.Sprintf(" AND (CAST('0' || guild_id AS BIGINT) >> 22) %% %d IN (%s)", s.Count, strings.Join(numbers, ", "))
}

// Agendas is the rows that come due, in whichever table.
type Agendas struct{ db *Store }

// Agendas returns them.
func (s *Store) Agendas() Agendas { return Agendas{s} }

// Claim leases up to limit rows that are due, oldest first. A leased
// row comes due again at leaseEnd unless it is saved before then, so work
// that a crash cuts short is not lost. The cast spares SQLite parsing the statement again for each limit.
func (t Agendas) Claim(ctx context.Context, agenda Agenda, on Shards, now, leaseEnd time.Time, limit int) ([]string, error) {
	return changeReturning(ctx, t.db, only[string], `
		WITH due AS (SELECT id FROM `+string(agenda)+` WHERE due_at > 0 AND due_at <= ?`+on.condition()+` ORDER BY due_at LIMIT CAST(? AS BIGINT)`+t.db.skippingHeldRows()+`)
		UPDATE `+string(agenda)+` SET due_at = ? WHERE id IN (SELECT id FROM due)
		RETURNING id`,
		instant(now), limit, instant(leaseEnd))
}

// Next is when the next row comes due, or zero if none will.
func (t Agendas) Next(ctx context.Context, agenda Agenda, on Shards) (time.Time, error) {
	var next instant
	err := t.db.queryRow(ctx, "SELECT coalesce(min(due_at), 0) FROM "+string(agenda)+" WHERE due_at > 0"+on.condition()).Scan(&next)
	return time.Time(next), err
}

// HastenRepaints makes every pending repaint due now, for a process that has the
// database to itself, and so knows that whoever was painting has stopped.
func (t Agendas) HastenRepaints(ctx context.Context, now time.Time) error {
	return t.db.change(ctx, nil,
		"UPDATE matches SET due_at = ?, repaint_at = ?, version = version + 1 WHERE due_at > 0 AND repaint_at > 0",
		instant(now), instant(now))
}

package store

import (
	"context"

	"github.com/clubcade/clubcade/internal/announcements/fault"
	"github.com/clubcade/clubcade/internal/ids"
)

// FaultSubject is what a club has a fault with. It has at most one with each.
type FaultSubject string

// The subjects.
const (
	ChannelFault FaultSubject = "channel"
	RoleFault    FaultSubject = "role"
)

// ClubFault is a fault that has not been put right.
type ClubFault struct {
	fault.Fault
	Subject FaultSubject
	// Told is true once a manager has been.
	Told bool
}

// ClubFaults is the table of them.
type ClubFaults struct{ db *Store }

// ClubFaults returns that table.
func (s *Store) ClubFaults() ClubFaults { return ClubFaults{s} }

// In lists a server's faults.
func (t ClubFaults) In(ctx context.Context, guild ids.Guild) ([]ClubFault, error) {
	return queryAll(ctx, t.db, func(f *ClubFault) []any { return []any{&f.Subject, &f.Code, &f.Of, &f.Told} },
		"SELECT subject, code, of_id, told FROM club_faults WHERE guild_id = ? ORDER BY subject", guild)
}

// Note stores a fault as untold, unless it is there already or the server has been erased.
func (t ClubFaults) Note(ctx context.Context, guild ids.Guild, subject FaultSubject, found fault.Fault) error {
	return t.db.change(ctx, nil, `
		INSERT INTO club_faults (guild_id, subject, code, of_id, told) SELECT guild_id, ?, ?, ?, FALSE FROM clubs WHERE guild_id = ?
		ON CONFLICT (guild_id, subject) DO UPDATE SET code = excluded.code, of_id = excluded.of_id, told = FALSE
		WHERE club_faults.code <> excluded.code OR club_faults.of_id <> excluded.of_id`,
		subject, found.Code, found.Of, guild)
}

// SetTold fails with ErrConflict if that changes nothing, so that only one caller tells of a fault.
func (t ClubFaults) SetTold(ctx context.Context, guild ids.Guild, subject FaultSubject, told bool) error {
	return t.db.change(ctx, ErrConflict, "UPDATE club_faults SET told = ? WHERE guild_id = ? AND subject = ? AND told <> ?", told, guild, subject, told)
}

// Clear drops a fault that has been put right.
func (t ClubFaults) Clear(ctx context.Context, guild ids.Guild, subject FaultSubject) error {
	return t.db.change(ctx, nil, "DELETE FROM club_faults WHERE guild_id = ? AND subject = ?", guild, subject)
}

package announcements

import (
	"context"
	"errors"
	"time"

	"github.com/clubcade/clubcade/internal/announcements/fault"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

func isFault(err error) bool { return errors.As(err, new(fault.Fault)) }

// note stores the fault that an attempt met, or that it met none, and returns its outcome.
// A manager who has only just caused it is told at once.
func (s *Service) note(ctx context.Context, a *store.Announcement, subject store.FaultSubject, outcome error) error {
	var err error
	if found, ok := errors.AsType[fault.Fault](outcome); ok {
		if err = s.db.ClubFaults().Note(ctx, a.Guild, subject, found); a.Origin.Token.Works(time.Now()) {
			s.Tell(ctx, a.Guild, a.Origin)
		}
	} else if outcome == nil {
		err = s.db.ClubFaults().Clear(ctx, a.Guild, subject)
	}
	if err != nil {
		s.log.Error("a club's faults could not be stored", "guild", a.Guild, "error", err)
	}
	return outcome
}

// Tell follows the answer to a manager with each fault that no manager has been told of.
func (s *Service) Tell(ctx context.Context, guild ids.Guild, to store.Origin) {
	faults, err := s.db.ClubFaults().In(ctx, guild)
	for _, found := range faults {
		if found.Told || s.db.ClubFaults().SetTold(ctx, guild, found.Subject, true) != nil {
			continue
		}
		if failure := s.poster.TellFault(ctx, to, found.Fault); failure != nil {
			err = errors.Join(err, failure, s.db.ClubFaults().SetTold(ctx, guild, found.Subject, false))
		}
	}
	if err != nil {
		s.log.Warn("a manager could not be told of a fault", "guild", guild, "error", err)
	}
}

// ShowFaults returns a club's faults for a manager to read, which counts as telling them.
func (s *Service) ShowFaults(ctx context.Context, guild ids.Guild) (shown []fault.Fault, err error) {
	faults, err := s.db.ClubFaults().In(ctx, guild)
	for _, found := range faults {
		shown = append(shown, found.Fault)
		_ = s.db.ClubFaults().SetTold(ctx, guild, found.Subject, true) // At worst they are told again.
	}
	return shown, err
}

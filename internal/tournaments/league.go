package tournaments

import (
	"context"

	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

var (
	errOneLeague   = locale.Refuse("league.refusal.one-league")
	errYouAreBusy  = locale.Refuse("league.refusal.you-are-busy")
	errTheyAreBusy = locale.Refuse("league.refusal.they-are-busy")
)

// Call challenges a league opponent. If they were calling too, it accepts their call instead.
func (s *Service) Call(ctx context.Context, id ids.Tournament, from, to ids.Member) (accepted bool, err error) {
	_, err = s.repository.editIn(ctx, id, func(tx *store.Store, t *tournament.Record) error {
		if accepted = t.IsCalling(string(to), string(from), clock.Now()); accepted {
			return accept(ctx, tx, t, to, from)
		}
		if err := t.Call(string(from), string(to), clock.Now()); err != nil {
			return err
		}
		return checkBothAreFree(ctx, tx, t.Channel, from, to)
	})
	return accepted, err
}

// Accept begins the match that one player has called another to.
func (s *Service) Accept(ctx context.Context, id ids.Tournament, from, to ids.Member) error {
	_, err := s.repository.editIn(ctx, id, func(tx *store.Store, t *tournament.Record) error { return accept(ctx, tx, t, from, to) })
	return err
}

// CloseCall declines or withdraws a call.
func (s *Service) CloseCall(ctx context.Context, id ids.Tournament, from, to ids.Member) error {
	_, err := s.repository.Edit(ctx, id, func(t *tournament.Record) error { return t.CloseCall(string(from), string(to), clock.Now()) })
	return err
}

func accept(ctx context.Context, tx *store.Store, t *tournament.Record, from, to ids.Member) error {
	if err := t.Accept(string(from), string(to), clock.Now()); err != nil {
		return err
	}
	return checkBothAreFree(ctx, tx, t.Channel, to, from)
}

// checkBothAreFree refuses a league match while either player is in another game in its channel.
// A league match can wait, so unlike a tournament's it sets no game aside.
func checkBothAreFree(ctx context.Context, tx *store.Store, channel ids.Channel, presser, opponent ids.Member) error {
	check := func(member ids.Member, busy error) error {
		live, err := tx.Matches().AllOf(ctx, channel, member)
		for _, m := range live {
			if m.Phase == match.Playing || m.Phase == match.Held || m.Fixture.InLeague() {
				return busy
			}
		}
		return err
	}
	if err := check(presser, errYouAreBusy); err != nil {
		return err
	}
	return check(opponent, errTheyAreBusy)
}

// remind posts a league's weekly reminder, if anyone has a match left. One that
// Discord refuses is skipped. After any other failure it comes due again.
func (u *upkeep) remind(ctx context.Context, t *tournament.Record) error {
	if t.MatchesLeft() > 0 {
		posting, cancel := context.WithTimeout(ctx, display.Timeout)
		defer cancel()
		if failure := u.painter.RemindLeague(posting, t); failure != nil && !display.IsFinal(failure) {
			return failure
		}
	}
	_, err := u.repository.editIn(ctx, t.ID, func(tx *store.Store, latest *tournament.Record) error { return planReminder(ctx, tx, latest) })
	return err
}

func planReminder(ctx context.Context, tx *store.Store, t *tournament.Record) error {
	now, err := club.LocalTime(ctx, tx, t.Guild)
	if err == nil {
		t.PlanReminder(now)
	}
	return err
}

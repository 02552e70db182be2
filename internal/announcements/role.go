package announcements

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/clubcade/clubcade/internal/announcements/fault"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// Roles gives and takes roles. Doing either twice, or to a member who has left, is harmless.
// What only a manager can put right is a [fault.Fault].
type Roles interface {
	// CheckRole returns nil if a role is fit for champions, and the bot can give it.
	CheckRole(ctx context.Context, guild ids.Guild, role ids.Role) error
	GiveRole(ctx context.Context, guild ids.Guild, role ids.Role, to ids.Member) error
	TakeRole(ctx context.Context, guild ids.Guild, role ids.Role, from ids.Member) error
}

// moveRole makes the last season's winners the role's only holders. It works
// from what is stored, so after a crash it goes on from wherever it was.
func (s *Service) moveRole(ctx context.Context, a *store.Announcement, settings store.Club) error {
	holders, err := s.db.RoleHolders().In(ctx, a.Guild)
	if err != nil {
		return err
	}
	var (
		role    = settings.ChampionRole
		winners []ids.Member
		unfit   error
	)
	if role != "" {
		if winners, err = s.winnersOf(ctx, a.Guild, settings.Season-1); err != nil {
			return err
		}
		if unfit = s.roles.CheckRole(ctx, a.Guild, role); unfit != nil && !isFault(unfit) {
			return unfit
		}
	}
	if errors.Is(unfit, fault.Fault{Code: fault.RoleModerates, Of: string(role)}) {
		winners = nil // Even one who has won again must not keep it.
	}

	// A role that is out of reach does not hold up another.
	var failure error
	stuck := map[ids.Role]bool{}
	for _, holder := range holders {
		if !stuck[holder.Role] && (holder.Role != role || !slices.Contains(winners, holder.Member)) {
			err := s.take(ctx, holder)
			if err != nil && !isFault(err) {
				return err
			}
			failure, stuck[holder.Role] = cmp.Or(failure, err), err != nil
		}
	}
	for _, winner := range winners {
		holder := store.RoleHolder{Guild: a.Guild, Role: role, Member: winner, Settled: true}
		if unfit == nil && !slices.Contains(holders, holder) {
			unfit = s.give(ctx, holder)
		}
	}
	return s.note(ctx, a, store.RoleFault, cmp.Or(unfit, failure))
}

func (s *Service) winnersOf(ctx context.Context, guild ids.Guild, season int) (winners []ids.Member, err error) {
	podiums, err := club.SeasonPodiums(ctx, s.db, guild, season)
	for _, podium := range podiums {
		for _, placing := range podium.Places {
			if placing.Place != 1 || placing.Member.Forgotten() || slices.Contains(winners, placing.Member) {
				continue
			}
			// No one would know to take the role back from a member who is being erased.
			erasure, err := s.db.Jobs().OfMember(ctx, placing.Member)
			if err != nil {
				return nil, err
			}
			if erasure == nil {
				winners = append(winners, placing.Member)
			}
		}
	}
	return winners, err
}

// give stores the holder first, so that no crash leaves a role that the bot does not know of.
func (s *Service) give(ctx context.Context, holder store.RoleHolder) error {
	if err := s.settle(ctx, holder, false); err != nil {
		return err
	}
	if err := s.roles.GiveRole(ctx, holder.Guild, holder.Role, holder.Member); err != nil {
		return err
	}
	return s.settle(ctx, holder, true)
}

func (s *Service) take(ctx context.Context, holder store.RoleHolder) error {
	if err := s.settle(ctx, holder, false); err != nil {
		return err
	}
	if err := s.roles.TakeRole(ctx, holder.Guild, holder.Role, holder.Member); err != nil {
		return err
	}
	return s.db.RoleHolders().Delete(ctx, holder)
}

func (s *Service) settle(ctx context.Context, holder store.RoleHolder, settled bool) error {
	holder.Settled = settled
	return s.db.RoleHolders().Save(ctx, holder)
}

// Uncrown takes their roles from a member who is about to be erased, and so could
// not be found later. A role that Discord will not take now stays with them.
func (s *Service) Uncrown(ctx context.Context, member ids.Member) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	held, err := s.db.RoleHolders().Of(ctx, member)
	for _, holder := range held {
		err = errors.Join(err, s.roles.TakeRole(ctx, holder.Guild, holder.Role, member))
	}
	if err != nil {
		s.log.Warn("an erased member keeps a champion's role", "error", err)
	}
}

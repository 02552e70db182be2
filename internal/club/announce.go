package club

import (
	"context"
	"fmt"
	"time"

	"github.com/clubcade/clubcade/internal/clock"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

// answerTime holds back what a press causes until the press has been answered, for its token is of no use before.
const answerTime = 3 * time.Second

// From returns the Club for a manager's press, so that what it causes can be announced where they are.
func (c *Club) From(origin store.Origin) *Club {
	from := *c
	from.origin = origin
	return &from
}

// announceSeason has the champions of a season that is closing announced, and their role moved.
func (c *Club) announceSeason(ctx context.Context, tx *store.Store, club *store.Club, season int) error {
	// The time tells it from the same season of a club that was erased a moment ago.
	post := store.Announcement{
		ID: fmt.Sprintf("season %s %d %d", club.Guild, season, clock.Now().UnixMilli()), Guild: club.Guild, Kind: store.SeasonPost, Season: season,
		Origin: c.origin, CreatedAt: clock.Now(), DueAt: clock.Now().Add(answerTime),
	}
	if err := tx.Announcements().Add(ctx, post); err != nil || club.ChampionRole == "" {
		return err
	}
	return c.moveRole(ctx, tx, club)
}

func (c *Club) moveRole(ctx context.Context, tx *store.Store, club *store.Club) error {
	if err := tx.RoleHolders().Unsettle(ctx, club.Guild); err != nil {
		return err
	}
	return tx.Announcements().Add(ctx, store.Announcement{
		ID: "role " + string(club.Guild), Guild: club.Guild, Kind: store.RoleMove,
		Origin: c.origin, CreatedAt: clock.Now(), DueAt: clock.Now().Add(answerTime),
	})
}

// AnnouncePodium has a finished tournament's podium posted, or corrected. Call it in the transaction that changes it.
func AnnouncePodium(ctx context.Context, tx *store.Store, t *tournament.Record) error {
	club, err := tx.Clubs().Get(ctx, t.Guild)
	if err != nil || club.Announcements == "" {
		return err
	}
	return tx.Announcements().Add(ctx, store.Announcement{
		ID: "podium " + string(t.ID), Guild: t.Guild, Kind: store.PodiumPost, Tournament: t.ID, CreatedAt: clock.Now(), DueAt: store.AtOnce,
	})
}

// followSettings starts or stops a club's mornings, and has its role moved, as its new settings ask.
func (c *Club) followSettings(ctx context.Context, tx *store.Store, club *store.Club, before Settings) error {
	if club.ChampionRole != before.ChampionRole {
		if err := tx.ClubFaults().Clear(ctx, club.Guild, store.RoleFault); err != nil {
			return err
		}
		if err := c.moveRole(ctx, tx, club); err != nil {
			return err
		}
	}
	if club.Announcements == before.Announcements {
		return nil
	}
	if err := tx.ClubFaults().Clear(ctx, club.Guild, store.ChannelFault); err != nil {
		return err
	}
	id := "morning " + string(club.Guild)
	if club.Announcements == "" {
		return tx.Announcements().Delete(ctx, id)
	}
	morning, err := LatestMorning(clock.Now(), club.Zone)
	if err != nil {
		return err
	}
	return tx.Announcements().Add(ctx, store.Announcement{
		ID: id, Guild: club.Guild, Kind: store.MorningPost, Day: morning.Day(0), CreatedAt: clock.Now(), DueAt: morning.Next(),
	})
}

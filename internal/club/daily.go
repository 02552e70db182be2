package club

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
)

// Daily is one day's challenge in one solo game.
type Daily struct {
	// Day is the date in the club's time zone, such as "2026-03-01".
	Day  string
	Seed uint64
	Ends time.Time
}

// Yesterday is the date before the challenge's.
func (d Daily) Yesterday() string { return addDays(d.Day, -1) }

// DailyRow is a member's counted run of a day.
type DailyRow = store.DailyScore

// Today returns the day's challenge. Its seed is keyed by the club's secret, so
// nobody can practise tomorrow's.
func (c *Club) Today(ctx context.Context, guild ids.Guild, game string) (Daily, error) {
	var club store.Club
	err := c.db.TransactIn(ctx, guild, func(tx *store.Store) (err error) {
		club, err = establish(ctx, tx, guild)
		return err
	})
	if err != nil {
		return Daily{}, err
	}
	now, err := inZone(time.Now(), club.Zone)
	if err != nil {
		return Daily{}, err
	}
	// A move to a zone further west must not bring back a day whose replays are out.
	// No two zones are over two dates apart, so a later day is from a clock that ran fast.
	latest, err := c.db.DailyRuns().LatestDay(ctx, guild, game, now.AddDate(0, 0, 2).Format(time.DateOnly))
	if err != nil {
		return Daily{}, err
	}
	now = catchUpWith(latest, now)
	day := now.Format(time.DateOnly)
	seed := binary.BigEndian.Uint64(keyedBy(club, day+" "+game))
	return Daily{Day: day, Seed: seed, Ends: endOfDay(now)}, nil
}

// keyedBy hashes text with a club's secret.
func keyedBy(club store.Club, text string) []byte {
	keyed := hmac.New(sha256.New, []byte(club.Secret))
	keyed.Write([]byte(text))
	return keyed.Sum(nil)
}

// Try is how far a member has come with a day's challenge.
type Try struct {
	// Open is their run, while they are playing it.
	Open *match.Record
	// Finished is also true of a run from before they were erased.
	Finished bool
}

// TryAt returns a member's try at a day's challenge.
func (c *Club) TryAt(ctx context.Context, guild ids.Guild, game, day string, member ids.Member) (Try, error) {
	club, err := c.db.Clubs().Get(ctx, guild)
	if err != nil {
		return Try{}, err
	}
	run, err := c.db.DailyRuns().Get(ctx, guild, game, day, member)
	switch {
	case errors.Is(err, store.ErrNotFound):
		used, err := c.db.Limits().Used(ctx, limitHash(club, day, game, member, ""))
		return Try{Finished: used > 0}, err
	case err != nil:
		return Try{}, err
	case run.Phase == match.Finished:
		return Try{Finished: true}, nil
	default:
		return Try{Open: run}, nil
	}
}

// Playable reports whether anyone can still play a day's challenge. After a change
// of zone, a run that was begun can outlast its day.
func (c *Club) Playable(ctx context.Context, guild ids.Guild, game, day string) (bool, error) {
	today, err := c.Today(ctx, guild, game)
	if err != nil || day >= today.Day {
		return true, err
	}
	unfinished, err := c.db.DailyRuns().Unfinished(ctx, guild, game, day, time.Now())
	return unfinished > 0, err
}

// DailyTable returns a day's finished runs, by edition and mode and then best
// first, with at most PageSize of each.
func (c *Club) DailyTable(ctx context.Context, guild ids.Guild, game, day string) ([]DailyRow, error) {
	return c.db.Reader().DailyRuns().Top(ctx, guild, game, day, PageSize)
}

// DailyWinners returns the best runs of a day in each edition and mode, with all
// that tie for it. A score of 0 wins nothing.
func (c *Club) DailyWinners(ctx context.Context, guild ids.Guild, game, day string) (winners []DailyRow, err error) {
	rows, err := c.DailyTable(ctx, guild, game, day)
	var best DailyRow
	for _, row := range rows {
		if row.Mode != best.Mode || row.Edition != best.Edition {
			best = row
		}
		if row.Score == best.Score && row.Score > 0 {
			winners = append(winners, row)
		}
	}
	return winners, err
}

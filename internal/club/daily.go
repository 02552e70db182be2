package club

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"time"

	"github.com/clubcade/clubcade/internal/store"
)

// Daily is one day's challenge in one kind of run.
type Daily struct {
	// Day is the date in the club's time zone, such as "2026-03-01".
	Day  string
	Seed uint64
	Ends time.Time
}

// DailyRow is a member's counted run of a day.
type DailyRow = store.DailyScore

// Today returns the day's challenge. Its seed is keyed by the club's secret, so
// nobody can practise tomorrow's.
func (c *Club) Today(ctx context.Context, guild store.GuildID, kind string) (Daily, error) {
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
	day := now.Format(time.DateOnly)
	keyed := hmac.New(sha256.New, []byte(club.Secret))
	keyed.Write([]byte(day + " " + kind))
	return Daily{Day: day, Seed: binary.BigEndian.Uint64(keyed.Sum(nil)), Ends: endOfDay(now)}, nil
}

// DailyTable returns a day's finished runs, by mode and then best first, with
// at most PageSize of each mode.
func (c *Club) DailyTable(ctx context.Context, guild store.GuildID, kind, day string) ([]DailyRow, error) {
	return c.db.Reader().TopDailyScores(ctx, guild, kind, day, PageSize)
}

func endOfDay(now time.Time) time.Time {
	year, month, day := now.Date()
	midnight := time.Date(year, month, day+1, 0, 0, 0, 0, now.Location())
	if midnight.Day() == day { // Some countries' clocks skip midnight in spring.
		_, midnight = midnight.ZoneBounds()
	}
	return midnight
}

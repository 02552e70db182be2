package club

import (
	"cmp"
	"context"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/typed"
	"github.com/clubcade/clubcade/phrase"
)

// MaxSeasonName is the most characters in a season's name, which has to fit in a button's id.
const MaxSeasonName = 50

// Season is a stretch of play with ratings and high scores of its own.
type Season struct {
	// Number counts from 1.
	Number int
	// Name is given when the season closes, and is empty until then.
	Name string
}

// Numbered is what a season is called if it is given no name.
func (s Season) Numbered() phrase.Phrase {
	return locale.Say("season.numbered", phrase.Number("number", s.Number))
}

// GivenName is empty for a season that is open, or that was stored under its number in English.
func (s Season) GivenName() string {
	if s.Name == s.Numbered().String() {
		return ""
	}
	return s.Name
}

// ParseSeasonName tidies a name, which may be empty, or refuses it.
func ParseSeasonName(text string) (string, error) {
	name := typed.Name(text)
	if utf8.RuneCountInString(name) > MaxSeasonName {
		return "", locale.Refuse("season.long-name", phrase.Number("count", MaxSeasonName))
	}
	if strings.ContainsFunc(name, typed.IsControl) {
		return "", locale.Refuse("season.control-characters")
	}
	return name, nil
}

// Closed is a season that has just been closed.
type Closed struct {
	Season
	// Underway is true if its top three are still being worked out.
	Underway bool
}

// CloseSeason keeps the current season's tables under a name, fixes their top
// three, starts the next afresh, and returns the one that it closed. It refuses
// any other number, so that a double press closes one season.
func (c *Club) CloseSeason(ctx context.Context, guild ids.Guild, by ids.Member, number int, name string) (Closed, error) {
	name, err := ParseSeasonName(name)
	if err != nil {
		return Closed{}, err
	}
	name = cmp.Or(name, Season{Number: number}.Numbered().String())
	var job *store.Job
	err = c.manage(ctx, guild, by, func(tx *store.Store, club *store.Club) (_ []store.Deed, err error) {
		if number != club.Season {
			return nil, locale.Refuse("season.not-open", phrase.Number("number", number), phrase.Number("current", club.Season))
		}
		club.Season++
		if err := tx.Clubs().NameSeason(ctx, guild, number, name, time.Now()); err != nil {
			return nil, err
		}
		if err := c.announceSeason(ctx, tx, club, number); err != nil {
			return nil, err
		}
		if job, err = seasonJob(ctx, tx, guild, number); err != nil {
			return nil, err
		}
		// If a void began the job, whoever has asked to be forgotten since then still comes before the close.
		return []store.Deed{{Code: store.ClosedSeason, Season: number, SeasonName: name}}, tx.Jobs().Enqueue(ctx, job)
	})
	if err != nil {
		return Closed{}, err
	}
	return Closed{Season{Number: number, Name: name}, !c.Jobs.Try(ctx, job.ID)}, nil
}

// findSeason takes 0 for the current season.
func findSeason(ctx context.Context, db *store.Store, guild ids.Guild, number int) (Season, error) {
	club, err := db.Clubs().Get(ctx, guild)
	switch {
	case err != nil:
		return Season{}, err
	case number == 0, number == club.Season:
		return Season{Number: club.Season}, nil
	case number < 0, number > club.Season:
		return Season{}, locale.Refuse("season.no-such", phrase.Number("number", number), phrase.Number("current", club.Season))
	}
	name, err := db.Clubs().SeasonName(ctx, guild, number)
	return Season{Number: number, Name: name}, err
}

package club

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/typed"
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

// ParseSeasonName tidies a name, which may be empty, or refuses it.
func ParseSeasonName(text string) (string, error) {
	name := typed.Name(text)
	if utf8.RuneCountInString(name) > MaxSeasonName {
		return "", refusef("A season's name can have at most %d characters.", MaxSeasonName)
	}
	if strings.ContainsFunc(name, typed.IsControl) {
		return "", games.Refusal("A season's name cannot have control characters, such as a change of direction. Type it instead of pasting it.")
	}
	return name, nil
}

// CloseSeason keeps the current season's tables under a name, starts the next
// afresh, and returns the one that it closed. It refuses any other number, so
// that a double press closes one season.
func (c *Club) CloseSeason(ctx context.Context, guild ids.Guild, by ids.Member, number int, name string) (Season, error) {
	name, err := ParseSeasonName(name)
	if err != nil {
		return Season{}, err
	}
	name = cmp.Or(name, fmt.Sprintf("Season %d", number))
	err = c.manage(ctx, guild, by, func(tx *store.Store, club *store.Club) (string, error) {
		if number != club.Season {
			return "", refusef("Season %d is not open. The club is in season %d.", number, club.Season)
		}
		club.Season++
		return fmt.Sprintf("closed season %d as “%s”", number, name), tx.NameSeason(ctx, guild, number, name, time.Now())
	})
	if err != nil {
		return Season{}, err
	}
	return Season{Number: number, Name: name}, nil
}

// findSeason takes 0 for the current season.
func findSeason(ctx context.Context, db *store.Store, guild ids.Guild, number int) (Season, error) {
	club, err := db.Club(ctx, guild)
	switch {
	case err != nil:
		return Season{}, err
	case number == 0, number == club.Season:
		return Season{Number: club.Season}, nil
	case number < 0, number > club.Season:
		return Season{}, refusef("There is no season %d. Seasons count from 1, and the club is in season %d.", number, club.Season)
	}
	name, err := db.SeasonName(ctx, guild, number)
	return Season{Number: number, Name: name}, err
}

func refusef(format string, args ...any) error { return games.Refusal(fmt.Sprintf(format, args...)) }

package club

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
)

// MaxChannels is the most channels that games can be limited to.
const MaxChannels = 25

// Settings is what a server's managers have chosen. A zero field is the default.
type Settings struct {
	// Channels is where games may start, or empty for anywhere.
	Channels []ids.Channel
	Clock    time.Duration
	Style    match.Style
	// Zone is an IANA name, an offset such as UTC+02:00, or empty for UTC.
	Zone     string
	RPSMoves rps.List
	// Season is changed only by CloseSeason.
	Season Season
}

// Settings returns a server's settings, in one indexed read.
func (c *Club) Settings(ctx context.Context, guild ids.Guild) (Settings, error) {
	club, err := c.db.Club(ctx, guild) // Not on the reader, where a game would queue behind reports.
	return settingsOf(club), err
}

// Configure stores what change does to a server's settings, unless it fails or
// a setting is refused. It runs inside a transaction, so it must not use the Club.
func (c *Club) Configure(ctx context.Context, guild ids.Guild, by ids.Member, change func(*Settings) error) error {
	return c.manage(ctx, guild, by, func(_ *store.Store, club *store.Club) (string, error) {
		before, after := settingsOf(*club), settingsOf(*club)
		if err := change(&after); err != nil {
			return "", err
		}
		if err := after.tidy(before); err != nil {
			return "", err
		}
		club.Channels, club.Clock, club.Style, club.Zone, club.RPSMoves = after.Channels, after.Clock, after.Style, after.Zone, after.RPSMoves
		return describeChange(before, after), nil
	})
}

func settingsOf(club store.Club) Settings {
	return Settings{
		Channels: slices.Clone(club.Channels), Clock: club.Clock, Style: club.Style, Zone: club.Zone,
		RPSMoves: slices.Clone(club.RPSMoves), Season: Season{Number: club.Season},
	}
}

// tidy puts each setting in its stored form, or refuses it. Moves that are
// unchanged are kept, even if they would be refused today.
func (s *Settings) tidy(before Settings) (err error) {
	s.Channels = slices.Compact(slices.Sorted(slices.Values(s.Channels)))
	switch {
	case len(s.Channels) > MaxChannels:
		return refusef("Games can be limited to at most %d channels.", MaxChannels)
	case s.Clock != 0 && s.Clock < time.Second:
		return games.Refusal("The turn clock must be at least a second, or 0 for the default.")
	case !slices.Contains([]match.Style{"", match.Emoji, match.ASCII, match.Words}, s.Style):
		return refusef("The style must be %s, %s or %s.", match.Emoji, match.ASCII, match.Words)
	}
	if s.Zone != "" {
		if s.Zone, err = ParseZone(s.Zone); err != nil {
			return err
		}
	}
	if len(s.RPSMoves) > 0 && !slices.Equal(s.RPSMoves, before.RPSMoves) {
		s.RPSMoves, err = rps.ParseList(strings.Join(s.RPSMoves, ","))
	}
	return err
}

// describeChange is empty if nothing changed.
func describeChange(before, after Settings) string {
	var changes []string
	note := func(name, was, is string) {
		if was != is {
			changes = append(changes, fmt.Sprintf("set %s to %s", name, cmp.Or(is, "the default")))
		}
	}
	note("the channels", commas(before.Channels), commas(after.Channels))
	note("the turn clock", seconds(before.Clock), seconds(after.Clock))
	note("the style", string(before.Style), string(after.Style))
	note("the time zone", before.Zone, after.Zone)
	note("the rock-paper-scissors moves", commas(before.RPSMoves), commas(after.RPSMoves))
	return strings.Join(changes, "; ")
}

func commas[T ~string](items []T) (text string) {
	for _, item := range items {
		text += ", " + string(item)
	}
	return strings.TrimPrefix(text, ", ")
}

func seconds(clock time.Duration) string {
	if clock == 0 {
		return ""
	}
	return fmt.Sprintf("%.0f seconds", clock.Seconds())
}

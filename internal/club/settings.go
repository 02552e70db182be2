package club

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/phrase"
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
	// Announcements is where mornings, podiums and champions are posted, or empty for nowhere.
	Announcements ids.Channel
	// ChampionRole is held by the winners of the last season that closed.
	ChampionRole ids.Role
	// Language is that of shared messages. If it is empty each follows whoever starts it, so English is "en".
	Language phrase.Language
	// AnnouncerLanguage is that of the manager who set Announcements.
	AnnouncerLanguage phrase.Language
	// Season is changed only by CloseSeason.
	Season Season
}

// SharedLanguage is the language of a shared message, given that of the member who starts it.
func (s Settings) SharedLanguage(starter phrase.Language) phrase.Language {
	return cmp.Or(s.Language, starter)
}

// Settings returns a server's settings, in one indexed read.
func (c *Club) Settings(ctx context.Context, guild ids.Guild) (Settings, error) {
	club, err := c.db.Clubs().Get(ctx, guild) // Not on the reader, where a game would queue behind reports.
	return settingsOf(club), err
}

// Configure stores what change does to a server's settings, unless it fails or
// a setting is refused. It runs inside a transaction, so it must not use the Club.
func (c *Club) Configure(ctx context.Context, guild ids.Guild, by ids.Member, change func(*Settings) error) error {
	return c.manage(ctx, guild, by, func(tx *store.Store, club *store.Club) ([]store.Deed, error) {
		before, after := settingsOf(*club), settingsOf(*club)
		if err := change(&after); err != nil {
			return nil, err
		}
		if err := after.tidy(before); err != nil {
			return nil, err
		}
		club.Channels, club.Clock, club.Style, club.Zone, club.RPSMoves = after.Channels, after.Clock, after.Style, after.Zone, after.RPSMoves
		club.Announcements, club.ChampionRole = after.Announcements, after.ChampionRole
		club.Language, club.AnnouncerLanguage = after.Language, after.AnnouncerLanguage
		return changesBetween(before, after), c.followSettings(ctx, tx, club, before)
	})
}

func settingsOf(club store.Club) Settings {
	return Settings{
		Channels: slices.Clone(club.Channels), Clock: club.Clock, Style: club.Style, Zone: club.Zone,
		RPSMoves: slices.Clone(club.RPSMoves), Season: Season{Number: club.Season},
		Announcements: club.Announcements, ChampionRole: club.ChampionRole,
		Language: club.Language, AnnouncerLanguage: club.AnnouncerLanguage,
	}
}

// tidy puts each setting in its stored form, or refuses it. Moves that are
// unchanged are kept, even if they would be refused today.
func (s *Settings) tidy(before Settings) (err error) {
	s.Channels = slices.Compact(slices.Sorted(slices.Values(s.Channels)))
	switch {
	case len(s.Channels) > MaxChannels:
		return locale.Refuse("settings.too-many-channels", phrase.Number("count", MaxChannels))
	case s.Clock != 0 && s.Clock < time.Second:
		return locale.Refuse("settings.short-clock")
	case !slices.Contains([]match.Style{"", match.Emoji, match.ASCII, match.Words}, s.Style):
		return locale.Refuse("settings.bad-style")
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

func changesBetween(before, after Settings) (deeds []store.Deed) {
	note := func(changed bool, deed store.Deed) {
		if changed {
			deeds = append(deeds, deed)
		}
	}
	note(!slices.Equal(before.Channels, after.Channels), store.Deed{Code: store.SetChannels, Channels: after.Channels})
	note(before.Clock != after.Clock, store.Deed{Code: store.SetClock, Seconds: int(after.Clock.Seconds())})
	note(before.Style != after.Style, store.Deed{Code: store.SetStyle, Style: after.Style})
	note(before.Zone != after.Zone, store.Deed{Code: store.SetZone, Zone: after.Zone})
	note(!slices.Equal(before.RPSMoves, after.RPSMoves), store.Deed{Code: store.SetMoves, Moves: after.RPSMoves})
	note(before.Announcements != after.Announcements, store.Deed{Code: store.SetAnnouncements, Channel: after.Announcements})
	note(before.ChampionRole != after.ChampionRole, store.Deed{Code: store.SetChampionRole, Role: after.ChampionRole})
	note(before.Language != after.Language, store.Deed{Code: store.SetLanguage, Language: after.Language})
	return deeds
}

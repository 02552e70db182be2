package store

import (
	"context"
	"slices"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/phrase"
)

// Club is what a server has chosen, and how far it has come.
type Club struct {
	Guild ids.Guild
	// Secret keys the daily seeds. It is empty until the club is first saved.
	Secret string
	Season int
	// Rewrites goes up whenever stored results are changed.
	Rewrites int64
	Channels []ids.Channel
	Clock    time.Duration
	Style    match.Style
	Zone     string
	RPSMoves []string

	Announcements ids.Channel
	ChampionRole  ids.Role

	// Language is empty unless it was chosen. AnnouncerLanguage is that of the manager who set up the announcements.
	Language, AnnouncerLanguage phrase.Language
}

func (c *Club) keyColumns() []column {
	return []column{{"guild_id", &c.Guild}}
}

func (c *Club) changingColumns() []column {
	return []column{
		{"season", &c.Season},
		{"rewrites", &c.Rewrites},
		{"channels", commaList[ids.Channel]{&c.Channels}},
		{"clock_ms", (*span)(&c.Clock)},
		{"style", &c.Style},
		{"zone", &c.Zone},
		{"rps_moves", commaList[string]{&c.RPSMoves}},
		{"announcements_id", &c.Announcements},
		{"champion_role_id", &c.ChampionRole},
		{"language", &c.Language},
		{"announcer_language", &c.AnnouncerLanguage},
	}
}

func (c *Club) columns() []column {
	return slices.Concat(c.keyColumns(), []column{{"secret", &c.Secret}}, c.changingColumns())
}

func (c *Club) fields() []any { return fields(c.columns()) }

var (
	clubColumns = list(new(Club).columns(), "")
	upsertClub  = insertInto("clubs", new(Club).columns()) +
		orUpdate(new(Club).keyColumns(), new(Club).changingColumns())
)

// Clubs is the table of clubs, with their closed seasons.
type Clubs struct{ db *Store }

// Clubs returns that table.
func (s *Store) Clubs() Clubs { return Clubs{s} }

// Get returns a server's club. One that was never saved is in its first season.
func (t Clubs) Get(ctx context.Context, guild ids.Guild) (Club, error) {
	club := Club{Guild: guild, Season: 1}
	err := t.db.queryRow(ctx, "SELECT "+clubColumns+" FROM clubs WHERE guild_id = ?", guild).Scan(club.fields()...)
	return club, optional(err)
}

// Save stores a club that was read in the same transaction.
func (t Clubs) Save(ctx context.Context, club Club) error {
	return t.db.change(ctx, nil, upsertClub, club.fields()...)
}

// NoteRewrite raises a club's Rewrites.
func (t Clubs) NoteRewrite(ctx context.Context, guild ids.Guild) error {
	return t.db.change(ctx, nil, "UPDATE clubs SET rewrites = rewrites + 1 WHERE guild_id = ?", guild)
}

// NameSeason keeps the name of a season that has closed.
func (t Clubs) NameSeason(ctx context.Context, guild ids.Guild, number int, name string, closedAt time.Time) error {
	return t.db.change(ctx, nil, "INSERT INTO seasons (guild_id, number, name, closed_at) VALUES (?, ?, ?, ?)",
		guild, number, name, instant(closedAt))
}

// SeasonName is empty for a season that has not closed.
func (t Clubs) SeasonName(ctx context.Context, guild ids.Guild, number int) (string, error) {
	var name string
	err := t.db.queryRow(ctx, "SELECT name FROM seasons WHERE guild_id = ? AND number = ?", guild, number).Scan(&name)
	return name, optional(err)
}

package store

import (
	"context"
	"slices"
	"time"

	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/phrase"
)

// AnnouncementKind says what is announced. Kinds are stored, so their values never change.
type AnnouncementKind string

// The kinds of announcement.
const (
	// MorningPost is one row for a club, which comes due again each day. That is why mornings never pile up.
	MorningPost AnnouncementKind = "morning"
	PodiumPost  AnnouncementKind = "podium"
	SeasonPost  AnnouncementKind = "season"
	// RoleMove is one row for a club, and posts nothing.
	RoleMove AnnouncementKind = "role"
)

// AtOnce is a due time that comes before every morning that is waiting its turn.
var AtOnce = time.UnixMilli(1)

// Origin is where a manager caused an announcement.
type Origin struct {
	Channel ids.Channel
	// Token answers them, for a while.
	Token    display.Token
	Language phrase.Language
}

// Announcement is something to be posted once.
type Announcement struct {
	// ID is made from what is announced, so that nothing is added twice.
	ID    string
	Guild ids.Guild
	Kind  AnnouncementKind
	// Language is chosen at the first try, so that a later one knows what to look for.
	Language phrase.Language
	// Day is the last morning that was dealt with.
	Day        string
	Season     int
	Tournament ids.Tournament
	Origin     Origin
	CreatedAt  time.Time

	// TriedAt is when posting it first began. From then on it may be in the channel.
	TriedAt  time.Time
	Failures int
	// Channel and Message are where it was posted.
	Channel ids.Channel
	Message ids.Message
	DueAt   time.Time

	asked int
}

func (a *Announcement) progressColumns() []column {
	return []column{
		{"day", &a.Day},
		{"language", &a.Language},
		{"tried_at", (*instant)(&a.TriedAt)},
		{"failures", &a.Failures},
		{"channel_id", &a.Channel},
		{"message_id", &a.Message},
	}
}

func (a *Announcement) renewedColumns() []column {
	return []column{
		{"origin_id", &a.Origin.Channel},
		{"origin_language", &a.Origin.Language},
		{"token", &a.Origin.Token.Value},
		{"token_expiry", (*instant)(&a.Origin.Token.Expiry)},
		{"created_at", (*instant)(&a.CreatedAt)},
		{"due_at", (*instant)(&a.DueAt)},
	}
}

func (a *Announcement) columns() []column {
	return slices.Concat(a.progressColumns(), a.renewedColumns(), []column{
		{"id", &a.ID},
		{"guild_id", &a.Guild},
		{"kind", &a.Kind},
		{"season", &a.Season},
		{"tournament_id", &a.Tournament},
		{"asked", &a.asked},
	})
}

// Announcements is the table of what is to be posted.
type Announcements struct{ db *Store }

// Announcements returns that table.
func (s *Store) Announcements() Announcements { return Announcements{s} }

// Add belongs in the transaction that causes the announcement. If it is there already, it comes due again.
func (t Announcements) Add(ctx context.Context, a Announcement) error {
	return t.db.change(ctx, nil,
		insertInto("announcements", a.columns())+orUpdate([]column{{"id", &a.ID}}, a.renewedColumns())+", asked = announcements.asked + 1",
		fields(a.columns())...)
}

// Get returns an announcement, or nil if there is none.
func (t Announcements) Get(ctx context.Context, id string) (*Announcement, error) {
	a := new(Announcement)
	if err := t.db.queryRow(ctx, "SELECT "+list(a.columns(), "")+" FROM announcements WHERE id = ?", id).Scan(fields(a.columns())...); err != nil {
		return nil, optional(err)
	}
	return a, nil
}

// Save stores how far an announcement has come. If it was asked for again since it was read, it is due at once.
func (t Announcements) Save(ctx context.Context, a *Announcement) error {
	return t.db.change(ctx, nil,
		"UPDATE announcements SET "+list(a.progressColumns(), " = ?")+", due_at = CASE WHEN asked = ? THEN CAST(? AS BIGINT) ELSE 1 END WHERE id = ?",
		fields(a.progressColumns(), a.asked, instant(a.DueAt), a.ID)...)
}

// Begin stores an announcement's TriedAt and Language, and leaves its lease alone.
func (t Announcements) Begin(ctx context.Context, a *Announcement) error {
	return t.db.change(ctx, ErrNotFound, "UPDATE announcements SET tried_at = ?, language = ? WHERE id = ?", instant(a.TriedAt), a.Language, a.ID)
}

// Delete drops an announcement.
func (t Announcements) Delete(ctx context.Context, id string) error {
	return t.db.change(ctx, nil, "DELETE FROM announcements WHERE id = ?", id)
}

// Hasten makes all that a server has not had posted due at once.
func (t Announcements) Hasten(ctx context.Context, guild ids.Guild) error {
	return t.db.change(ctx, nil,
		"UPDATE announcements SET due_at = ?, failures = 0, asked = asked + 1 WHERE guild_id = ? AND message_id = ''", instant(AtOnce), guild)
}

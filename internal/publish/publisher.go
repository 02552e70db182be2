package publish

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/typed"
	"github.com/clubcade/clubcade/phrase"
)

// MaxTitle is the most characters in a report's title.
const MaxTitle = 80

// Publisher makes the reports of every server's club.
type Publisher struct {
	db *store.Store
}

// New returns a Publisher that reads from db.
func New(db *store.Store) *Publisher { return &Publisher{db: db} }

// Report gathers a season, under a title that may be empty. Season 0 is the
// current one or, until that has a result, the one that was just closed.
func (p *Publisher) Report(ctx context.Context, guild ids.Guild, season int, title string) (report *Report, err error) {
	if title = typed.Name(title); utf8.RuneCountInString(title) > MaxTitle || strings.ContainsFunc(title, typed.IsControl) {
		return nil, locale.Refuse("publish.bad-title", phrase.Number("most", MaxTitle))
	}
	// The reader shows one instant, and no game waits for it.
	err = p.db.Reader().Transact(ctx, func(tx *store.Store) error {
		report, err = gather(ctx, tx, guild, season)
		if err == nil && season == 0 && report.Season.Number > 1 && len(report.Tables)+len(report.Points) == 0 {
			report, err = gather(ctx, tx, guild, report.Season.Number-1)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	report.Title = withoutIDs(title)
	return report, nil
}

// SetUnnamed stores whether a member's name is kept out of a server's reports.
func (p *Publisher) SetUnnamed(ctx context.Context, guild ids.Guild, member ids.Member, unnamed bool) error {
	return p.db.Unnamed().Set(ctx, guild, member, unnamed)
}

// IsUnnamed reports whether it is.
func (p *Publisher) IsUnnamed(ctx context.Context, guild ids.Guild, member ids.Member) (bool, error) {
	unnamed, err := p.db.Unnamed().In(ctx, guild)
	return slices.Contains(unnamed, member), err
}

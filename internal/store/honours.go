package store

import (
	"context"
	"slices"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/tournament"
)

// Measure is what decided a contest.
type Measure string

// The measures. All but the last are those of a season's tables.
const (
	ByRating     Measure = "rating"
	ByScore      Measure = "score"
	ByWins       Measure = "wins"
	ByTournament Measure = "tournament"
)

// Contest is one table of a closed season, or a finished tournament.
type Contest struct {
	Ladder
	Measure Measure
	// Mode is set for a table of scores.
	Mode match.Mode
	// Tournament and Format are set for a tournament.
	Tournament ids.Tournament
	Format     tournament.Format
	DecidedAt  time.Time
}

func (c *Contest) columns() []column {
	return append(c.Ladder.columns(), []column{
		{"measure", &c.Measure},
		{"mode", &c.Mode},
		{"tournament_id", &c.Tournament},
		{"format", &c.Format},
		{"decided_at", (*instant)(&c.DecidedAt)},
	}...)
}

func (c *Contest) fields() []any { return fields(c.columns()) }

// Placing is where a member, who may be Forgotten, finished. Equals share a place.
type Placing struct {
	Member ids.Member
	Place  int
	// Points is the rating, score or wins, or what a tournament adds to the season's points table.
	Points int
}

func (p *Placing) columns() []column {
	return []column{{"member_id", &p.Member}, {"place", &p.Place}, {"points", &p.Points}}
}

func (p *Placing) fields() []any { return fields(p.columns()) }

// Honour is one member's place in one contest.
type Honour struct {
	Contest
	Placing
}

func (h *Honour) columns() []column { return slices.Concat(h.Contest.columns(), h.Placing.columns()) }

func (h *Honour) fields() []any { return fields(h.columns()) }

var (
	contestColumns = list(new(Contest).columns(), "")
	honourColumns  = list(new(Honour).columns(), "")
)

// Honours is the table of final places.
type Honours struct{ db *Store }

// Honours returns that table.
func (s *Store) Honours() Honours { return Honours{s} }

// seasonTables has every row of a season's tables. $1 is the server and $2 the season.
const seasonTables = `
	SELECT kind, 'rating' AS measure, '' AS mode, member_id, CAST(round(rating) AS BIGINT) AS points
		FROM standings WHERE guild_id = $1 AND season = $2 AND deviation > 0
	UNION ALL SELECT kind, 'score', mode, member_id, score FROM high_scores WHERE guild_id = $1 AND season = $2
	UNION ALL SELECT kind, 'wins', '', member_id, count(*) FROM results r CROSS JOIN party_players p
		WHERE p.guild_id = r.guild_id AND p.number = r.number AND outcome = 'party' AND NOT voided AND unrated = '' AND won
		AND r.guild_id = $1 AND season = $2 GROUP BY kind, member_id`

// leaving are the members who asked to be forgotten before the season's job was asked for.
const leaving = "SELECT earlier.member_id FROM jobs own JOIN jobs earlier ON earlier.number < own.number WHERE own.guild_id = $1 AND own.season = $2"

// seasonPodiums leaves out erased members, as the tables do, unless they had a place before they were erased.
const seasonPodiums = `
	SELECT * FROM (
		SELECT kind, measure, mode, member_id, rank() OVER (PARTITION BY kind, measure, mode ORDER BY points DESC) AS place, points
		FROM (` + seasonTables + `) AS t WHERE ` + remembered + ` AND member_id NOT IN (` + leaving + `) OR EXISTS (
			SELECT 1 FROM honours h WHERE h.guild_id = $1 AND h.season = $2
			AND h.kind = t.kind AND h.measure = t.measure AND h.mode = t.mode AND h.member_id = t.member_id)
	) AS ranked WHERE place <= 3`

// WorkOutSeason returns the top three of each of a closed season's tables. It counts every party, so ask the Reader.
func (t Honours) WorkOutSeason(ctx context.Context, guild ids.Guild, season int) ([]Honour, error) {
	closed, err := queryAll(ctx, t.db, only[instant], "SELECT closed_at FROM seasons WHERE guild_id = ? AND number = ?", guild, season)
	if err != nil || len(closed) == 0 {
		return nil, err
	}
	return queryAll(ctx, t.db, func(h *Honour) []any {
		h.Guild, h.Season, h.DecidedAt = guild, season, time.Time(closed[0])
		return append([]any{(*ladderKind)(&h.Ladder), &h.Measure, &h.Mode}, h.Placing.fields()...)
	}, seasonPodiums, guild, season)
}

// FixSeason stores what WorkOutSeason returned, in place of any from before.
func (t Honours) FixSeason(ctx context.Context, guild ids.Guild, season int, honours []Honour) error {
	if err := t.db.change(ctx, nil, "DELETE FROM honours WHERE guild_id = ? AND season = ? AND tournament_id = ''", guild, season); err != nil {
		return err
	}
	return t.add(ctx, honours)
}

// FixTournament stores a finished tournament's places, in the season that is open.
// Places from before are replaced, and their season and time are kept.
func (t Honours) FixTournament(ctx context.Context, r *tournament.Record, now time.Time) error {
	club, err := t.db.Clubs().Get(ctx, r.Guild)
	if err != nil {
		return err
	}
	return t.fixTournamentIn(ctx, r, club.Season, now)
}

func (t Honours) fixTournamentIn(ctx context.Context, r *tournament.Record, season int, at time.Time) error {
	contest := Contest{
		Ladder:  Ladder{Guild: r.Guild, Season: season, Game: r.Rules.Game},
		Measure: ByTournament, Tournament: r.ID, Format: r.Format, DecidedAt: at,
	}
	err := t.db.queryRow(ctx, "SELECT "+contestColumns+" FROM honours WHERE tournament_id = ? LIMIT 1", r.ID).Scan(contest.fields()...)
	if err := optional(err); err != nil {
		return err
	}
	if err := t.db.change(ctx, nil, "DELETE FROM honours WHERE tournament_id = ?", r.ID); err != nil || r.Phase != tournament.Finished {
		return err
	}
	var honours []Honour
	for _, place := range r.Places() {
		honours = append(honours, Honour{contest, Placing{Member: ids.Member(place.ID), Place: place.Number, Points: place.SeasonPoints}})
	}
	return t.add(ctx, honours)
}

func (t Honours) add(ctx context.Context, honours []Honour) error {
	for _, honour := range honours {
		if err := t.db.change(ctx, nil, insertInto("honours", honour.columns()), honour.fields()...); err != nil {
			return err
		}
	}
	return nil
}

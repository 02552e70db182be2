package release

import (
	"fmt"
	"strings"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
)

func (r reading) settings() {
	s, err := r.club.Settings(r.t.Context(), r.guild)
	must(r.t, err)
	r.facts["settings"] = fmt.Sprintf("season %d, channels %v, clock %v, style %q, zone %q, moves %v",
		s.Season.Number, s.Channels, s.Clock, s.Style, s.Zone, s.RPSMoves)
}

func (r reading) leaderboards(kind *arcade.Definition) {
	modes, party := []match.Mode{""}, kind.Seats.IsParty()
	if kind.RealTime != nil && !party {
		modes = []match.Mode{match.Live, match.Step}
		r.daily(kind.Name)
	}
	for _, season := range []int{1, 2} {
		for _, mode := range modes {
			for edition := range kind.LatestEdition() + 1 {
				r.leaderboard(club.Board{Game: kind.Name, Party: party, Mode: mode, Edition: edition, Season: season})
			}
		}
	}
}

func (r reading) leaderboard(board club.Board) {
	page, err := r.club.Leaderboard(r.t.Context(), r.guild, board)
	must(r.t, err)
	question := strings.TrimSpace(fmt.Sprintf("leaderboard of season %d, %s %s", board.Season, board.Game, board.Mode))
	r.facts[question+ofEdition(board.Edition)] = fmt.Sprintf("%q %s", page.Season.Name, listOf(page.Rows, func(row club.Row) string {
		return fmt.Sprintf("%d. %s %d provisional %t %d-%d-%d", row.Rank, row.Member, row.Points, row.Provisional, row.Wins, row.Losses, row.Draws)
	}))
}

// ofEdition is empty for a game's first edition, as in the questions from before there were others.
func ofEdition(edition int) string {
	if edition == 0 {
		return ""
	}
	return fmt.Sprint(", edition ", edition)
}

func (r reading) daily(kind string) {
	today, err := r.club.Today(r.t.Context(), r.guild, kind)
	must(r.t, err)
	rows, err := r.club.DailyTable(r.t.Context(), r.guild, kind, today.Day)
	must(r.t, err)
	r.facts["daily "+kind] = fmt.Sprintf("%s until %s, seed %d, %s", today.Day, today.Ends.UTC().Format(time.RFC3339), today.Seed,
		listOf(rows, func(row club.DailyRow) string { return fmt.Sprintf("%s %s %d", row.Member, row.Mode, row.Score) }))
}

func (r reading) stats(member ids.Member) {
	stats, err := r.club.Stats(r.t.Context(), r.guild, 0, member, member)
	must(r.t, err)
	for _, duel := range stats.Duels {
		r.facts[fmt.Sprintf("stats of %s, %s", member, duel.Game)] = fmt.Sprintf("rating %d, %d-%d-%d, streak %d, history %v, rivals %s",
			duel.Rating, duel.Wins, duel.Losses, duel.Draws, duel.Streak, duel.History,
			listOf(duel.Rivals, func(rival club.Rival) string {
				return fmt.Sprintf("%s %d-%d-%d", rival.Member, rival.Wins, rival.Losses, rival.Draws)
			}))
	}
	for _, run := range stats.Runs {
		r.facts[fmt.Sprintf("stats of %s, %s %s", member, run.Game, run.Mode)+ofEdition(run.Edition)] = fmt.Sprint("best ", run.Best)
	}
	for _, party := range stats.Parties {
		r.facts[fmt.Sprintf("stats of %s, %s", member, party.Game)] = fmt.Sprintf("won %d of %d, practice %d", party.Wins, party.Played, party.Practice)
	}
}

func (r reading) career(member ids.Member) {
	career, err := r.club.Career(r.t.Context(), r.guild, member)
	must(r.t, err)
	r.facts["career of "+string(member)] = fmt.Sprintf("%d seasons, streak %d, best %d, titles %s", career.Seasons, career.Streak.Current, career.Streak.Best,
		listOf(career.Titles, func(title store.Honour) string {
			return describeContest(title.Contest) + ": " + describePlacing(title.Placing)
		}))

	known, err := r.db.Names().Of(r.t.Context(), r.guild, member)
	must(r.t, err)
	r.facts["name of "+string(member)] = known[member].Display
}

func (r reading) honours() {
	for page := 1; ; page++ {
		hall, err := r.club.HallOfFame(r.t.Context(), r.guild, page)
		must(r.t, err)
		for _, podium := range hall.Podiums {
			r.facts["podium of "+describeContest(podium.Contest)] = listOf(podium.Places, describePlacing)
		}
		if page >= hall.Last {
			break
		}
	}
	for _, season := range []int{1, 2} {
		points, err := r.club.Points(r.t.Context(), r.guild, season, 1)
		must(r.t, err)
		r.facts[fmt.Sprint("points of season ", season)] = listOf(points.Rows, func(row store.Scorer) string {
			return fmt.Sprintf("%d. %s %d, won %d of %d", row.Rank, row.Member, row.Points, row.Wins, row.Played)
		})
	}
}

func describeContest(c store.Contest) string {
	return strings.TrimSpace(fmt.Sprintf("season %d, %s by %s %s%s", c.Season, c.Game, c.Measure, c.Mode, c.Tournament))
}

func describePlacing(p store.Placing) string {
	return fmt.Sprintf("%d. %s %d", p.Place, p.Member, p.Points)
}

// announcing is what a server says in public: where, in which language, and about whom.
func (r reading) announcing(guild ids.Guild) {
	s, err := r.club.Settings(r.t.Context(), guild)
	must(r.t, err)
	holders, err := r.db.RoleHolders().In(r.t.Context(), guild)
	must(r.t, err)
	unnamed, err := r.db.Unnamed().In(r.t.Context(), guild)
	must(r.t, err)
	r.facts["announcing in "+string(guild)] = fmt.Sprintf("channel %q, languages %q and %q, role %q held by %s, unnamed %v",
		s.Announcements, s.Language, s.AnnouncerLanguage, s.ChampionRole, listOf(holders, func(h store.RoleHolder) string { return string(h.Member) }), unnamed)
}

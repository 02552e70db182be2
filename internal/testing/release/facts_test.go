package release

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/games/frogger"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/storetest"
	"github.com/clubcade/clubcade/internal/tournament"
)

// facts is what a database shows, as answers by question. Old fixtures hold
// them, so an answer's form must stay: to check more, ask a new question. They
// name each field and quote no message, so that both are free to grow and change.
type facts map[string]string

// reading gathers the facts of one database through today's code.
type reading struct {
	facts
	t     *testing.T
	db    *store.Store
	club  *club.Club
	guild ids.Guild
}

func readFacts(t *testing.T, url string, c *fixtureClub) facts {
	db, err := store.OpenBeside(t.Context(), url)
	must(t, err)
	defer db.Close()
	r := reading{facts{}, t, db, club.New(db), ids.Guild(c.GuildID())}
	for _, id := range readColumn(t, url, "SELECT id FROM matches") {
		r.match(ids.Match(id))
	}
	for _, id := range readColumn(t, url, "SELECT id FROM tournaments") {
		r.tournament(ids.Tournament(id))
	}
	r.settings()
	for _, kind := range builtin.Games() {
		r.leaderboards(kind)
	}
	for _, member := range []string{c.A.ID, c.B.ID, c.C.ID} {
		r.stats(ids.Member(member))
	}
	return r.facts
}

func readColumn(t *testing.T, url, query string) (values []string) {
	db := storetest.Connect(t, url)
	defer db.Close()
	rows, err := db.Query(query)
	must(t, err)
	defer rows.Close()
	for rows.Next() {
		var value string
		must(t, rows.Scan(&value))
		values = append(values, value)
	}
	must(t, rows.Err())
	return values
}

func listOf[T any](items []T, describe func(T) string) string {
	described := make([]string, len(items))
	for i, item := range items {
		described[i] = describe(item)
	}
	return "[" + strings.Join(described, "; ") + "]"
}

func (r reading) match(id ids.Match) {
	m, err := r.db.Matches().Get(r.t.Context(), id)
	must(r.t, err)
	rules := m.Rules
	kind := builtin.Games().Find(rules.Game)
	known := kind != nil
	if !known || kind.Revision != rules.Revision {
		r.t.Fatalf("%s: match %s needs revision %d of %s", brokenPromise, id, rules.Revision, rules.Game)
	}
	game, err := kind.Decode([]byte(rules.Options))
	must(r.t, err)
	state, err := games.Replay(games.Series{Game: game, BestOf: rules.BestOf, ReplayDraws: kind.ReplayDraws}, rules.Seed, m.Turns)
	if err != nil {
		r.t.Fatalf("%s: match %s does not replay: %v", brokenPromise, id, err)
	}
	series, outcome, name := state.(games.SeriesState), state.Outcome(), fmt.Sprintf("match %s of %s", id, rules.Game)
	r.facts[name] = fmt.Sprintf("%s, ending %q, players %q and %q, winner %q, %d turns",
		m.Phase, m.Ending, m.Member(games.First), m.Member(games.Second), m.Winner, len(m.Turns))
	r.facts[name+": outcome"] = fmt.Sprintf("over %t, won %t, seat %d, score %d, round %d, rounds won %v",
		outcome.Over, outcome.Won, outcome.Winner, outcome.Score, series.Current().Number, series.Wins())
	r.facts[name+": position"] = r.position(series.Current().State)
}

func (r reading) position(state games.State) string {
	switch s := state.(type) {
	case tictactoe.State:
		return strings.NewReplacer(" ", "", "\n", "/").Replace(s.Board().String())
	case rps.State:
		first, second, _ := s.Picks()
		return fmt.Sprintf("of %v, picked %t and %t, shown %q and %q", s.Game().Moves, s.Picked(games.First), s.Picked(games.Second), first, second)
	case frogger.State:
		return fmt.Sprintf("level %d, lives %d, time %v, frog %d,%d, royal %d, trucks %s",
			s.Level(), s.Lives(), s.TimeLeft(), s.Frog().X, s.Frog().Y, s.Royal().X,
			listOf(s.Trucks(), func(truck frogger.Truck) string { return fmt.Sprint(truck.Y, truck.Tail, truck.Length, truck.Speed) }))
	case goblins.State:
		return fmt.Sprintf("level %d, time %v, professor %v, diamond %v, goblins %s",
			s.Level(), s.TimeLeft(), s.Professor().Centre, s.Diamond().Centre,
			listOf(s.Goblins(), func(goblin goblins.Goblin) string { return fmt.Sprint(goblin.Kind(), " ", goblin.Circle().Centre) }))
	default:
		r.t.Fatalf("add a case that describes a %T", state)
		return ""
	}
}

func (r reading) tournament(id ids.Tournament) {
	draw := readDraw(r.t, r.db, id)
	r.facts["tournament "+string(id)] = fmt.Sprintf("%s, %s, round %d of %d, %s", draw.Format, draw.Phase, draw.Round, draw.Rounds,
		listOf(draw.Standings(), func(s tournament.Standing) string {
			return fmt.Sprintf("%d. %s %g points %d-%d-%d", s.Rank, s.ID, s.Points, s.Wins, s.Losses, s.Draws)
		}))
}

func readDraw(t *testing.T, db *store.Store, id ids.Tournament) *tournament.Record {
	stored, err := db.Tournaments().Get(t.Context(), id)
	must(t, err)
	return stored
}

func (r reading) settings() {
	s, err := r.club.Settings(r.t.Context(), r.guild)
	must(r.t, err)
	r.facts["settings"] = fmt.Sprintf("season %d, channels %v, clock %v, style %q, zone %q, moves %v",
		s.Season.Number, s.Channels, s.Clock, s.Style, s.Zone, s.RPSMoves)
}

func (r reading) leaderboards(kind *arcade.Definition) {
	modes := []match.Mode{""}
	if kind.RealTime != nil {
		modes = []match.Mode{match.Live, match.Step}
		r.daily(kind.Name)
	}
	for _, season := range []int{1, 2} {
		for _, mode := range modes {
			page, err := r.club.Leaderboard(r.t.Context(), r.guild, club.Board{Game: kind.Name, Mode: mode, Season: season})
			must(r.t, err)
			question := strings.TrimSpace(fmt.Sprintf("leaderboard of season %d, %s %s", season, kind.Name, mode))
			r.facts[question] = fmt.Sprintf("%q %s", page.Season.Name, listOf(page.Rows, func(row club.Row) string {
				return fmt.Sprintf("%d. %s %d provisional %t %d-%d-%d", row.Rank, row.Member, row.Points, row.Provisional, row.Wins, row.Losses, row.Draws)
			}))
		}
	}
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
		r.facts[fmt.Sprintf("stats of %s, %s %s", member, run.Game, run.Mode)] = fmt.Sprint("best ", run.Best)
	}
}

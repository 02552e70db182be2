package release

import (
	"fmt"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/games/connect4"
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

func (f facts) check(t *testing.T, got facts) {
	for question, want := range f {
		if got[question] != want {
			t.Errorf("%s: %s\n got %s\nwant %s", brokenPromise, question, got[question], want)
		}
	}
}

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
	for _, id := range readColumn(t, url, "SELECT guild_id FROM clubs") {
		r.announcing(ids.Guild(id))
	}
	r.settings()
	r.honours()
	for _, kind := range builtin.Games() {
		r.leaderboards(kind)
	}
	for _, member := range []string{c.A.ID, c.B.ID, c.C.ID} {
		r.stats(ids.Member(member))
		r.career(ids.Member(member))
	}
	return r.facts
}

// readFirstRatings is the one table that a fixture's unfinished job is known to change.
func readFirstRatings(t *testing.T, url string, c *fixtureClub) facts {
	db, err := store.OpenBeside(t.Context(), url)
	must(t, err)
	defer db.Close()
	r := reading{facts{}, t, db, club.New(db), ids.Guild(c.GuildID())}
	r.leaderboard(club.Board{Game: "tictactoe", Season: 1})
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
	r.facts[name+": seats"] = listOf(m.Players, func(p match.Player) string { return string(p.Member) })
	r.facts[name+": message"] = fmt.Sprintf("in %s, language %q", m.Place(), m.Language())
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
			listOf(s.Trucks(), describeTruck))
	case goblins.State:
		return fmt.Sprintf("level %d, time %v, professor %v, diamond %v, goblins %s",
			s.Level(), s.TimeLeft(), s.Professor().Centre, s.Diamond().Centre,
			listOf(s.Goblins(), func(goblin goblins.Goblin) string { return fmt.Sprint(goblin.Kind(), " ", goblin.Circle().Centre) }))
	case connect4.State:
		return discs(s)
	case party:
		return r.partyPosition(s)
	default:
		r.t.Fatalf("add a case that describes a %T", state)
		return ""
	}
}

func discs(s connect4.State) string {
	var board strings.Builder
	for y := 1; y <= connect4.Height; y++ {
		for x := 1; x <= connect4.Width; x++ {
			fmt.Fprintf(&board, "%d", s.At(connect4.Space{X: x, Y: y}))
		}
		board.WriteString("/")
	}
	return board.String()
}

// A party's state is internal to its game, and is known here by its methods.
type party interface{ Scores() []int }

func (r reading) partyPosition(state party) string {
	scores := fmt.Sprint("scores ", state.Scores())
	switch s := state.(type) {
	case interface{ Chase() goblins.State }:
		return scores + ", " + r.position(s.Chase())
	case interface{ Trucks() []frogger.Truck }:
		return scores + ", trucks " + listOf(s.Trucks(), describeTruck)
	default:
		return scores
	}
}

func describeTruck(truck frogger.Truck) string {
	return fmt.Sprint(truck.Y, truck.Tail, truck.Length, truck.Speed)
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

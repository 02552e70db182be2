package club_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/club/glicko"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
)

// The model is a list of the games that count. It works everything out from
// that list, slowly, and shares only the rating formula with the club.
type model []played

type played struct {
	record      *match.Record
	season, day int
	score       int
}

func (p played) members() [2]ids.Member {
	return [2]ids.Member{p.record.Players[0].Member, p.record.Players[1].Member}
}

func (p played) points(member ids.Member) float64 {
	if p.record.Winner == "" {
		return 0.5
	}
	return map[bool]float64{true: 1}[p.record.Winner == member]
}

func (m model) where(keep func(played) bool) model {
	return slices.DeleteFunc(slices.Clone(m), func(p played) bool { return !keep(p) })
}

func (m model) of(member ids.Member) model {
	return m.where(func(p played) bool { return p.members()[0] == member || p.members()[1] == member })
}

func (m model) scoring(member ids.Member, points float64) int {
	return len(m.where(func(p played) bool { return p.points(member) == points }))
}

func (m model) streak(member ids.Member) (streak int) {
	last := m[len(m)-1].points(member)
	for i := len(m) - 1; i >= 0 && m[i].points(member) == last; i-- {
		streak += int(2*last - 1)
	}
	return streak
}

func (m model) best() (best int) {
	for _, run := range m {
		best = max(best, run.score)
	}
	return best
}

func TestStoredTablesEqualThoseRebuiltFromTheResults(t *testing.T) {
	for seed := range uint64(3) {
		f, chance := newFixture(t), rand.New(rand.NewPCG(seed, 6))
		var history model
		members := []ids.Member{"A", "B", "C"}
		seasons, day := map[ids.Guild]int{home: 1, away: 1}, 0
		for step := 1; step <= 240; step++ {
			guild := []ids.Guild{home, home, home, away}[chance.IntN(4)]
			chance.Shuffle(len(members), func(i, j int) { members[i], members[j] = members[j], members[i] })
			switch roll := chance.IntN(100); {
			case roll < 1:
				_, err := f.CloseSeason(t.Context(), guild, "manager", seasons[guild], "")
				f.ok(err)
				seasons[guild]++
			case roll < 3:
				days := []int{1, 6, 20}[step%3]
				day, f.now = day+days, f.now.AddDate(0, 0, days)
			case roll < 5:
				f.forget(members[0])
				for _, game := range history.of(members[0]) {
					*game.record = *f.stored(game.record.ID) // Only the database knows the stand-in.
				}
			case roll < 20 && len(history) > 0:
				i := chance.IntN(len(history))
				f.void(history[i].record)
				history = slices.Delete(history, i, i+1)
			case roll < 35:
				rules, score := match.Rules{Game: "frogger", Mode: []match.Mode{match.Live, match.Step}[chance.IntN(2)]}, chance.IntN(20)
				history = append(history, played{f.finish(f.newMatch(guild, rules, members[0], ""), match.PlayedOut, "", score), seasons[guild], day, score})
			case roll < 40:
				f.finish(f.newMatch(guild, match.Rules{Game: "gomoku", Level: "easy"}, members[0], "bot"), match.PlayedOut, "bot", 0)
			default:
				m := f.newMatch(guild, match.Rules{Game: []string{"gomoku", "gomoku", "gomoku", "rps"}[chance.IntN(4)]}, members[0], members[1])
				f.finish(m, match.PlayedOut, []ids.Member{members[0], members[1], ""}[chance.IntN(3)], 0)
				history = append(history, played{m, seasons[guild], day, 0})
			}
			if step%40 == 0 {
				f.checkEveryTable(history, seasons)
			}
		}
	}
}

func (f *fixture) checkEveryTable(history model, seasons map[ids.Guild]int) {
	for guild, current := range seasons {
		for season := 1; season <= current; season++ {
			for _, board := range []club.Board{{Game: "gomoku"}, {Game: "rps"}, {Game: "frogger", Mode: match.Live}, {Game: "frogger", Mode: match.Step}} {
				board.Season = season
				games := history.where(func(p played) bool {
					return p.record.Guild == guild && p.season == season && p.record.Rules.Game == board.Game && p.record.Rules.Mode == board.Mode
				})
				var want []club.Row
				if board.Mode == "" {
					want = f.checkDuels(store.Ladder{Guild: guild, Season: season, Game: board.Game}, games)
				} else {
					want = f.checkRuns(games)
				}
				for i := range want {
					want[i].Rank = 1 + slices.IndexFunc(want, func(row club.Row) bool { return row.Points == want[i].Points })
				}
				f.same(fmt.Sprint(guild, board), f.page(guild, board).Rows, want)
			}
		}
	}
}

func (f *fixture) checkRuns(runs model) (rows []club.Row) {
	for i, run := range runs {
		member := run.members()[0]
		improved := run.score > runs[:i].of(member).best()
		f.same("a run's verdict", f.stored(run.record.ID).Verdict, match.Verdict{PersonalBest: improved})
		if improved && run.score == runs.of(member).best() && !member.Forgotten() {
			rows = append(rows, club.Row{Member: member, Points: run.score})
		}
	}
	slices.SortStableFunc(rows, func(a, b club.Row) int { return b.Points - a.Points })
	return rows
}

func (f *fixture) checkDuels(ladder store.Ladder, duels model) (rows []club.Row) {
	ratings, histories := map[ids.Member]glicko.Rating{}, map[ids.Member][]int{}
	lastRated := map[ids.Member]int{}
	for i, duel := range duels {
		pair, got := duel.members(), f.stored(duel.record.ID).Verdict
		if len(duels[:i].of(pair[0]).of(pair[1]).where(func(p played) bool { return p.day == duel.day })) >= club.MaxRatedPerDay {
			f.same("over the cap", [2]bool{got.Rated, got.Unrated != ""}, [2]bool{false, true})
			continue
		}
		want := match.Verdict{Rated: true}
		before := [2]glicko.Rating{cmp.Or(ratings[pair[0]], glicko.Newcomer()), cmp.Or(ratings[pair[1]], glicko.Newcomer())}
		for seat, member := range pair {
			before[seat], lastRated[member] = before[seat].Away((duel.day-lastRated[member])/7), duel.day
		}
		for seat, member := range pair {
			after := before[seat].After(glicko.Game{Opponent: before[1-seat], Score: duel.points(member)})
			ratings[member], histories[member] = after, append(histories[member], after.Whole())
			want.Before[seat], want.After[seat], want.Provisional[seat] = before[seat].Whole(), after.Whole(), after.Provisional()
		}
		f.same("a duel's verdict", got, want)
	}
	tally := func(games model, member ids.Member) store.Tally {
		return store.Tally{Wins: games.scoring(member, 1), Losses: games.scoring(member, 0), Draws: games.scoring(member, 0.5)}
	}
	for member, rating := range ratings {
		ctx, own := f.t.Context(), duels.of(member)
		record := tally(own, member)
		standing, err := f.db.Standings().Get(ctx, ladder, member)
		f.ok(err)
		f.same("a standing", standing, store.Standing{
			Ladder: ladder, Member: member, Tally: record, Streak: own.streak(member),
			Rating: rating.Points, Deviation: rating.Deviation, Volatility: rating.Volatility, RatedAt: firstDay.AddDate(0, 0, lastRated[member]),
		})
		history, err := f.db.Results().LastRatings(ctx, ladder, member, len(duels))
		f.ok(err)
		f.same("a history", history, histories[member])
		for rival := range ratings {
			if rival != member {
				rivalry, err := f.db.Rivalries().Get(ctx, ladder, member, rival)
				f.ok(err)
				f.same("a rivalry", rivalry.Tally, tally(own.of(rival), member))
			}
		}
		if !member.Forgotten() {
			rows = append(rows, club.Row{
				Member: member, Points: rating.Whole(), Provisional: rating.Provisional(),
				Wins: record.Wins, Losses: record.Losses, Draws: record.Draws,
			})
		}
	}
	slices.SortFunc(rows, func(a, b club.Row) int {
		return cmp.Or(cmp.Compare(ratings[b.Member].Points, ratings[a.Member].Points), cmp.Compare(a.Member, b.Member))
	})
	return rows
}

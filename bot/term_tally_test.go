package bot_test

import (
	"slices"
	"time"

	"github.com/clubcade/clubcade/internal/club/glicko"
	"github.com/clubcade/clubcade/internal/sandbox"
)

// tally is the test's own record of a term, from which it works out what the manual promises.
// It shares only the Glicko-2 formula with the bot.
type tally struct {
	runs     []dailyRun
	duels    []duelResult
	finished []*contest
}

type dailyRun struct {
	member     sandbox.Member
	day, score int
}

type duelResult struct {
	winner, loser sandbox.Member
	at            time.Time
}

// contest is a league or a tournament, with no draws and no byes.
type contest struct {
	format    string
	standings sandbox.Message
	entrants  []sandbox.Member
	results   []duelResult
}

// scores has a number for each member in a table. More is better.
type scores map[sandbox.Member]int

// rank is shared by equals.
func (s scores) rank(member sandbox.Member) int {
	rank := 1
	for _, other := range s {
		if other > s[member] {
			rank++
		}
	}
	return rank
}

func (s scores) ranked(rank int) (members []sandbox.Member) {
	for member := range s {
		if s.rank(member) == rank {
			members = append(members, member)
		}
	}
	return members
}

// streak counts the days in a row that a member played, up to a given one.
func (t *tally) streak(member sandbox.Member, day int) (days int) {
	for slices.ContainsFunc(t.runs, func(run dailyRun) bool { return run.member == member && run.day == day-days }) {
		days++
	}
	return days
}

// highScores has each member's best above 0, from one day to another.
func (t *tally) highScores(from, to int) scores {
	best := scores{}
	for _, run := range t.runs {
		if run.day >= from && run.day <= to && run.score > best[run.member] {
			best[run.member] = run.score
		}
	}
	return best
}

func (t *tally) ratings() scores {
	ratings, playedAt := map[sandbox.Member]glicko.Rating{}, map[sandbox.Member]time.Time{}
	before := func(member sandbox.Member, at time.Time) glicko.Rating {
		if playedAt[member].IsZero() {
			return glicko.Newcomer()
		}
		return ratings[member].Away(int(at.Sub(playedAt[member]) / (7 * 24 * time.Hour)))
	}
	whole := scores{}
	for _, duel := range t.duels {
		winner, loser := before(duel.winner, duel.at), before(duel.loser, duel.at)
		ratings[duel.winner] = winner.After(glicko.Game{Opponent: loser, Score: 1})
		ratings[duel.loser] = loser.After(glicko.Game{Opponent: winner})
		for _, member := range []sandbox.Member{duel.winner, duel.loser} {
			playedAt[member], whole[member] = duel.at, ratings[member].Whole()
		}
	}
	return whole
}

// points is the season's table: 1 for playing, 1 for each player behind, and 3, 2 or 1 for a medal.
func (t *tally) points() scores {
	points := scores{}
	for _, finished := range t.finished {
		merit := finished.merit()
		for member := range merit {
			points[member] += 1 + max(0, 4-merit.rank(member))
			for _, other := range merit {
				if other < merit[member] {
					points[member]++
				}
			}
		}
	}
	return points
}

func (c *contest) wins() scores {
	wins := scores{}
	for _, member := range c.entrants {
		wins[member] = 0
	}
	for _, result := range c.results {
		wins[result.winner]++
	}
	return wins
}

// merit orders the entrants by wins, then Buchholz in a Swiss, and then Sonneborn–Berger except in a knockout.
func (c *contest) merit() scores {
	const place = 1000 // more than any tie-break comes to
	wins, merit := c.wins(), scores{}
	for member, won := range wins {
		merit[member] = won * place * place
	}
	for _, result := range c.results {
		if c.format == "swiss" {
			merit[result.winner] += wins[result.loser] * place
			merit[result.loser] += wins[result.winner] * place
		}
		if c.format != "knockout" {
			merit[result.winner] += wins[result.loser]
		}
	}
	return merit
}

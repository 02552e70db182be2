package club_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
)

var lives = flag.Uint64("seeds", 3, "how many seeded lives of a club to check")

// A crash is a panic, so that a job has no chance to tidy up.
type crash struct{}

func untilCrash(work func()) {
	defer func() {
		if cause := recover(); cause != nil && cause != (crash{}) {
			panic(cause)
		}
	}()
	work()
}

// crashAfter makes a club take tiny steps, and only so many.
func crashAfter(c *club.Club, steps int) {
	c.Jobs.StepRows, c.Jobs.BeforeStep = 2, func() {
		if steps--; steps < 0 {
			panic(crash{})
		}
	}
}

// restart leaves nothing of the club but what is stored.
func (f *fixture) restart() {
	f.t.Helper()
	f.ok(f.db.Close())
	restarted := fixtureAt(f.t, f.path)
	f.db, f.Club = restarted.db, restarted.Club
}

// dueJobs lists the jobs that a scheduler would be given within a minute.
func (f *fixture) dueJobs() []string {
	f.t.Helper()
	soon := time.Now().Add(time.Minute)
	due, err := f.db.Agendas().Claim(f.t.Context(), store.DueJobs, store.Shards{}, soon, soon, 100)
	f.ok(err)
	return due
}

func (f *fixture) runJobs(on *club.Club) {
	f.t.Helper()
	for _, id := range f.dueJobs() {
		_, err := on.Jobs.Run(f.t.Context(), store.JobID(id))
		f.ok(err)
	}
}

func (f *fixture) finishJobs() {
	f.t.Helper()
	replica := club.New(f.db)
	for round := 0; len(f.dueJobs()) > 0; round++ {
		f.same("the jobs get on", round < 20, true)
		f.runJobs(replica)
	}
}

// A clubLife is a seeded run of games, voids, closed seasons and members who leave.
type clubLife struct {
	*fixture
	chance  *rand.Rand
	left    int
	members []ids.Member
	history model
	season  int
	leavers []ids.Member
	// overtaken has the closed seasons in which a void has gone ahead of a /forget-me.
	overtaken []string
}

func newClubLife(t *testing.T, seed uint64) *clubLife {
	return &clubLife{fixture: newFixture(t), chance: rand.New(rand.NewPCG(seed, 19)), left: 120, members: []ids.Member{"A", "B", "C", "D"}, season: 1}
}

// next notes each event before it asks for it, because the one after may happen inside the call.
func (l *clubLife) next() {
	l.left--
	ctx, chance, members := l.t.Context(), l.chance, l.members
	chance.Shuffle(len(members), func(i, j int) { members[i], members[j] = members[j], members[i] })
	switch roll := chance.IntN(100); {
	case roll < 4:
		l.season++
		l.closeSeason(l.season - 1)
	case roll < 9:
		leaver := members[0]
		members[0], l.leavers = ids.Member(fmt.Sprint("member", l.left)), append(l.leavers, leaver)
		_, err := l.Forget(ctx, leaver)
		l.ok(err)
	case roll < 25 && len(l.history) > 0:
		i := chance.IntN(len(l.history))
		game := l.history[i]
		l.history = slices.Delete(l.history, i, i+1)
		if game.season < l.season && l.wouldOvertakeALeaver(game.season) {
			l.overtaken = append(l.overtaken, strconv.Itoa(game.season))
		}
		l.void(game.record)
	case roll < 40:
		score := chance.IntN(20)
		l.history = append(l.history, played{l.run(members[0], score), l.season, 0, score})
	default:
		l.history = append(l.history, played{l.beat(home, members[0], members[1]), l.season, 0, 0})
	}
}

// wouldOvertakeALeaver is true if a void would join a job that is ahead of a member's.
func (l *clubLife) wouldOvertakeALeaver(season int) bool {
	settling, err := l.db.Jobs().OfSeason(l.t.Context(), home, season)
	l.ok(err)
	return settling != nil && slices.ContainsFunc(l.leavers, func(leaver ids.Member) bool {
		forgetting, err := l.db.Jobs().OfMember(l.t.Context(), leaver)
		l.ok(err)
		return forgetting != nil && forgetting.Number > settling.Number
	})
}

func (l *clubLife) hallWithout(seasons []string) (lines []string) {
	for page := 1; page <= l.season; page++ {
		lines = append(lines, l.hall(page)...)
	}
	return slices.DeleteFunc(lines, func(line string) bool { return slices.Contains(seasons, strings.Fields(line)[0]) })
}

func TestWorkInStepsEndsAsIfDoneAtOnce(t *testing.T) {
	for seed := range *lives {
		atOnce, stepped := newClubLife(t, seed), newClubLife(t, seed)
		for atOnce.left > 0 {
			atOnce.next()
		}

		luck, crashes, takeovers, meanwhile := rand.New(rand.NewPCG(seed, 2)), 0, 0, 0
		stepped.Jobs.StepRows = 2
		stepped.Jobs.BeforeStep = func() {
			switch roll := luck.IntN(100); {
			case roll < 8:
				crashes++
				panic(crash{})
			case roll < 12:
				takeovers++
				replica := club.New(stepped.db)
				crashAfter(replica, 3)
				untilCrash(func() { stepped.runJobs(replica) })
			case roll < 40 && stepped.left > 0:
				meanwhile++
				stepped.next()
			}
		}
		for stepped.left > 0 {
			if untilCrash(stepped.next); luck.IntN(5) == 0 {
				untilCrash(func() { stepped.runJobs(stepped.Club) })
			}
		}
		stepped.restart()
		stepped.finishJobs()

		stepped.same("all kinds of trouble were met", min(crashes, takeovers, meanwhile) > 0, true)
		for i, game := range stepped.history {
			*game.record = *stepped.stored(game.record.ID) // Only the database knows the aliases.
			for seat, member := range game.members() {
				stepped.same("forgotten", member.Forgotten(), atOnce.stored(atOnce.history[i].record.ID).Players[seat].Member.Forgotten())
			}
		}
		stepped.checkEveryTable(stepped.history, map[ids.Guild]int{home: stepped.season})
		stepped.same(fmt.Sprint("the hall of fame of seed ", seed), stepped.hallWithout(stepped.overtaken), atOnce.hallWithout(stepped.overtaken))
	}
}

func TestAMedalDependsOnWhetherTheCloseOrTheForgetWasAskedForFirst(t *testing.T) {
	closeSeason, forget := func(f *fixture) { f.closeSeason(1) }, func(f *fixture) { f.forget("A") }
	for want, asked := range map[string][]func(*fixture){
		"1 gomoku : 1.erased 2.B": {closeSeason, forget},
		"1 gomoku : 1.B":          {forget, closeSeason},
	} {
		f := newFixture(t)
		f.beat(home, "A", "B")
		crashAfter(f.Club, 0)
		untilCrash(func() { asked[0](f) })
		first := f.dueJobs()
		untilCrash(func() { asked[1](f) })

		for _, id := range slices.DeleteFunc(f.dueJobs(), func(id string) bool { return id == first[0] }) {
			_, err := club.New(f.db).Jobs.Run(t.Context(), store.JobID(id)) // The later one has the head start.
			f.ok(err)
		}
		f.finishJobs()
		f.same("the podium", f.hall(1), []string{want})
	}
}

func TestAVoidGivesALeaverAMedalOnlyIfItJoinsWorkThatCameFirst(t *testing.T) {
	for want, order := range map[string]string{
		"1 frogger live: 1.B 2.C":          "forget void void",
		"1 frogger live: 1.B 2.C 3.erased": "void forget void",
	} {
		f := newFixture(t)
		voids := []*match.Record{f.run("D", 7), f.run("E", 6)}
		f.run("B", 9)
		f.run("C", 8)
		f.run("A", 5)
		f.closeSeason(1)
		crashAfter(f.Club, 0)
		for asked := range strings.FieldsSeq(order) {
			if asked == "forget" {
				untilCrash(func() { f.forget("A") })
				continue
			}
			untilCrash(func() { f.void(voids[0]) })
			voids = voids[1:]
		}
		f.finishJobs()
		f.same(order, f.hall(1), []string{want})
	}
}

func TestAMemberWhoIsBeingForgottenBeginsNoGame(t *testing.T) {
	f := newFixture(t)
	f.beat(home, "A", "B")
	crashAfter(f.Club, 1)
	untilCrash(func() { f.forget("A") })
	f.refused(f.db.Matches().Create(t.Context(), f.newMatch(away, match.Rules{Game: "gomoku"}, "B", "A")), "being erased")
	f.beat(home, "B", "C")

	f.finishJobs()
	f.same("their next game is a newcomer's", f.beat(home, "A", "B").Verdict.Before[0], 1500)
}

func TestAVoidThatIsUnderwaySaysSo(t *testing.T) {
	f := newFixture(t)
	m := f.beat(home, "A", "B")
	f.Jobs.BeforeStep = func() {
		_, err := f.Void(t.Context(), home, "manager", string(m.ID))
		f.refused(err, "still being worked out")
		f.finishJobs()
	}
	voided, err := f.Void(t.Context(), home, "manager", string(m.ID))
	f.ok(err)
	f.same("it did not see the end", voided.Underway, true)
	_, err = f.Void(t.Context(), home, "manager", string(m.ID))
	f.refused(err, "already")
}

func TestAnErasureGoesOnAfterEachCrash(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	var erased []ids.Match
	for range 10 {
		erased = append(erased, f.beat(home, "A", "B").ID)
		f.beat(away, "A", "B")
	}
	kept := f.stats(away, "A", "B")
	crashAfter(f.Club, 0)
	untilCrash(func() { f.void(f.stored(erased[0])) })
	untilCrash(func() { _, _ = f.Erase(ctx, home) })
	f.restart()
	f.refused(f.db.Matches().Create(ctx, f.newMatch(home, match.Rules{Game: "gomoku"}, "A", "B")), "being erased")
	if err := f.db.Tournaments().Create(ctx, &tournament.Record{ID: "1", Guild: home}); !errors.Is(err, store.ErrBeingErased) {
		t.Error("a tournament was opened:", err)
	}

	crashes := 0
	for ; len(f.dueJobs()) > 0 && crashes < 100; crashes++ {
		replica := club.New(f.db)
		crashAfter(replica, 1)
		untilCrash(func() { f.runJobs(replica) })
	}
	f.same("it took many steps, and ended", crashes > 10 && crashes < 100, true)
	for _, id := range erased {
		_, err := f.db.Matches().Get(ctx, id)
		f.same("the match is gone", errors.Is(err, store.ErrNotFound), true)
	}
	f.same("the log", f.actions(home), []store.Deed{})
	f.same("their stats", f.stats(home, "A", "B"), club.Stats{Season: club.Season{Number: 1}})
	f.same("the other server", f.stats(away, "A", "B"), kept)
	f.same("the next game is between newcomers", f.beat(home, "A", "B").Verdict.Before, [2]int{1500, 1500})
}

// atJob runs something once, between two steps, as soon as a job has come far enough.
func (f *fixture) atJob(find func(store.Jobs) (*store.Job, error), reached func(store.Bookmark) bool, happen func()) {
	happened := false
	f.t.Cleanup(func() { f.same("the job came that far", happened, true) })
	f.Jobs.StepRows, f.Jobs.BeforeStep = 1, func() {
		job, err := find(f.db.Jobs())
		if f.ok(err); job != nil && !happened && reached(job.At) {
			happened = true
			happen()
		}
	}
}

func TestForgettingWritesNothingWhereAnErasureHasBeen(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	f.beat(home, "A", "Z")
	for i := range 12 { // Their rows lie between A's and Z's, which are then erased in different steps.
		f.beat(away, "M", ids.Member(fmt.Sprint("N", i)))
	}
	crashAfter(f.Club, 0)
	untilCrash(func() { f.forget("Z") })
	forgetting := store.JobID(f.dueJobs()[0])

	f.atJob(
		func(jobs store.Jobs) (*store.Job, error) { return jobs.OfErasure(ctx, home) },
		func(at store.Bookmark) bool { return at.Table == "rivalries" && at.Key != "" },
		func() {
			_, err := club.New(f.db).Jobs.Run(ctx, forgetting)
			f.ok(err)
		})
	_, err := f.Erase(ctx, home)
	f.ok(err)
	f.finishJobs()
	left, err := f.db.Rivalries().Top(ctx, store.Ladder{Guild: home, Season: 1, Game: "gomoku"}, "A", 1)
	f.ok(err)
	f.same("A's rivalries", left, []store.Rivalry{})
}

func TestAGameThatEndsWithNoResultMeanwhileForgetsItsPlayerToo(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	m := f.newMatch(home, match.Rules{Game: "gomoku"}, "A", "B")
	f.ok(f.db.Matches().Create(ctx, m))
	f.atJob(
		func(jobs store.Jobs) (*store.Job, error) { return jobs.OfMember(ctx, "A") },
		func(at store.Bookmark) bool { return at.Table == "tournaments" },
		func() {
			m.Phase, m.Ending = match.Finished, match.Abandoned
			f.ok(f.db.Matches().Save(ctx, m))
		})
	f.forget("A")
	f.same("forgotten", f.stored(m.ID).Players[0].Member.Forgotten(), true)
}

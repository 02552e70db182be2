package bot_test

import (
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/jobs"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/store"
)

// crashDuring restarts the bot with a job that its last process had in hand. The job holds up others until its lease ends.
func (c newsroom) crashDuring(kind store.JobKind, fill func(*store.Job)) {
	c.t.Helper()
	c.stop()
	db, err := store.Open(c.t.Context(), c.config.DatabaseURL)
	if err != nil {
		c.t.Fatal(err)
	}
	job := jobs.New(kind)
	job.Guild = ids.Guild(c.GuildID())
	fill(job)
	if err := db.Jobs().Enqueue(c.t.Context(), job); err != nil {
		c.t.Fatal(err)
	}
	db.Close()
	c.start()
}

func TestAVoidAndACloseThatHaveToWaitSaySoAndAreDoneLater(t *testing.T) {
	inNewsroom(t, func(_ *testing.T, c newsroom) {
		game := c.Play(c.Duel("tictactoe"), topRow...)
		c.beat(c.B, c.C)
		c.crashDuring(store.ForgetMember, func(job *store.Job) { job.Member, job.Alias = "1", ids.NewAlias() })

		c.Whispers(c.Run(c.manager, "club void", sandbox.String("game", game.ID)), c.manager, "is void", "still being worked out")
		c.Whispers(c.Click(c.manager, c.Run(c.manager, "club season"), "Close the season"), c.manager, "is closed", "still being worked out")
		pass(10 * time.Second)
		c.wantPosts(c.Channel, "Champions**", 0)

		pass(time.Minute)
		c.Says(c.wantPosts(c.Channel, "Champions**", 1)[0], "<@"+c.B.ID+">", "1662")
		c.Whispers(c.Run(c.manager, "club void", sandbox.String("game", game.ID)), c.manager, "already")
	})
}

func TestAMemberWhoIsBeingForgottenIsToldSoAndGetsNoRole(t *testing.T) {
	inNewsroom(t, func(_ *testing.T, c newsroom) {
		role := c.crown()
		c.set("champion-role", "off")
		c.crashDuring(store.ForgetMember, func(job *store.Job) { job.Member, job.Alias = ids.Member(c.A.ID), ids.NewAlias() })
		c.set("champion-role", "champion")
		c.wantHolders(role)
		c.Whispers(c.Run(c.A, "frogger"), c.A, "being erased")

		c.crashDuring(store.SettleSeason, func(job *store.Job) { job.Season = 2 })
		question := c.Run(c.B, "forget-me")
		c.Whispers(c.Click(c.B, question, question.Rows[0][0].Label), c.B, "I am erasing")

		pass(time.Minute)
		c.wantHolders(role)
		c.Says(c.Run(c.C, "champions"), "former member")
		c.beat(c.A, c.B)
		c.Says(c.Run(c.C, "leaderboard"), "1 win")
	})
}

func TestAnErasureThatWasCutShortKeepsGamesOutUntilItIsDone(t *testing.T) {
	inNewsroom(t, func(_ *testing.T, c newsroom) {
		c.beat(c.A, c.B)
		c.closeSeason()
		c.crashDuring(store.EraseServer, func(job *store.Job) { job.At.Table = "standings" })
		c.Whispers(c.Run(c.A, "frogger"), c.A, "server's records are being erased")

		pass(time.Minute)
		c.beat(c.A, c.B)
		c.Says(c.Run(c.C, "leaderboard"), "Season 1", "1 win")
	})
}

package bot_test

import (
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

func (c *club) forget(member sandbox.Member) {
	c.t.Helper()
	question := c.Run(member, "forget-me")
	c.Whispers(question, member, "Today's limits still hold")
	c.Whispers(c.Click(member, question, "Forget me"), member, "You are forgotten")
}

func TestTheDaysLimitsOutlastForgetMeAndAreDroppedWithTheDay(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.Click(c.B, c.Run(c.B, "daily"), "Quit")
		for _, forgetful := range []sandbox.Member{c.B, c.A} {
			c.Says(c.Play(c.Duel("tictactoe"), topRow...), "Ratings:")
			c.Says(c.Play(c.Duel("tictactoe"), topRow...), "Ratings:")
			c.forget(forgetful)
		}
		c.forget(c.B)
		c.Whispers(c.Run(c.B, "daily"), c.B, "one counted run")
		fifth := c.Play(c.Duel("tictactoe"), topRow...)
		c.Says(fifth, "Ratings:")
		c.Says(c.Play(c.Duel("tictactoe"), topRow...), "Unrated: these two have had")

		c.passDays(24 * time.Hour)
		db := storetest.Connect(t, c.config.DatabaseURL)
		defer db.Close()
		var kept int
		if err := db.QueryRow("SELECT count(*) FROM used_limits").Scan(&kept); err != nil || kept > 0 {
			t.Errorf("%d hashes are kept on the next day: %v", kept, err)
		}
		c.Says(c.Play(c.Duel("tictactoe"), topRow...), "Ratings:")
		c.Whispers(c.Run(c.B, "daily"), c.B, "daily for")
	})
}

func TestAMemberWithNoRatedGameIsPlacedAsANewcomer(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		for range 5 {
			c.Play(c.Duel("tictactoe"), topRow...)
		}
		c.forget(c.A)
		c.Says(c.Play(c.Duel("tictactoe"), topRow...), "Unrated")
		c.Says(c.Run(c.C, "leaderboard"), `1\. A · **1500?**`, `2\. B · **1208?**`)
	})
}

func TestAGameDatedAheadDoesNotUseUpLaterDays(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.Play(c.Duel("tictactoe"), topRow...)
		c.stop()
		storetest.Exec(t, c.config.DatabaseURL, "UPDATE rivalries SET day = '2000-02-01', rated_on_day = 5")
		c.start()
		c.Says(c.Play(c.Duel("tictactoe"), topRow...), "Ratings:")
	})
}

func TestVoidingAGameDoesNotRateOneWhoseLoserNeverMoved(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		first := c.Play(c.Duel("tictactoe"), topRow...)
		c.Duel("tictactoe")
		c.Run(c.B, "resign")
		c.Run(c.AddMember("M", sandbox.ManagesServer), "club void", sandbox.String("game", first.ID))
		c.Says(c.Run(c.C, "leaderboard"), "No one")
	})
}

func TestTheComputerGivesNoAdviceDuringARatedGame(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		best := sandbox.String("level", "best")
		c.Play(c.Duel("tictactoe"), topRow...)
		thread, other := c.In(sandbox.ChannelOptions{Kind: sandbox.Thread}), c.In(sandbox.ChannelOptions{Guild: c.AddGuild()})
		mirror := other.Run(c.A, "tictactoe", best)

		rated := c.Duel("tictactoe")
		c.Whispers(thread.Run(c.A, "analyze"), c.A, "rated game")
		c.Whispers(thread.Run(c.A, "tictactoe", best), c.A, "rated game")
		c.Whispers(other.Click(c.A, mirror, "1,1"), c.A, "rated game")
		c.Says(thread.Run(c.B, "tictactoe", sandbox.String("level", "easy")), "to move")
		c.Play(rated, topRow...)

		c.Duel("tictactoe", seconds(3600))
		c.Says(thread.Run(c.A, "analyze"), "Analysis")
		c.Says(other.Click(c.A, mirror, "1,1"), "thinking")
	})
}

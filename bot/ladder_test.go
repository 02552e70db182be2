package bot_test

import (
	"bytes"
	"fmt"
	"image/gif"
	"strings"
	"testing"
	"time"

	clubs "github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

func TestADuelIsRatedOnItsFinalBoardAndInTheTables(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		a, b := chattest.Mention(c.A), chattest.Mention(c.B)
		c.Says(c.Play(c.Duel("tictactoe"), topRow...), a+" 1500 → **1662?**", b+" 1500 → **1338?**", "A ? means", chattest.Wins(c.A))
		c.Says(c.Run(c.C, "leaderboard", sandbox.String("game", "tictactoe")), `1\. A · **1662?** · 1 win`, `2\. B · **1338?** · 1 loss`, "A ? means")
		c.Says(c.Run(c.C, "leaderboard", sandbox.String("game", "rps-duel")), "No one")

		stats := c.Run(c.A, "stats", sandbox.User("member", c.B))
		c.Says(stats, "rating 1338?", "against A: 1 loss", "A ? means")
		if len(stats.Attachments) != 1 || len(stats.Pinged) > 0 {
			t.Errorf("%d charts, and %v pinged", len(stats.Attachments), stats.Pinged)
		}

		elsewhere := c.In(sandbox.ChannelOptions{Guild: c.AddGuild()})
		c.Says(elsewhere.Run(c.A, "leaderboard"), "No one")
		c.Says(elsewhere.Run(c.A, "stats"), "No games")
		c.Whispers(c.In(sandbox.ChannelOptions{Kind: sandbox.DM}).Run(c.A, "stats"), c.A, "only in a server")
	})
}

func TestAnUnratedGameSaysWhy(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		for range clubs.MaxRatedPerDay {
			c.Says(c.Play(c.Duel("tictactoe"), topRow...), "Ratings:")
		}
		c.Says(c.Play(c.Duel("tictactoe"), topRow...), "Unrated:")
		c.passDays(24 * time.Hour)
		c.Says(c.Play(c.Duel("tictactoe"), topRow...), "Ratings:")

		board := c.Run(c.A, "tictactoe", sandbox.String("level", "easy"))
		c.Run(c.A, "resign")
		c.Says(c.Eventually(board, "Unrated:"), "computer")
	})
}

func TestTheLeaderboardIsPaged(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		for range 6 {
			pair := c.WithNewPlayers()
			pair.Play(pair.Duel("tictactoe"), topRow...)
		}
		table := c.Run(c.C, "leaderboard")
		c.Says(c.Click(c.C, table, "Next"), "Page 2")
		c.Says(c.Click(c.C, table, "Next"), "Page 2")
		c.Says(c.Click(c.C, table, "Previous"), "Page 1")
	})
}

// finishSteps plays a run in step mode to its end, by hopping forward.
func (c *club) finishSteps(member sandbox.Member, run sandbox.Message) sandbox.Message {
	for !strings.Contains(run.Content, "score of") {
		run = c.Click(member, run, "up")
		if !strings.Contains(run.Content, "Score 0") && !strings.Contains(run.Content, "score of") {
			run = c.Click(member, run, "Quit")
		}
	}
	return run
}

func TestTheDailyIsTheSameForEveryoneAndCountsOnce(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		step := sandbox.String("mode", "step")
		first, second := c.Run(c.A, "daily", step), c.Run(c.B, "daily", step)
		if world(first) != world(second) {
			t.Errorf("two roads on one day:\n%s\n%s", first.Content, second.Content)
		}
		again := c.Click(c.A, c.finishSteps(c.A, first), "Play again")
		if strings.Contains(again.Content, "daily") {
			t.Errorf("Play again gave a second daily:\n%s", again.Content)
		}
		c.Click(c.A, again, "Quit")
		c.Whispers(c.Run(c.A, "daily"), c.A, "one counted run", "1"+row(c.A))
		c.Says(c.Run(c.C, "daily", sandbox.String("show", "table")), "Mode: step", row(c.A))

		c.passDays(24 * time.Hour)
		c.Whispers(c.Run(c.A, "daily", step), c.A, "daily for 2000-01-02")
	})
}

func TestHighScoresAreRankedByMode(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		frogger, step := sandbox.String("game", "frogger"), sandbox.String("mode", "step")
		run := c.Run(c.A, "frogger", step)
		for !strings.Contains(c.finishSteps(c.A, run).Content, "personal best") {
			run = c.Click(c.A, run, "Play again")
		}
		c.Says(c.Run(c.B, "leaderboard", frogger, step), row(c.A))
		c.Says(c.Run(c.B, "leaderboard", frogger), "No one")
	})
}

func TestReplayFilmsAFinishedGameOfThisServer(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.Whispers(c.Run(c.A, "replay"), c.A, "not finished")
		live := c.Duel("tictactoe")
		number, _, _ := strings.Cut(live.Rows[0][0].CustomID, ":")
		c.Whispers(c.Run(c.C, "replay", sandbox.String("game", number)), c.C, "No finished game")
		c.Says(c.Play(live, topRow...), "Game "+number)

		for _, replay := range []sandbox.Message{c.Run(c.B, "replay"), c.Run(c.C, "replay", sandbox.String("game", fmt.Sprintf(" Game %s ", number)))} {
			film, err := gif.DecodeAll(bytes.NewReader(replay.Attachments[0].Data))
			if err != nil || len(film.Image) <= len(topRow) {
				t.Errorf("want a frame for the opening and for each move: %v", err)
			}
		}
		c.Whispers(c.In(sandbox.ChannelOptions{Guild: c.AddGuild()}).Run(c.A, "replay", sandbox.String("game", number)), c.A, "No finished game")
	})
}

func TestForgetMeAsksFirstAndLeavesOpponentsRecordsRight(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		finished := c.Play(c.Duel("tictactoe"), topRow...)
		live := c.Play(c.Duel("tictactoe"), "1,1", "2,2")
		question := c.Run(c.B, "forget-me")
		c.Says(c.Run(c.A, "leaderboard"), row(c.B))

		c.Whispers(c.Click(c.B, question, "Forget me"), c.B, "You are forgotten")
		c.Eventually(live, chattest.Wins(c.A))
		c.Says(c.Run(c.A, "stats"), "against a former member: 2 wins")
		c.Says(c.Run(c.B, "stats"), "No games")
		c.Whispers(c.Click(c.A, finished, "Rematch"), c.A, "is over")
		if table := c.Run(c.A, "leaderboard").Content; strings.Contains(table, c.B.ID) || strings.Contains(table, row(c.B)) || strings.Contains(table, "former") {
			t.Errorf("B is still listed:\n%s", table)
		}
	})
}

package bot_test

import (
	"bytes"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

const eraseButton = "Erase everything"

func (c *club) erase(manager sandbox.Member) {
	c.t.Helper()
	question := c.Run(manager, "club erase")
	c.Click(manager, question, eraseButton)
	c.Whispers(c.Eventually(question, "are erased"), manager)
}

func TestEraseAsksFirstAndLeavesOtherServersAlone(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		manager, elsewhere := c.AddMember("manager", sandbox.ManagesServer), c.In(sandbox.ChannelOptions{Guild: c.AddGuild()})
		c.Run(manager, "club settings", sandbox.Int("clock", 30))
		c.Play(c.Duel("tictactoe"), topRow...)
		elsewhere.Play(elsewhere.Duel("tictactoe"), topRow...)
		goingOn := elsewhere.Duel("tictactoe")

		c.Whispers(c.Run(manager, "club erase"), manager, "cannot be undone", "/club export")
		c.Says(c.Run(c.A, "leaderboard"), row(c.A))
		c.erase(manager)

		c.Says(c.awaitMessage("has erased"), chattest.Mention(manager))
		c.Says(c.Run(c.A, "leaderboard"), "No one")
		c.Says(c.Run(c.A, "stats"), "No games")
		c.Whispers(c.Run(c.A, "replay"), c.A, "not finished")
		c.Whispers(c.Run(manager, "club settings"), manager, "5 minutes")
		c.Whispers(c.Run(manager, "club log"), manager, "No manager")
		c.Says(c.Play(c.Duel("tictactoe"), topRow...), "1500 → **1662?**")
		elsewhere.Says(elsewhere.Play(goingOn, topRow...), "1662 → ")
	})
}

func TestEraseEndsWhatIsLiveAndNothingComesBack(t *testing.T) {
	inClosedClub(t, func(t *testing.T, c *club) {
		c.config.DatabaseURL = storetest.File(t)
		c.start()
		manager, room := c.AddMember("manager", sandbox.ManagesServer), c.In(sandbox.ChannelOptions{})
		finished := room.Play(room.Duel("tictactoe"), topRow...)
		duel := room.Play(room.Duel("tictactoe"), topRow[0])
		challenge := c.In(sandbox.ChannelOptions{}).Challenge("tictactoe")
		run := room.Run(c.C, "daily", sandbox.String("mode", "step"))
		standings := c.begin("knockout", c.A, c.B)
		board := c.awaitMessage("Round 1, table 1")
		c.Says(c.Run(c.C, "tournament pause"), "paused")

		c.erase(manager)
		for text, message := range map[string]sandbox.Message{"abandoned": duel, "withdr": challenge, "called off": board, "ancelled": standings} {
			c.Says(c.Now(message), text)
		}
		// A screen that is a moment behind still has the buttons.
		c.Whispers(c.Click(c.B, duel, topRow[1]), c.B, "is over")
		c.Whispers(c.Click(c.A, board, topRow[1]), c.A, "is over")
		c.Whispers(c.Click(c.C, run, "up"), c.C, "is over")
		c.Whispers(c.Click(c.A, finished, "Rematch"), c.A, "is over")
		c.Whispers(c.Click(c.A, standings, "Join"), c.A, "no tournament")

		c.passDays(8 * 24 * time.Hour)
		for _, suffix := range []string{"", "-wal"} {
			file, err := os.ReadFile(c.config.DatabaseURL + suffix)
			if err != nil {
				t.Fatal(err)
			}
			for _, id := range []string{c.GuildID(), c.Channel.ID, room.Channel.ID, c.A.ID, c.B.ID, c.C.ID, manager.ID} {
				if bytes.Contains(file, []byte(id)) {
					t.Errorf("the file%s still holds the id %s", suffix, id)
				}
			}
		}
		if strings.Contains(c.output.String(), "level=ERROR") {
			t.Error("an error was logged")
		}
		room.Says(room.Play(room.Duel("tictactoe"), topRow...), "Ratings:")
		c.begin("knockout", c.A, c.B)
	})
}

func TestABoardThatCannotBeEditedDoesNotStopAnErasure(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		manager, room := c.AddMember("manager", sandbox.ManagesServer), c.In(sandbox.ChannelOptions{})
		duel := room.Play(room.Duel("tictactoe"), topRow[0])
		pass(time.Minute)
		c.Inject(sandbox.Fault{Match: func(r sandbox.Request) bool { return r.Method == "PATCH" && r.ChannelID == room.Channel.ID }, Status: 500, Times: 1000})
		c.erase(manager)
		c.ClearFaults()
		c.Whispers(c.Click(c.B, duel, topRow[1]), c.B, "is over")
		room.Says(room.Play(room.Duel("tictactoe"), topRow...), "Ratings:")
	})
}

package release

import (
	"slices"
	"strings"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

func format(name string) sandbox.Option { return sandbox.String("format", name) }

func (c *fixtureClub) startTournament(room chattest.Chat, options ...sandbox.Option) sandbox.Message {
	lobby := room.Run(c.C, "tournament create", options...)
	for _, member := range []sandbox.Member{c.A, c.B, c.C} {
		room.Click(member, lobby, "Join")
	}
	room.Run(c.C, "tournament start")
	return lobby
}

func (c *fixtureClub) awaitMessage(room chattest.Chat, text string) sandbox.Message {
	pass(10 * time.Second)
	for _, message := range slices.Backward(c.Messages(room.Channel, c.C)) {
		if strings.Contains(message.Content, text) {
			return message
		}
	}
	c.t.Fatalf("no message says %q", text)
	return sandbox.Message{}
}

// startLeague returns the standings, and the board of a match that A has called B to.
func (c *fixtureClub) startLeague(room chattest.Chat, ends time.Time) (standings, board sandbox.Message) {
	standings = c.startTournament(room, format("league"), sandbox.String("ends", ends.Format(time.DateOnly)))
	c.Eventually(standings, "still to play")
	c.Click(c.B, c.call(standings, c.A, c.B), "Accept")
	return standings, c.awaitMessage(room, "League, table 1")
}

func (c *fixtureClub) call(standings sandbox.Message, from, to sandbox.Member) sandbox.Message {
	return c.Click(from, c.Click(from, standings, "My matches"), to.Name)
}

// playLeague lasts three days, on each of which C plays the daily.
func (c *fixtureClub) playLeague() {
	standings, board := c.startLeague(c.Chat, time.Now().AddDate(0, 0, 2))
	c.Play(board, topRow...)
	for range 3 {
		c.Click(c.C, c.Click(c.C, c.Run(c.C, "daily", stepMode), "up"), "Quit")
		pass(24 * time.Hour)
	}
	c.Eventually(standings, "wins")
}

// playNight is an arcade night of one round, in which C does not come.
func (c *fixtureClub) playNight() {
	standings := c.startTournament(c.Chat, sandbox.String("game", "frogger"), sandbox.Int("rounds", 1), stepMode)
	c.Eventually(standings, "It closes")
	c.playRun(c.A, c.Click(c.A, standings, "Play"))
	c.Click(c.B, c.Click(c.B, c.Click(c.B, standings, "Play"), "up"), "Quit")
	pass(time.Hour)
	c.Eventually(standings, "is over")
}

// startInThread leaves a Swiss in its first round, with a match under way in a thread.
func (c *fixtureClub) startInThread(room chattest.Chat) {
	c.SetAppPermissions(room.Channel, sandbox.UsualPermissions|sandbox.CreatePublicThreads)
	c.startTournament(room, format("swiss"))
	pass(20 * time.Second)
	room.Channel = c.Threads(room.Channel)[0]
	c.Play(c.awaitMessage(room, "Round 1, table"), topRow[:2]...)
}

package release

import (
	"strings"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

// Games that the first player takes, of tic-tac-toe and of four in a row.
var (
	topRow      = []string{"1,1", "1,2", "2,1", "2,2", "3,1"}
	firstColumn = []string{"1", "2", "1", "2", "1", "3", "1"}
)

var stepMode = sandbox.String("mode", "step")

var zigzag = []string{"up", "up", "left", "up", "right"}

// throw has A and B pick in turn.
func (c *fixtureClub) throw(duel sandbox.Message, picks ...string) {
	for i, pick := range picks {
		c.Says(c.Click([]sandbox.Member{c.A, c.B}[i%2], duel, pick))
	}
}

func (c *fixtureClub) playComputer() {
	board := c.Run(c.A, "tictactoe", sandbox.String("level", "best"))
	for _, move := range []string{"1,1", "2,1", "3,3"} {
		c.Click(c.A, board, move)
		pass(5 * time.Second)
	}
	c.Eventually(board, chattest.Wins(c.BotUser()))
	duel := c.Run(c.A, "rps-duel", sandbox.User("opponent", c.BotUser()))
	for !strings.Contains(duel.Content, "wins") {
		duel = c.Click(c.A, duel, "scissors")
	}
}

// playRun zigzags upwards until the run ends.
func (c *fixtureClub) playRun(member sandbox.Member, run sandbox.Message) {
	for i := 0; !strings.Contains(c.Now(run).Content, "score of"); i++ {
		c.Click(member, run, zigzag[i%len(zigzag)])
		pass(1500 * time.Millisecond)
	}
}

// startParty seats A, B, C and the computer.
func (c *fixtureClub) startParty(room chattest.Chat, game string, options ...sandbox.Option) sandbox.Message {
	party := room.Run(c.A, "party", append(options, sandbox.String("game", game))...)
	c.Click(c.B, party, "Join")
	c.Click(c.C, party, "Join")
	c.Click(c.A, party, "Add computer")
	c.Click(c.A, party, "Start")
	pass(2 * time.Second)
	return party
}

func (c *fixtureClub) playPickingParty() {
	party := c.startParty(c.Chat, "rps", sandbox.Int("rounds", 2))
	for range 2 {
		c.Click(c.A, party, "paper")
		c.Click(c.B, party, "rock")
		c.Click(c.C, party, "rock")
		pass(2 * time.Second)
	}
}

// playLiveParty has C leave early, and A and B zigzag to the end.
func (c *fixtureClub) playLiveParty(game string) {
	party := c.startParty(c.Chat, game)
	for i := 0; !c.Control(party, "up").Disabled; i++ {
		c.Click(c.A, party, zigzag[i%len(zigzag)])
		c.Click(c.B, party, zigzag[(i+2)%len(zigzag)])
		if i == 10 {
			c.Click(c.C, party, "Leave")
		}
		pass(1500 * time.Millisecond)
	}
}

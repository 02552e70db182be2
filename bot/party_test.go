package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

// rpsParty has the first of some members host a started game of some rounds.
func (c *club) rpsParty(rounds int, members ...sandbox.Member) sandbox.Message {
	c.t.Helper()
	board := c.Run(members[0], "party", sandbox.String("game", "rps"), sandbox.Int("rounds", rounds))
	for _, member := range members[1:] {
		c.Click(member, board, "Join")
	}
	board = c.Click(members[0], board, "Start")
	pass(time.Second)
	return board
}

func TestAPartyIsOneMessageFromLobbyToResult(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		board := c.rpsParty(2, c.A, c.B, c.C)
		c.Click(c.A, board, "rock")
		if text := c.Click(c.B, board, "rock").Text(); !strings.Contains(text, "Picked: 2 of 3") || strings.Contains(text, "🪨") {
			t.Errorf("before the reveal the board says:\n%s", text)
		}
		c.Whispers(c.Click(c.A, board, "My place"), c.A, "You picked 🪨 rock")
		c.Whispers(c.Click(c.C, board, "My place"), c.C, "yet to pick")
		c.Whispers(c.Click(c.A, board, "paper"), c.A, "already picked")
		c.Says(c.Click(c.C, board, "paper"), "Round 2 of 2", "████████ 2 × 🪨 rock (+0)", "████░░░░ 1 × 📄 paper (+2)")
		c.Whispers(c.Answer(c.Tap(c.C, board, "paper")).Message, c.C, "not played") // A double click.

		c.restart()
		pass(time.Second)
		c.Click(c.A, board, "paper")
		c.Whispers(c.Run(c.B, "move", sandbox.Int("x", 1)), c.B, "You played 1.")
		c.Says(c.Click(c.C, board, "rock"), "won by "+chattest.Mention(c.A)+" and "+chattest.Mention(c.C), chattest.Mention(c.B)+" · 0 points")
		c.Whispers(c.Click(c.B, board, "My place"), c.B, "place 3 of 3")
	})
}

func TestTheIdleStayInAndALatePressIsNotTakenForTheNextRound(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		board := c.rpsParty(2, c.A, c.B, c.C)
		c.Click(c.A, board, "rock")
		pass(15 * time.Second)
		c.Click(c.B, board, "paper") // This does not put the clock back.
		pass(4500 * time.Millisecond)
		c.Says(c.Now(board), "Round 2 of 2")
		c.Whispers(c.Click(c.C, board, "rock"), c.C, "That round had just ended")
		pass(2 * time.Second)
		c.Says(c.Click(c.C, board, "scissors"), "Picked: 1 of 3")
		pass(20 * time.Second)
		c.Says(c.Now(board), chattest.Wins(c.B))
	})
}

func TestAnOutageCostsNoOneARoundAndADesertedPartyEnds(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		board := c.rpsParty(5, c.A, c.B)
		c.stop()
		pass(10 * time.Minute)
		c.start()
		pass(15 * time.Second)
		c.Says(c.Now(board), "Round 1 of 5")
		pass(time.Minute)
		c.Says(c.Now(board), "abandoned")
	})
}

func TestAPartyOutlivesItsHosts(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		d, e := c.AddMember("D"), c.AddMember("E")
		board := c.Run(c.A, "party", sandbox.String("game", "rps"), sandbox.Int("rounds", 2))
		for _, member := range []sandbox.Member{c.B, c.C, d, e} {
			c.Click(member, board, "Join")
		}
		c.Says(c.Click(c.A, board, "Leave"), chattest.Mention(c.B)+" presses Start")
		c.Click(c.B, c.Run(c.B, "forget-me"), "Forget me")
		c.Eventually(board, chattest.Mention(c.C)+" presses Start")
		c.Click(c.C, board, "Start")
		pass(time.Second)
		c.Click(c.C, board, "paper")
		c.Click(d, board, "rock")
		c.Click(e, board, "rock")
		c.Run(c.C, "resign") // With the most points.
		pass(time.Second)
		c.Click(d, board, "paper")
		c.Says(c.Click(e, board, "rock"), chattest.Wins(d))
	})
}

func TestHelpCoversParties(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.Whispers(c.Run(c.A, "help", sandbox.String("topic", "party")), c.A, "Add computer", "/help topic:rps-party")
		c.Whispers(c.Run(c.A, "help", sandbox.String("topic", "rps-party")), c.A, "/party game:rps", "20 seconds")
	})
}

func TestAForgottenPartyLobbyExpires(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.Whispers(c.Run(c.A, "party", sandbox.String("game", "goblins"), sandbox.Int("rounds", 2)), c.A, "no option rounds")
		lobby := c.Run(c.A, "party")
		pass(11 * time.Minute)
		c.Says(c.Now(lobby), "closed before the game began")
	})
}

func TestOnePersonPlaysAStudentsGameWithTheComputer(t *testing.T) {
	withGame(t, highCardFor(arcade.Seats{Min: 3, Max: 3}), func(_ *testing.T, c *club) {
		board := c.Run(c.A, "party", sandbox.String("game", "high-card"))
		c.Whispers(c.Click(c.B, board, "Add computer"), c.B, "Only the member who opened")
		c.Click(c.A, board, "Add computer")
		c.Says(c.Click(c.A, board, "Add computer"), chattest.ToMove(c.A))
		c.Click(c.A, c.Click(c.A, board, "My hand"), "low")
		c.Eventually(board, "Computer 2 wins")
		pass(time.Second)
		again := c.Click(c.A, board, "Play again")
		c.Says(again, "Computer 2", chattest.ToMove(c.A))
		c.Run(c.A, "resign")
		c.Eventually(again, "no result")
	})
}

func TestAGameThatGoesToALeaverIsNotCalledADraw(t *testing.T) {
	withGame(t, highCardFor(arcade.Seats{Min: 3, Max: 3}), func(_ *testing.T, c *club) {
		board := c.lobbyOf([]sandbox.Member{c.A, c.B, c.C})
		c.Run(c.C, "resign") // With the best hand.
		for _, member := range []sandbox.Member{c.A, c.B} {
			c.Click(member, c.Click(member, board, "My hand"), "low")
		}
		c.Eventually(board, "a player who had left")
	})
}

func TestPlayAgainKeepsTheGroupAndTiesNoOneIn(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		board := c.rpsParty(1, c.A, c.B, c.C)
		for _, member := range []sandbox.Member{c.A, c.B, c.C} {
			c.Click(member, board, "rock")
		}
		pass(time.Second)
		var lobbies []sandbox.Message
		for _, press := range c.crowdPresses([]sandbox.Member{c.A, c.B}, board, 0, func(int) string { return "Play again" }) {
			if message := press.Messages()[0]; message.PrivateTo == "" {
				lobbies = append(lobbies, message)
			}
		}
		if len(lobbies) != 1 {
			t.Fatalf("two presses opened %d lobbies", len(lobbies))
		}
		c.Says(c.Eventually(lobbies[0], "Players, 2 of 100"), "play again: "+chattest.Mention(c.C))
		c.Says(c.Run(c.C, "tictactoe"), "Tic-tac-toe")
		c.Says(c.Click(c.C, lobbies[0], "Join"), "Round 1 of 1", "0 of 3")
	})
}

// crowdPresses spreads some members' presses over a while, and waits for their answers only afterwards.
func (c *club) crowdPresses(members []sandbox.Member, board sandbox.Message, over time.Duration, button func(i int) string) (presses []*sandbox.Interaction) {
	c.t.Helper()
	for i, member := range members {
		press, err := c.Tap(member, board, button(i))
		if err != nil {
			c.t.Fatal(err)
		}
		if presses = append(presses, press); over > 0 {
			time.Sleep(over / time.Duration(len(members)))
		}
	}
	for _, press := range presses {
		c.Answer(press, nil)
	}
	return presses
}

func TestAHundredJoinAndPickWithinASecond(t *testing.T) {
	for _, within := range []time.Duration{0, time.Second} {
		inClub(t, func(t *testing.T, c *club) {
			players := make([]sandbox.Member, arcade.MaxSeats)
			for i := range players {
				players[i] = c.AddMember(fmt.Sprint("P", i))
			}
			board := c.Run(players[0], "party", sandbox.String("game", "rps"), sandbox.Int("rounds", 1))
			rush := func(members []sandbox.Member, button func(int) string, want string) {
				changes, unsubscribe := c.Subscribe(1000)
				c.crowdPresses(members, board, within, button)
				pass(3 * time.Second)
				unsubscribe()
				edits := 0
				for change := range changes {
					if change.Message.ID == board.ID {
						edits++
					} else if !strings.HasPrefix(change.Message.Text(), "You picked") {
						t.Errorf("a member was told: %s", change.Message.Text())
					}
				}
				if t.Logf("%d presses within %v: %d edits", len(members), within, edits); edits > 6 {
					t.Errorf("%d presses made %d edits", len(members), edits)
				}
				c.Says(c.Now(board), want)
			}
			rush(players[1:], func(int) string { return "Join" }, "Picked: 0 of 100")
			rush(players, func(i int) string { return []string{"paper", "rock"}[min(i, 1)] }, "99 × 🪨 rock")
			c.Says(c.Now(board), "99 points", "80 more players", chattest.Wins(players[0]))
			c.Whispers(c.Click(players[99], board, "My place"), players[99], "place 2 of 100")
			for _, request := range c.Requests() {
				if request.Status == 429 {
					t.Errorf("%s %s was rate limited", request.Method, request.Route)
				}
			}
		})
	}
}

// The stand-in fails the test if any message is past one of Discord's limits.
func TestAPartyFitsWithTheLongestListOfMoves(t *testing.T) {
	inClosedClub(t, func(_ *testing.T, c *club) {
		players := make([]sandbox.Member, 50)
		for i := range 25 {
			c.config.RPSMoves = append(c.config.RPSMoves, fmt.Sprintf("%c%s", 'a'+i, strings.Repeat("_", 31)))
		}
		c.start()
		for i := range players {
			players[i] = c.AddMember("P")
		}
		board := c.rpsParty(1, players...)
		c.crowdPresses(players, board, 0, func(i int) string { return c.config.RPSMoves[i%25] })
		c.Says(c.Eventually(board, "First place is shared"), "20 more moves", "30 more players")
	})
}

func TestACommandInAPartyIsAnsweredWithItsTable(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		board := c.rpsParty(2, c.A, c.B, c.C)
		c.Click(c.A, board, "rock")
		c.Click(c.B, board, "rock")
		c.Whispers(c.Run(c.C, "move", sandbox.Int("x", 2)), c.C, `1\. `+chattest.Mention(c.C)+" · 2 points")
	})
}

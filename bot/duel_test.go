package bot_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

var victoryWords = regexp.MustCompile(`(?i)\b(wins|won)\b`)

func TestAFullBoardIsADrawUnlessItsLastCellMakesALine(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		drawn := c.Play(c.Duel("tictactoe"), "1,1", "2,1", "3,1", "2,2", "1,2", "3,2", "2,3", "1,3", "3,3")
		c.Says(drawn, "It is a draw")
		if victoryWords.MatchString(drawn.Content) {
			t.Errorf("a draw reads as a win:\n%s", drawn.Content)
		}
		c.Says(c.Play(c.Duel("tictactoe"), "1,1", "2,1", "3,1", "1,2", "2,2", "3,2", "2,3", "1,3", "3,3"), chattest.Wins(c.A))
	})
}

func TestAMoveCostsOneRequest(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		board := c.Duel("tictactoe")
		for i, pause := range []time.Duration{0, 0, 500 * time.Millisecond, 10 * time.Second, time.Hour} {
			requests := c.requestsDuring(func() {
				c.Play(board, topRow[i])
				pass(pause)
			})
			if len(requests) != 1 || requests[0].CallbackType != sandbox.Update {
				t.Errorf("move %d made %d requests, want one update", i+1, len(requests))
			}
		}
	})
}

func TestIllegalMovesKeepTheTurn(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		board := c.Play(c.Duel("tictactoe"), "2,2")
		c.Whispers(c.Click(c.A, board, "1,1"), c.A, "not your turn")
		c.Whispers(c.Click(c.B, board, "2,2"), c.B, "taken")
		c.Says(c.Click(c.B, board, "1,1"), chattest.ToMove(c.A))
	})
}

func TestButtonsOfAFinishedOrUnknownGameSayItIsOver(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.Whispers(c.Click(c.A, c.Play(c.Duel("tictactoe"), topRow...), "3,3"), c.A, "is over", "/tictactoe")

		forgotten := c.Duel("tictactoe")
		c.config.DatabaseURL = storetest.Migrated(c.t)
		c.restart()
		c.Whispers(c.Click(c.A, forgotten, "1,1"), c.A, "is over", "/tictactoe")
	})
}

func TestTwoPairsShareAChannel(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		others := c.WithNewPlayers()
		ours, theirs := c.Duel("tictactoe"), others.Duel("tictactoe")
		for _, move := range topRow {
			ours, theirs = c.Play(ours, move), others.Play(theirs, move)
		}
		c.Says(ours, chattest.Wins(c.A))
		c.Says(theirs, chattest.Wins(others.A))
	})
}

func TestGamesWorkEverywhereApartFromTheParentChannel(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		parent := c.Duel("tictactoe")
		for _, place := range []sandbox.ChannelOptions{
			{Kind: sandbox.Thread, Parent: c.Channel.ID},
			{Kind: sandbox.ForumPost},
			{Kind: sandbox.DM},
			{Kind: sandbox.DM, UserInstalled: true},
			{UserInstalled: true},
			{AppPermissions: sandbox.UseApplicationCommands},
		} {
			there := c.In(place)
			board := there.Play(there.Duel("tictactoe"), topRow[:4]...)
			there.Whispers(there.Move(c.A, 3, 1), c.A, "You played")
			there.Eventually(board, chattest.Wins(c.A))
		}
		if chattest.Taken(c.Now(parent)) != 0 {
			t.Error("a move reached the parent channel's game")
		}
	})
}

func TestOfSimultaneousPressesOneIsPlayedAndAllAreAnswered(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		board := c.Duel("tictactoe")
		var presses []*sandbox.Interaction
		for _, cell := range []string{"1,1", "1,1", "2,2", "3,3"} {
			press, err := c.Tap(c.A, board, cell)
			if err != nil {
				t.Fatal(err)
			}
			presses = append(presses, press)
		}
		refused := 0
		for _, press := range presses {
			if c.Answer(press, nil).Message.PrivateTo == c.A.ID {
				refused++
			}
		}
		if taken := chattest.Taken(c.Now(board)); taken != 1 || refused != 3 {
			t.Errorf("%d played and %d refused, want 1 and 3", taken, refused)
		}
	})
}

func TestResigningGivesTheOtherPlayerTheMatch(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		board := c.Duel("tictactoe", sandbox.Int("best-of", 3))
		c.Whispers(c.Run(c.B, "resign"), c.B, "You resigned")
		c.Eventually(board, chattest.Wins(c.A))
		c.Duel("tictactoe")
	})
}

func TestASeriesSwapsSidesAndSaysWinsOnlyAtItsEnd(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		board := c.Play(c.Duel("tictactoe", sandbox.Int("best-of", 3)), topRow...)
		c.Says(board, "round 2 · score 1–0", "Round 1 went to "+chattest.Mention(c.A), chattest.Mention(c.B)+" ❌", chattest.ToMove(c.B))
		board = c.Play(board, topRow...)
		c.Says(board, "round 3 · score 1–1", chattest.ToMove(c.A))
		if victoryWords.MatchString(board.Content) {
			t.Errorf("a live series reads as won:\n%s", board.Content)
		}
		c.Says(c.Play(board, topRow...), "score 2–1", chattest.Wins(c.A))
	})
}

func TestPicksStaySecretAndCannotBeMadeTwice(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		duel := c.Click(c.A, c.Duel("rps-duel"), "scissors")
		other := c.In(sandbox.ChannelOptions{})
		if twin := other.Click(c.A, other.Duel("rps-duel"), "rock"); twin.Content != duel.Content {
			t.Errorf("the message depends on the pick:\n%s\n%s", duel.Content, twin.Content)
		}
		c.Whispers(c.Click(c.A, duel, "paper"), c.A, "already picked")
		c.Says(c.Now(duel), chattest.ToMove(c.B))
		c.Says(c.Click(c.B, duel, "rock"), chattest.Mention(c.A)+" scissors", "🪨 rock beats ✂️ scissors.", chattest.Wins(c.B))
	})
}

func TestEqualPicksAreThrownAgain(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		duel := c.Play(c.Duel("rps-duel"), "rock", "rock")
		c.Says(duel, "Round 1 was a draw", "to move")
		c.Click(c.A, duel, "paper")
		c.Says(c.Click(c.B, duel, "rock"), chattest.Wins(c.A))
	})
}

func TestADoublePressOrRedeliveryDoesNotPickInTheNextRound(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		duel := c.Click(c.A, c.Duel("rps-duel", sandbox.Int("best-of", 3)), "paper")
		c.Inject(sandbox.Fault{Match: sandbox.Request.IsCallback, Delay: 200 * time.Millisecond})
		first, err := c.Tap(c.B, duel, "rock")
		pass(50 * time.Millisecond)
		c.Whispers(c.Click(c.B, duel, "rock"), c.B, "earlier press counted")
		c.Answer(first, err)

		if err := c.Redeliver(first); err != nil {
			t.Fatal(err)
		}
		pass(10 * time.Second)
		c.Says(c.Now(duel), "round 2", chattest.Mention(c.A)+" and "+chattest.ToMove(c.B))
	})
}

func TestARunningDuelKeepsItsListOfMoves(t *testing.T) {
	inClosedClub(t, func(t *testing.T, c *club) {
		c.config.RPSMoves = rps.List(strings.Split("a:b,*b*,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u,v,w,x,y", ","))
		c.start()
		duel := c.Click(c.A, c.Duel("rps-duel"), "a:b")
		c.config.RPSMoves = nil
		c.restart()
		duel = c.Click(c.B, duel, "*b*")
		c.Says(duel, `\*b\*`, chattest.Wins(c.B))
		if len(duel.Rows) != 1 {
			t.Errorf("%d rows, want 25 buttons to make way for Rematch", len(duel.Rows))
		}
	})
}

func TestARedeliveredCommandDoesNotReachTheNextGame(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.Duel("tictactoe")
		resignation, err := c.Command(c.A, c.Channel, "resign")
		c.Answer(resignation, err)
		next := c.Duel("tictactoe")
		if err := c.Redeliver(resignation); err != nil {
			t.Fatal(err)
		}
		pass(time.Second)
		c.Says(c.Now(next), chattest.ToMove(c.A))
	})
}

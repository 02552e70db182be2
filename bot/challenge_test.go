package bot_test

import (
	"slices"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

func TestAChallengePingsItsTargetAndBecomesTheBoard(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		challenge := c.Challenge("tictactoe")
		if !slices.Equal(challenge.Pinged, []string{c.B.ID}) {
			t.Errorf("pinged %v, want B alone", challenge.Pinged)
		}
		board := c.Click(c.B, challenge, "Accept")
		if board.ID != challenge.ID || len(board.Rows) != 3 || len(board.Rows[2]) != 3 {
			t.Errorf("want the same message with a 3×3 grid, got %+v", board)
		}
		c.Says(board, chattest.ToMove(c.A))
	})
}

func TestAnyoneButItsMakerMayAcceptAnOpenChallenge(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		challenge := c.Run(c.A, "tictactoe")
		c.Whispers(c.Click(c.A, challenge, "Accept"), c.A, "your own challenge")
		c.Whispers(c.Click(c.B, challenge, "Decline"), c.B, "open to anyone")
		c.Says(c.Click(c.C, challenge, "Accept"), chattest.Mention(c.C), chattest.ToMove(c.A))
	})
}

func TestAChallengeCanBeDeclinedOrWithdrawn(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.Says(c.Click(c.B, c.Challenge("tictactoe"), "Decline"), "declined")
		c.Says(c.Click(c.A, c.Challenge("tictactoe"), "Decline"), "withdrew")

		challenge := c.Challenge("tictactoe")
		pass(time.Second)
		c.Whispers(c.Run(c.A, "rps-duel"), c.A, "challenge waiting", challenge.ID)
		c.Whispers(c.Move(c.A, 1, 1), c.A, "not been accepted")
		c.Whispers(c.Run(c.A, "resign"), c.A, "withdrew")
		c.Eventually(challenge, "withdrew")
	})
}

func TestOutsidersAreRefusedAndChangeNothing(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		challenge := c.Challenge("tictactoe")
		c.Whispers(c.Click(c.C, challenge, "Accept"), c.C, "for someone else")
		c.Whispers(c.Click(c.C, challenge, "Decline"), c.C, "for someone else")
		board := c.Click(c.B, challenge, "Accept")
		c.Whispers(c.Click(c.C, board, "2,2"), c.C, "belongs to someone else")
		c.Whispers(c.Move(c.C, 2, 2), c.C, "no game")
		c.Whispers(c.Run(c.C, "resign"), c.C, "no game")
		if edits := c.Now(board).Edits; edits != 1 {
			t.Errorf("%d edits, want only the one that made the board", edits)
		}
		c.Whispers(c.Click(c.C, c.Play(board, topRow...), "Rematch"), c.C, "belongs to someone else")
	})
}

func TestAnIgnoredChallengeLeavesItsTargetFreeAndExpires(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		ignored := c.Challenge("tictactoe")
		other := c.Run(c.C, "tictactoe", sandbox.User("opponent", c.B), sandbox.Int("clock", 3600))
		c.Says(c.Click(c.B, other, "Accept"), chattest.ToMove(c.C))
		c.Whispers(c.Click(c.B, ignored, "Accept"), c.B, "already in a game", other.ID)

		pass(match.LobbyLife)
		c.Says(c.Now(ignored), "expired")
		c.Whispers(c.Click(c.B, ignored, "Accept"), c.B, "is over", "/tictactoe")
		c.Says(c.Run(c.A, "tictactoe"), "challenges anyone")
	})
}

func TestAcceptingWithdrawsOnesOwnChallenge(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		own := c.Run(c.B, "tictactoe", sandbox.User("opponent", c.A))
		c.Duel("tictactoe")
		c.Eventually(own, "withdrew")
	})
}

func TestBadChallengesAreRefusedWithTheCause(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		for cause, option := range map[string]sandbox.Option{
			"cannot challenge yourself":           sandbox.User("opponent", c.A),
			"That bot cannot":                     sandbox.User("opponent", c.AddMember("another bot", sandbox.IsBot)),
			"width must be a whole number from 3": sandbox.Int("width", 0),
			"height must be a whole number":       sandbox.Int("height", 20),
			"3×3":                                 sandbox.Int("win", 4),
			"odd number":                          sandbox.Int("best-of", 2),
			"clock must":                          sandbox.String("clock", "soon"),
		} {
			c.Whispers(c.Run(c.A, "tictactoe", option, sandbox.Unchecked()), c.A, cause)
		}
		c.Duel("tictactoe")
	})
}

func TestAMemberHasALimitOnOpenGames(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		first := c.Challenge("tictactoe")
		for range store.MaxOpenMatches - 1 {
			c.In(sandbox.ChannelOptions{}).Challenge("tictactoe")
		}
		elsewhere := c.In(sandbox.ChannelOptions{})
		c.Whispers(elsewhere.Run(c.A, "tictactoe"), c.A, "at most 100 games")
		c.Click(c.B, first, "Decline")
		elsewhere.Challenge("tictactoe")
	})
}

func TestARematchSwapsSides(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		finished := c.Play(c.Duel("tictactoe", size(4, 3)...), topRow...)
		offer := c.Click(c.A, finished, "Rematch")
		c.Says(c.Click(c.B, offer, "Accept"), "4×3", chattest.ToMove(c.B))
		c.Says(c.Now(finished), chattest.Wins(c.A))
	})
}

func TestARematchBeginsWhenBothAskForIt(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		finished := c.Play(c.Duel("tictactoe"), topRow...)
		offer := c.Click(c.B, finished, "Rematch")
		c.Whispers(c.Click(c.A, finished, "Rematch"), c.A, "has begun")
		c.Eventually(offer, chattest.ToMove(c.B))
		c.Says(c.Now(finished), chattest.Wins(c.A))
	})
}

func TestAChallengeDeliveredTwiceIsPostedOnce(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.Inject(sandbox.Fault{Match: sandbox.Request.IsCallback, Delay: time.Second})
		command, err := c.Command(c.A, c.Channel, "tictactoe")
		pass(time.Millisecond)
		if err := c.Redeliver(command); err != nil {
			t.Fatal(err)
		}
		c.Says(c.Answer(command, err).Message, "challenges anyone")
	})
}

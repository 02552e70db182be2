package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

// saying lists the channel's messages that have some text in them.
func (c *club) saying(text string) []sandbox.Message {
	return slices.DeleteFunc(c.Messages(c.Channel, c.C), func(m sandbox.Message) bool { return !strings.Contains(m.Content, text) })
}

// swissOf has C start a Swiss among that many new members, who are seeded in order.
func (c *club) swissOf(players, rounds int) (standings sandbox.Message, entrants []sandbox.Member) {
	standings = c.Run(c.C, "tournament create", sandbox.Int("rounds", rounds), sandbox.Int("clock", 60))
	for i := range players {
		entrants = append(entrants, c.AddMember(fmt.Sprint("entrant ", i+1)))
		c.Click(entrants[len(entrants)-1], standings, "Join")
	}
	c.Run(c.C, "tournament start")
	return standings, entrants
}

// declare has C set the results of a round's tables in order.
func (c *club) declare(round int, results ...string) {
	c.t.Helper()
	for i, result := range results {
		c.Says(c.correct(c.C, round, i+1, result), fmt.Sprintf("round %d, table %d", round, i+1))
	}
}

func TestAByeCountsTowardsBuchholz(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		standings, p := c.swissOf(3, 2)
		c.declare(1, "first")
		c.declare(2, "first")
		// The third had a bye, which counts as half of the rounds, and then beat the first.
		c.Says(c.Eventually(standings, "is over"), row(p[2])+"**2 points** · 1 win, 1 bye")
		c.Whispers(c.Click(c.C, standings, "Tie-breaks"), c.C, "Buchholz", row(p[2])+"**2 points** · opponents 2 · beaten 2")
	})
}

func TestARemovedLeaderTakesNoMedal(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		_, p := c.swissOf(4, 1)
		c.declare(1, "first")
		c.Run(c.C, "tournament remove", sandbox.User("member", p[0]))
		c.correct(c.C, 1, 2, "draw")
		podium := c.awaitMessage("Podium")
		if c.Says(podium, "shared by 2", "🥉 "+chattest.Mention(p[2])); strings.Contains(podium.Content, p[0].ID) {
			t.Errorf("the removed player has a medal:\n%s", podium.Content)
		}
	})
}

func TestAKnockoutThatNoOneCameToHasNoMedals(t *testing.T) {
	for _, players := range []int{2, 4} {
		inClub(t, func(t *testing.T, c *club) {
			lobby := c.Run(c.C, "tournament create", sandbox.String("game", "rps-duel"), sandbox.String("format", "knockout"), sandbox.Int("clock", 60))
			for range players {
				c.Click(c.AddMember("entrant"), lobby, "Join")
			}
			c.Run(c.C, "tournament start")
			pass(5 * time.Minute)
			if podium := c.awaitMessage("Podium").Content; strings.Contains(podium, "<@") {
				t.Errorf("an absent player has a medal:\n%s", podium)
			}
		})
	}
}

func TestSixPlayersWhoAlwaysDrawPlayTheAnnouncedRounds(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		standings, _ := c.swissOf(6, 4)
		for round := 1; round <= 4; round++ {
			c.Eventually(standings, fmt.Sprintf("Round %d of 4", round))
			c.declare(round, "draw", "draw", "draw")
		}
		c.Eventually(standings, "is over")
	})
}

func TestASwissThatEndsEarlySaysWhy(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		standings, p := c.swissOf(4, 3)
		c.Run(c.C, "tournament remove", sandbox.User("member", p[1]))
		c.Run(c.C, "tournament remove", sandbox.User("member", p[3]))
		c.declare(1, "draw")
		c.Eventually(standings, "after round 1 of 3, because")
	})
}

func TestALateEntrantPlaysAndDoesNotGetTheBye(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		standings, _ := c.swissOf(4, 2)
		c.Click(c.A, standings, "Join")
		c.declare(1, "first", "first")
		if text := c.Eventually(standings, "has a bye").Content; strings.Contains(text, chattest.Mention(c.A)+" has a bye") {
			t.Errorf("the late entrant sits out:\n%s", text)
		}
	})
}

func TestCorrectingAFinalBackAndForthLeavesOneTruePodium(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.begin("knockout", c.A, c.B)
		for i, winner := range []sandbox.Member{c.A, c.B, c.A} {
			c.correct(c.C, 1, 1, []string{"first", "second"}[i%2])
			pass(time.Duration(1+10*i) * time.Minute)
			podiums := c.saying("Podium")
			if len(podiums) != 1 {
				t.Fatalf("%d podiums", len(podiums))
			}
			c.Says(podiums[0], chattest.Wins(winner))
		}
	})
}

func TestANoShowThatIsCorrectedIsForgiven(t *testing.T) {
	for _, correctedLate := range []bool{false, true} {
		inClub(t, func(t *testing.T, c *club) {
			lobby := c.Run(c.C, "tournament create", sandbox.String("game", "rps-duel"), sandbox.Int("rounds", 3), sandbox.Int("clock", 60))
			for _, member := range []sandbox.Member{c.A, c.B, c.AddMember("D"), c.AddMember("E")} {
				c.Click(member, lobby, "Join")
			}
			c.Run(c.C, "tournament start")
			pass(90 * time.Second)
			if correctedLate {
				pass(time.Minute)
			}
			c.correct(c.C, 1, 1, "first")
			pass(time.Minute)
			text := c.Now(lobby).Content
			if strings.Count(text, "withdrawn after two no-shows") != 3 || strings.Count(text, "withdrawn") != 3 {
				t.Errorf("want all dropped but A:\n%s", text)
			}
			c.Says(c.Now(lobby), chattest.Wins(c.A))
		})
	}
}

func TestACorrectionNamesThePlayersAndSaysWhatStands(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.begin("swiss", c.A, c.B)
		c.Play(c.awaitMessage("Round 1, table 1"), topRow...)
		c.Says(c.correct(c.C, 1, 1, "second"), chattest.Mention(c.B)+" beat "+chattest.Mention(c.A), "no rating has changed", "/club void")
	})
}

func TestVoidingATournamentGameSaysThatTheStandingsStay(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		standings := c.begin("swiss", c.A, c.B)
		board := c.Play(c.awaitMessage("Round 1, table 1"), topRow...)
		manager := c.AddMember("manager", sandbox.ManagesServer)
		c.Whispers(c.Run(manager, "club void", sandbox.String("game", board.ID)), manager,
			"is void", "standings have not changed (Round 1, table 1)", "/tournament correct")
		c.Eventually(standings, chattest.Wins(c.A))
	})
}

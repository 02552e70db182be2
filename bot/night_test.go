package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/phrase"
)

// piggyBank scores a point for each coin that is dropped in, and shows its seed.
type piggyBank struct{}

type piggyBankState struct {
	seed   uint64
	coins  int
	broken bool
}

func (piggyBank) Seats() int                             { return 1 }
func (piggyBank) Start(seed uint64) (games.State, error) { return piggyBankState{seed: seed}, nil }

func (s piggyBankState) Outcome() games.Outcome { return games.Outcome{Over: s.broken, Score: s.coins} }

func (s piggyBankState) Moves(games.Seat) []games.Move {
	if s.broken {
		return nil
	}
	return []games.Move{"coin", "break"}
}

func (s piggyBankState) Play(_ games.Seat, move games.Move) (games.State, error) {
	if s.broken = move == "break"; !s.broken {
		s.coins++
	}
	return s, nil
}

var piggyBankGame = &arcade.Definition{
	Name: "piggy-bank", Summary: phrase.Literal("Save up"), HowToPlay: phrase.Literal("Drop coins in."), Seats: arcade.Seats{Min: 1, Max: 1},
	New: func(arcade.Setup) (games.Game, error) { return piggyBank{}, nil },
	View: arcade.Typed(func(s piggyBankState) arcade.View {
		return arcade.View{
			Title: phrase.Literal("Piggy bank"), Note: phrase.Literal(fmt.Sprintf("seed %d holds %d", s.seed, s.coins)),
			Buttons: [][]arcade.Button{{{Move: "coin", Label: phrase.Literal("Coin")}, {Move: "break", Label: phrase.Literal("Break")}}},
		}
	}),
}

func seedShown(run sandbox.Message) string {
	_, after, _ := strings.Cut(run.Content, "seed ")
	return strings.Fields(after)[0]
}

// night has C begin an arcade night with rounds of a minute, and returns its standings.
func (c *club) night(game string, rounds int, entrants ...sandbox.Member) sandbox.Message {
	c.t.Helper()
	lobby := c.Run(c.C, "tournament create", sandbox.String("game", game), sandbox.Int("rounds", rounds), sandbox.Int("clock", 60))
	for _, member := range entrants {
		c.Whispers(c.Click(member, lobby, "Join"), member, "You are in")
	}
	c.Says(c.Run(c.C, "tournament start"), "has begun")
	return c.Eventually(lobby, "It closes")
}

// save takes up a member's run of piggy bank, and drops coins in.
func (c *club) save(member sandbox.Member, from sandbox.Message, coins int) sandbox.Message {
	c.t.Helper()
	run := c.Click(member, from, "Play")
	c.Whispers(run, member, "Piggy bank")
	for range coins {
		run = c.Click(member, run, "Coin")
	}
	return run
}

// calls lists who was pinged by each call to play so far.
func (c *club) calls() (pinged [][]string) {
	for _, message := range c.Messages(c.Channel, c.C) {
		if strings.Contains(message.Content, "is open.") && len(message.Pinged) > 0 {
			pinged = append(pinged, slices.Sorted(slices.Values(message.Pinged)))
		}
	}
	return pinged
}

func (c *club) lastCalled(calls int, members ...sandbox.Member) {
	c.t.Helper()
	var want []string
	for _, member := range members {
		want = append(want, member.ID)
	}
	slices.Sort(want)
	if got := c.calls(); len(got) != calls || !slices.Equal(got[calls-1], want) {
		c.t.Fatalf("the calls pinged %v, want %d calls and the last for %v", got, calls, want)
	}
}

func TestANightGivesEveryoneOneTryAtTheSameSeedAndTheTotalsDecide(t *testing.T) {
	withGame(t, piggyBankGame, func(t *testing.T, c *club) {
		standings := c.night("piggy-bank", 2, c.A, c.B)
		c.lastCalled(1, c.A, c.B)
		call := c.awaitMessage("You have 1 minute")
		c.Whispers(c.Click(c.C, call, "Play"), c.C, "not joined")

		first := c.Click(c.A, c.save(c.A, call, 3), "Break")
		c.Whispers(c.Click(c.A, call, "Play"), c.A, "had your run")
		id, _, _ := strings.Cut(c.Control(first, "Coin").CustomID, ":")
		c.Whispers(c.Run(c.A, "replay"), c.A, "stays secret")
		c.Whispers(c.Run(c.B, "replay", sandbox.String("game", id)), c.B, "stays secret")
		second := c.Click(c.B, c.save(c.B, standings, 1), "Break")

		c.Eventually(standings, "Round 2 of 2")
		pass(time.Second)
		c.lastCalled(2, c.A, c.B)
		if replay := c.Run(c.A, "replay"); len(replay.Attachments) != 1 {
			t.Errorf("after the round, /replay says %q", replay.Content)
		}
		next := c.Click(c.A, c.save(c.A, call, 0), "Break")
		if seedShown(first) != seedShown(second) || seedShown(first) == seedShown(next) {
			t.Errorf("seeds %s and %s in round 1, and %s in round 2", seedShown(first), seedShown(second), seedShown(next))
		}
		c.Click(c.B, c.save(c.B, call, 2), "Break")

		c.Says(c.awaitMessage("Podium"), "🥇 "+chattest.Mention(c.A)+" "+chattest.Mention(c.B), "shared by 2")
		c.Says(c.Run(c.C, "points"), `1\. A · **4**`, `1\. B · **4**`)
		c.Says(c.Run(c.C, "champions"), "piggy-bank arcade night", "🥇 A and B")
		csv := string(c.Run(c.A, "tournament standings").Attachments[0].Data)
		for _, want := range []string{"rank,player,points,round_1,round_2,out,name", "1," + c.A.ID + ",3,3,0,false", "1," + c.B.ID + ",3,1,2,false"} {
			if !strings.Contains(csv, want) {
				t.Errorf("no %q in\n%s", want, csv)
			}
		}
	})
}

func TestANightsRoundClosesOnTimeAndDropsWhoNeverComes(t *testing.T) {
	withGame(t, piggyBankGame, func(_ *testing.T, c *club) {
		standings := c.night("piggy-bank", 3, c.A, c.B)
		run := c.save(c.A, standings, 2)
		pass(55 * time.Second)
		c.Says(c.Now(standings), "Round 1 of 3", "playing", "yet to play")
		pass(10 * time.Second)
		c.Whispers(c.Now(run), c.A, "time is up", "score of 2 counts")
		c.Says(c.Now(standings), "Round 2 of 3", "2 points")
		pass(time.Minute)
		c.Says(c.Now(standings), "Round 3 of 3", "two no-shows")
		c.lastCalled(3, c.A)
		c.Click(c.A, c.save(c.A, standings, 0), "Quit")
		c.Eventually(standings, chattest.Wins(c.A))
	})
}

func TestANightsOutageCostsNoOneTheirRound(t *testing.T) {
	withGame(t, piggyBankGame, func(_ *testing.T, c *club) {
		standings := c.night("piggy-bank", 1, c.A, c.B)
		c.Click(c.A, c.save(c.A, standings, 2), "Break")
		c.save(c.B, standings, 2)
		c.stop()
		pass(time.Hour) // Every token expires.
		c.start()
		pass(50 * time.Second)
		c.lastCalled(2, c.B)
		c.Whispers(c.save(c.B, standings, 1), c.B, "holds 3")
		c.Eventually(c.Now(standings), "playing")
		pass(20 * time.Second)
		c.Says(c.Now(standings), chattest.Wins(c.B))
	})
}

func TestANightsLiveRunIsPrivateAndCanBeTakenUpAgain(t *testing.T) {
	for _, game := range []string{"frogger", "goblins"} {
		inClub(t, func(t *testing.T, c *club) {
			standings := c.night(game, 1, c.A, c.B)
			run := c.Click(c.A, standings, "Play")
			c.Whispers(run, c.A, "Round 1", "Press an arrow to start")
			c.Click(c.A, run, "Wait")
			if frames := c.framesDuring(run, 1500*time.Millisecond); frames != 1 {
				t.Errorf("%s drew %d frames in 1.5 s", game, frames)
			}
			c.DeleteMessage(run.ID)
			pass(10 * time.Second)
			c.restart()
			again := c.Click(c.A, standings, "Play")
			c.Whispers(again, c.A, "Paused")
			c.Click(c.A, again, "Wait")
			if frames := c.framesDuring(again, 1500*time.Millisecond); frames != 1 {
				t.Errorf("%s drew %d frames in 1.5 s after it was taken up again", game, frames)
			}
			c.Run(c.A, "resign")
			if over := c.Eventually(again, "Game over"); strings.Contains(over.Text(), "Play again") {
				t.Error("a night's run offers another")
			}
			for _, message := range c.Messages(c.Channel, c.B) {
				if strings.Contains(message.Content, "· Round 1") {
					t.Errorf("B can see %q", message.Content)
				}
			}
		})
	}
}

func TestANightsHostPausesRemovesAndCancels(t *testing.T) {
	withGame(t, piggyBankGame, func(_ *testing.T, c *club) {
		standings := c.night("piggy-bank", 2, c.A, c.B)
		run := c.save(c.A, standings, 1)
		c.Run(c.C, "tournament pause")
		c.Eventually(run, "is paused")
		c.Whispers(c.Click(c.A, run, "Coin"), c.A, "paused")
		c.Whispers(c.Click(c.B, standings, "Play"), c.B, "paused")
		pass(2 * time.Minute)
		c.Run(c.C, "tournament resume")
		pass(50 * time.Second)
		c.lastCalled(2, c.A, c.B)
		c.Whispers(c.Click(c.A, c.Now(run), "Coin"), c.A, "holds 2")
		c.Whispers(c.correct(c.C, 1, 1, "first"), c.C, "no matches to correct")

		c.Run(c.C, "tournament remove", sandbox.User("member", c.A))
		c.Eventually(run, "has ended this run")
		c.Whispers(c.Click(c.A, standings, "Play"), c.A, "You are out")
		other := c.save(c.B, standings, 1)
		c.Run(c.C, "tournament cancel")
		c.Eventually(other, "has ended this run")
	})
}

func TestLeavingANightStopsNoOneAndBuysNoSecondTry(t *testing.T) {
	withGame(t, piggyBankGame, func(_ *testing.T, c *club) {
		d := c.AddMember("D")
		standings := c.night("piggy-bank", 2, c.A, c.B, d)
		c.save(c.A, standings, 1)
		c.leave(c.A, standings)
		c.Click(c.A, standings, "Join")
		c.Whispers(c.Click(c.A, standings, "Play"), c.A, "had your run")

		c.save(d, standings, 5)
		question := c.Run(d, "forget-me")
		pass(time.Second)
		c.Click(d, question, "Forget me")
		pass(time.Second)
		c.Click(d, standings, "Join")
		c.Whispers(c.Click(d, standings, "Play"), d, "began before you joined")

		c.Click(c.B, c.save(c.B, standings, 1), "Break")
		c.Eventually(standings, "Round 2 of 2")
		pass(time.Second)
		c.lastCalled(2, c.A, c.B, d)
	})
}

func TestANightPausesIfItsCallCannotBePosted(t *testing.T) {
	withGame(t, piggyBankGame, func(_ *testing.T, c *club) {
		standings := c.night("piggy-bank", 2, c.A, c.B)
		c.SetAppPermissions(c.Channel, sandbox.ViewChannel)
		pass(70 * time.Second)
		c.Says(c.Now(standings), "Send Messages", "Paused in round 2")
	})
}

func TestANightRefusesOptionsThatAreForDuels(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		for want, option := range map[string]sandbox.Option{
			"Leave out format": sandbox.String("format", "swiss"), "Leave out best-of": sandbox.Int("best-of", 3),
			"Leave out width": sandbox.Int("width", 5), "at least 30 seconds": sandbox.Int("clock", 10),
		} {
			c.Whispers(c.Run(c.C, "tournament create", sandbox.String("game", "frogger"), option), c.C, want)
		}
		step := sandbox.String("mode", "step")
		c.Whispers(c.Run(c.C, "tournament create", step), c.C, "has no mode")
		c.Says(c.Run(c.C, "tournament create", sandbox.String("game", "goblins"), step), "Arcade night", "step mode", "5 minutes a round", "3 rounds")
	})
}

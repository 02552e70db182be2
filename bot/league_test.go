package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

const leagueWeek = 7 * 24 * time.Hour

func (c *club) createLeague(options ...sandbox.Option) sandbox.Message {
	c.t.Helper()
	return c.Run(c.C, "tournament create", append(options, sandbox.String("format", "league"), sandbox.Int("clock", 60))...)
}

// league has C begin one. The fake clock starts at midnight, on Saturday 1 January 2000.
func (c *club) league(ends string, entrants ...sandbox.Member) sandbox.Message {
	c.t.Helper()
	lobby := c.createLeague(sandbox.String("ends", ends))
	for _, member := range entrants {
		c.Whispers(c.Click(member, lobby, "Join"), member, "You are in")
	}
	c.Says(c.Run(c.C, "tournament start"), "The league has begun")
	return c.Eventually(lobby, "still to play")
}

func (c *club) callOpponent(standings sandbox.Message, from, to sandbox.Member) sandbox.Message {
	c.t.Helper()
	pass(time.Second)
	return c.Click(from, c.Click(from, c.Now(standings), "My matches"), to.Name)
}

// leagueBoard has one player call another, who accepts.
func (c *club) leagueBoard(standings sandbox.Message, table int, from, to sandbox.Member) sandbox.Message {
	c.t.Helper()
	c.Says(c.Click(to, c.callOpponent(standings, from, to), "Accept"), "accepted the call")
	return c.awaitMessage(fmt.Sprintf("League, table %d", table))
}

func (c *club) leagueWin(standings sandbox.Message, table int, winner, loser sandbox.Member) {
	c.t.Helper()
	board := c.Play(c.leagueBoard(standings, table, winner, loser), topRow[:2]...)
	c.Run(loser, "resign")
	c.Eventually(board, chattest.Wins(winner))
}

// wantLeaguePoints checks each name and its points in the standings' CSV.
func (c *club) wantLeaguePoints(want ...string) {
	c.t.Helper()
	file := c.Run(c.C, "tournament standings", sandbox.String("which", "league")).Attachments[0]
	var got []string
	for _, line := range strings.Split(strings.TrimSpace(string(file.Data)), "\n")[1:] {
		cells := strings.Split(line, ",")
		got = append(got, cells[len(cells)-1]+"="+cells[3])
	}
	if !slices.Equal(got, want) {
		c.t.Errorf("the points are %v, want %v", got, want)
	}
}

// downUntil stops the bot, so that PostgreSQL has no days to poll through.
func (c *club) downUntil(at time.Time) {
	pass(2 * time.Second)
	c.stop()
	pass(time.Until(at))
	c.start()
	pass(10 * time.Second)
}

func january(day int) time.Time { return time.Date(2000, time.January, day, 0, 0, 0, 0, time.UTC) }

func TestALeagueFromLobbyToPodium(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		manager, late := c.AddMember("manager", sandbox.ManagesServer), c.C
		standings := c.league("31 March", c.A, c.B, c.AddMember("D"))
		c.Says(standings, "3 matches", "scores nothing for either player")
		c.leagueWin(standings, 1, c.A, c.B)
		c.Whispers(c.Click(c.A, standings, "My matches"), c.A, "1 opponent left")

		c.downUntil(january(91).Add(-time.Minute).Add(-time.Hour)) // The message is nearly three months old.
		c.Whispers(c.Click(late, c.Now(standings), "Join"), late, "My matches")
		c.Eventually(standings, "5 matches")

		c.downUntil(january(92).Add(-30 * time.Second))
		board := c.leagueBoard(standings, 2, late, c.A)
		pass(30 * time.Second)
		c.Eventually(standings, "1 match under way")
		c.Whispers(c.Click(c.B, c.awaitMessage("The league has begun"), "My matches"), c.B, "end date has passed")
		c.Play(board, topRow[:2]...)
		c.Run(late, "resign")
		c.Says(c.Eventually(standings, chattest.Wins(c.A)), "4 matches were not played")
		podium := c.awaitMessage("Podium")
		c.Says(podium, "🥇 "+chattest.Mention(c.A))
		c.wantLeaguePoints("A=2", "B=0", "D=0", "C=0")

		c.Says(c.Run(manager, "tournament correct-league", sandbox.Int("table", 2), sandbox.String("result", "draw")), "league's table 2")
		c.Eventually(podium, "🥈 "+chattest.Mention(late))
		c.Whispers(c.Run(manager, "club log"), manager, "table 2 of a league")
		c.Says(c.Run(c.A, "points"), "A · **6**", "C · **4**", "B · **2**")
		if _, report := c.published(manager); len(report.Tournaments) != 1 || report.Tournaments[0].Format != "league" || len(report.Tournaments[0].Podium) != 3 {
			t.Errorf("published %+v", report.Tournaments)
		}
	})
}

func TestALeaguesEndIsShownAsUnderstoodOrRefused(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		c.moveTo("Europe/London")
		for text, cause := range map[string]string{"4/5": "ambiguous", "20 dec": "in the past", "30 feb": "no such day", "soon": "cannot read", "mon 2 jan": "another day", "2003-01-01": "over a year"} {
			c.Whispers(c.createLeague(sandbox.String("ends", text)), c.C, cause)
		}
		c.Whispers(c.createLeague(sandbox.String("ends", "tomorrow"), sandbox.String("start", "fri 19:30")), c.C, "after its end")
		c.Whispers(c.Run(c.C, "tournament create", sandbox.String("ends", "friday")), c.C, "Only a league")
		inSummerTime := time.Date(2000, time.April, 1, 22, 59, 59, 0, time.UTC)
		c.Says(c.createLeague(sandbox.String("ends", "April 1st")), fmt.Sprintf("<t:%d:F>", inSummerTime.Unix()))
		c.Whispers(c.createLeague(), c.C, "has a league already")
		c.Run(c.C, "tournament cancel")

		lobby := c.createLeague(sandbox.String("start", "noon"))
		c.Says(lobby, fmt.Sprintf("<t:%d:F>", january(58).Unix()-1), "starts by itself")
		c.Click(c.A, lobby, "Join")
		c.Click(c.B, lobby, "Join")
		c.downUntil(january(2))
		c.Eventually(lobby, "1 match is still to play")
	})
}

func TestALeagueCallNeedsConsentAndCannotPester(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		standings := c.league("6 weeks", c.A, c.B, c.C)
		call := c.callOpponent(standings, c.A, c.B)
		c.Whispers(c.Click(c.A, call, "Accept"), c.A, "your own call")
		c.Whispers(c.Click(c.C, call, "Accept"), c.C, "two other players")
		c.Whispers(c.callOpponent(standings, c.A, c.B), c.A, "calling them already")
		c.pingedOnce("is ready for a league match", 1)
		c.Says(c.Click(c.B, call, "Decline"), "still to be played")
		c.Whispers(c.callOpponent(standings, c.A, c.B), c.A, "in 20 hours")
		for day := 2; day <= 3; day++ {
			c.downUntil(january(day))
			call = c.callOpponent(standings, c.A, c.B)
		}
		c.downUntil(january(4))
		c.Whispers(c.Click(c.B, call, "Accept"), c.B, "lapsed")
		c.Whispers(c.callOpponent(standings, c.A, c.B), c.A, "for them to call you")
		if len(c.saying("League, table")) > 0 {
			t.Fatal("a match began that no one accepted")
		}
		c.leagueBoard(standings, 1, c.B, c.A)
		c.Whispers(c.callOpponent(standings, c.C, c.A), c.C, "in another game")
	})
}

func TestALeaguesLeaversCostNoOneAPoint(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		idle, ghost := c.AddMember("D"), c.AddMember("E")
		standings := c.league("friday", c.A, c.B, c.C, idle, ghost)
		c.leagueWin(standings, 1, c.A, c.B)
		question := c.Click(c.B, standings, "Leave")
		pass(time.Second)
		c.Click(c.B, question, "Leave the tournament")
		c.Says(c.Run(c.AddMember("manager", sandbox.ManagesServer), "tournament remove", sandbox.User("member", ghost)), "out of the league")
		c.wantLeaguePoints("A=1", "C=1", "D=1", "B=0", "E=0")
		c.Click(c.B, standings, "Join")
		c.wantLeaguePoints("A=1", "B=0", "C=0", "D=0", "E=0")

		call := c.callOpponent(standings, c.B, c.C)
		c.forget(c.B)
		c.Whispers(c.Click(c.C, call, "Accept"), c.C, "no match left")
		if row, err := c.storedLeague(); err != nil || strings.Contains(row, c.B.ID) {
			t.Errorf("the league still has B's id: %v %s", err, row)
		}
		c.downUntil(january(8))
		if podium := c.awaitMessage("Podium").Content; strings.Contains(podium, "🥈") || !strings.Contains(podium, "🥇 "+chattest.Mention(c.A)) {
			t.Errorf("want no medal for byes alone:\n%s", podium)
		}
	})
}

func (c *club) storedLeague() (state string, err error) {
	db := storetest.Connect(c.t, c.config.DatabaseURL)
	defer db.Close()
	err = db.QueryRowContext(c.t.Context(), "SELECT draw FROM tournaments").Scan(&state)
	return state, err
}

func TestALeaguesReminderGoesOutOnceAWeek(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		standings := c.league("10 weeks", c.A, c.B)
		c.Inject(sandbox.Fault{Hang: true, AfterApplying: true, Match: func(r sandbox.Request) bool { return strings.Contains(string(r.Body), "weekly reminder") }})
		c.downUntil(january(8))
		c.downUntil(january(9)) // It died before it could note the post, and Discord has forgotten the nonce.
		c.pingedOnce("weekly reminder", 2)
		c.downUntil(january(30))
		c.restart()
		pass(time.Minute)
		if got := len(c.saying("weekly reminder")); got != 2 {
			t.Fatalf("%d reminders, want one more after three weeks down", got)
		}
		c.leagueWin(c.awaitMessage("weekly reminder"), 1, c.A, c.B)
		c.downUntil(time.Now().Add(leagueWeek))
		c.Says(c.Now(standings), "No match is left")
		if got := len(c.saying("weekly reminder")); got != 2 {
			t.Errorf("%d reminders, want no more once all have met", got)
		}
	})
}

func TestALeaguesReminderKeepsItsHourOnTheClubsClocks(t *testing.T) {
	summerTime := time.Date(2000, time.March, 26, 1, 0, 0, 0, time.UTC)
	for weeks := 1; weeks <= 2; weeks++ {
		inClub(t, func(t *testing.T, c *club) {
			c.moveTo("Europe/London")
			lastSaturday := summerTime.Add(-13 * time.Hour) // At noon.
			c.downUntil(lastSaturday.AddDate(0, 0, -7*(weeks-1)))
			c.league("6 weeks", c.A, c.B)
			c.downUntil(lastSaturday.Add(time.Hour))

			nextNoon := lastSaturday.Add(leagueWeek - time.Hour)
			for i, at := range []time.Time{nextNoon.Add(-time.Minute), nextNoon.Add(time.Minute)} {
				if c.downUntil(at); len(c.saying("weekly reminder")) != weeks-1+i {
					t.Errorf("%d reminders by %v, want %d", len(c.saying("weekly reminder")), at, weeks-1+i)
				}
			}
		})
	}
}

func TestALeagueSharesItsChannel(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		standings := c.league("6 weeks", c.A, c.B)
		board := c.leagueBoard(standings, 1, c.A, c.B)
		swiss := c.begin("swiss", c.A, c.B)
		c.awaitMessage("Round 1, table 1")
		c.Says(c.Run(c.C, "tournament pause", sandbox.String("which", "league")), "league is paused")
		c.Play(board, topRow...)
		c.Says(c.Run(c.C, "tournament cancel"), "tournament is cancelled")
		c.Eventually(swiss, "cancelled")
		c.Whispers(c.Run(c.C, "tournament cancel"), c.C)
		c.Says(c.Run(c.C, "tournament resume", sandbox.String("which", "league")), "league goes on")
		c.Says(c.Eventually(standings, "No match is left"), "1 point")
	})
}

func TestALeagueClockWaitsForATournamentsMatch(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		standings := c.league("6 weeks", c.A, c.B, c.C)
		board := c.Play(c.leagueBoard(standings, 1, c.A, c.B), topRow[:3]...)
		pass(30 * time.Second)
		c.begin("swiss", c.B, c.AddMember("D"))
		c.Eventually(board, "The clock is paused")
		c.Whispers(c.callOpponent(standings, c.C, c.A), c.C, "in another game")
		c.Says(c.Run(c.C, "tournament pause", sandbox.String("which", "league")), "league is paused")
		pass(45 * time.Second)
		c.Says(c.Now(board), "The clock is paused")

		c.Run(c.B, "resign")
		c.Eventually(board, "Time runs out")
		pass(70 * time.Second)
		c.Says(c.Now(board), "ran out of time", chattest.Wins(c.A))
	})
}

func TestAPausedRunHidesNoLeagueMatchFromACall(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		standings := c.league("6 weeks", c.A, c.B, c.C)
		c.leagueBoard(standings, 1, c.A, c.B)
		c.Click(c.B, c.night("frogger", 1, c.B, c.C), "Play")
		c.Whispers(c.callOpponent(standings, c.C, c.B), c.C, "in another game")
	})
}

func TestALeagueMatchHasAThread(t *testing.T) {
	inThreadedClub(t, func(_ *testing.T, c *club) {
		standings := c.league("6 weeks", c.A, c.B)
		c.lobby("swiss")
		c.Click(c.B, c.callOpponent(standings, c.A, c.B), "Accept")
		thread := c.onlyThread()
		c.Says(c.Now(standings), "<#"+thread.Channel.ID+">")
		c.Whispers(thread.Run(c.A, "tournament standings"), c.A, "League:")
		c.Play(thread.awaitMessage("League, table 1"), topRow...)
		c.Eventually(standings, "1 point")
	})
}

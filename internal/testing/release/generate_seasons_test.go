package release

import (
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
)

func (c *fixtureClub) playFirstSeason() (firstGame sandbox.Message) {
	c.set("announcements", "<#"+c.nextRoom().Channel.ID+">")
	c.set("champion-role", c.AddRole(sandbox.Role{Name: "Champion"}).ID)
	firstGame = c.Play(c.Duel("tictactoe"), topRow...)
	c.Play(c.Duel("tictactoe"), "1,1", "2,1", "3,1", "2,2", "1,2", "3,2", "2,3", "1,3", "3,3") // a draw
	c.Duel("tictactoe")
	c.Run(c.A, "resign")
	c.Click(c.B, c.Challenge("tictactoe"), "Decline")
	c.Play(c.Duel("tictactoe", sandbox.Int("clock", 10)), "2,2")
	pass(time.Minute)
	c.throw(c.Duel("rps-duel", sandbox.Int("best-of", 3)), "rock", "rock", "rock", "paper", "rock", "scissors", "paper", "rock")
	c.playRun(c.A, c.Run(c.A, "frogger", stepMode))
	c.Play(c.Duel("connect4"), firstColumn...)
	c.playPickingParty()
	c.playLeague()
	c.Click(c.manager, c.Run(c.manager, "club season", sandbox.String("name", "Autumn")), "Close the season")
	return firstGame
}

func (c *fixtureClub) playSecondSeason() {
	channels := "here"
	for _, room := range c.rooms {
		channels += " <#" + room.Channel.ID + ">"
	}
	c.Whispers(c.Run(c.manager, "club settings", sandbox.String("channels", channels), sandbox.Int("clock", 600), sandbox.String("style", "ascii"),
		sandbox.String("time-zone", "Europe/London"), sandbox.String("rps-moves", "rock,paper,scissors,Spock,lizard")), c.manager, "lizard")

	c.Play(c.Play(c.Play(c.Duel("tictactoe", sandbox.Int("best-of", 3)), topRow...), topRow...), topRow...)
	voided := c.Play(c.Duel("tictactoe"), topRow...)
	c.Whispers(c.Run(c.manager, "club void", sandbox.String("game", voided.ID)), c.manager, "void")
	large := c.Duel("tictactoe", sandbox.Int("width", 19), sandbox.Int("height", 15))
	for i := range 9 {
		c.Move([]sandbox.Member{c.A, c.B}[i%2], 19-i/2, 15-i/2-i%2)
	}
	c.Eventually(large, chattest.Wins(c.A))
	c.throw(c.Duel("rps-duel", sandbox.Int("best-of", 1)), "Spock", "lizard")

	c.Play(c.Duel("connect4", sandbox.String("style", "picture")), firstColumn...)
	c.playComputer()
	c.playPickingParty()
	c.playLiveParty("frogger")
	c.playLiveParty("goblins")
	for _, game := range []string{"frogger", "goblins"} {
		c.playRun(c.A, c.Run(c.A, game, stepMode))
		c.playRun(c.B, c.Run(c.B, game))
		c.playRun(c.C, c.Run(c.C, "daily", sandbox.String("game", game), stepMode))
	}

	standings := c.startTournament(c.Chat, format("round-robin"))
	for _, round := range []string{"Round 1, table", "Round 2, table", "Round 3, table"} {
		c.Play(c.awaitMessage(c.Chat, round), topRow...)
	}
	c.Eventually(standings, "is over")
	c.playNight()

	c.Whispers(c.Run(c.B, "public-name", sandbox.String("choice", "hide")), c.B, "left unnamed")
	c.playAndBeForgotten()
}

// playAbroad fills a second server, which has its own language and loses its channel for announcements.
func (c *fixtureClub) playAbroad() {
	guild := c.AddGuild()
	room, news := c.In(sandbox.ChannelOptions{Guild: guild}), c.In(sandbox.ChannelOptions{Guild: guild})
	manager := c.manager
	manager.Locale, room.A.Locale = "fr", "ja"
	news.Run(manager, "club settings", sandbox.String("announcements", "here"), sandbox.String("language", "de"))

	room.Click(room.A, room.Click(room.A, room.Run(room.A, "daily", stepMode), "left"), "quit:")
	room.Click(room.B, room.Run(room.A, "tictactoe", sandbox.User("opponent", room.B)), "accept:")
	room.Run(room.A, "resign")
	room.Run(manager, "tournament create")
	pass(12 * time.Hour)
	c.DeleteChannel(news.Channel)
	question := room.Run(manager, "club season")
	room.Click(manager, question, question.Rows[0][0].Label)
}

func (c *fixtureClub) set(option, value string) {
	c.Whispers(c.Run(c.manager, "club settings", sandbox.String(option, value)), c.manager, value)
}

// playAndBeForgotten leaves what an erasure does: a game against no one, and the day's limits.
func (c *fixtureClub) playAndBeForgotten() {
	visit := c.Chat
	visit.B = c.AddMember("visitor")
	visit.Play(visit.Duel("tictactoe"), topRow...)
	question := c.Run(visit.B, "forget-me")
	c.Click(visit.B, question, question.Rows[0][0].Label)
	pass(time.Minute)
}

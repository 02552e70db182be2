package release

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/bot"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

var newFixture = flag.String("fixture", "", "save a database for the release of this `version`")

// topRow is a game that the first player takes.
var topRow = []string{"1,1", "1,2", "2,1", "2,2", "3,1"}

var stepMode = sandbox.String("mode", "step")

func TestSaveAFixture(t *testing.T) {
	if *newFixture == "" {
		t.Skip("run with -fixture VERSION")
	}
	name := filepath.Join(fixtureFolder, *newFixture)
	if _, err := os.Stat(name + ".sqlite"); err == nil {
		t.Fatalf("%s.sqlite exists. Delete it first, but only if that version was never released.", name)
	}
	synctest.Test(t, func(t *testing.T) {
		c, path := newFixtureClub(t), storetest.File(t)
		stop := startBot(t, c.Discord, bot.Config{DatabaseURL: path})
		c.playFirstSeason()
		c.playSecondSeason()
		open := c.leaveGamesOpen()
		stop()
		for _, kind := range builtin.Games() {
			if !slices.Contains(readColumn(t, path, "SELECT kind FROM results"), kind.Name) {
				t.Fatalf("add a finished game of %s to the fixture", kind.Name)
			}
		}
		storetest.Exec(t, path, `UPDATE clubs SET secret = 'not-a-secret';
			UPDATE matches SET token = 'not-a-token' WHERE token <> '';
			UPDATE matches SET ping_token = 'not-a-token' WHERE ping_token <> '';
			UPDATE tournaments SET order_token = 'not-a-token' WHERE order_token <> '';
			UPDATE tournaments SET token = 'not-a-token' WHERE token <> ''`)

		pass(time.Hour) // No token lives that long.
		text, err := json.MarshalIndent(fixture{At: time.Now().UTC(), Facts: readFacts(t, path, c), Open: open}, "", "\t")
		must(t, err)
		must(t, os.MkdirAll(fixtureFolder, 0o755))
		must(t, os.WriteFile(name+".json", append(text, '\n'), 0o644))
		storetest.Exec(t, path, "VACUUM INTO '"+name+".sqlite'") // It leaves no old token in a free page.
	})
}

func (c *fixtureClub) playFirstSeason() {
	c.Play(c.Duel("tictactoe"), topRow...)
	c.Play(c.Duel("tictactoe"), "1,1", "2,1", "3,1", "2,2", "1,2", "3,2", "2,3", "1,3", "3,3") // a draw
	c.Duel("tictactoe")
	c.Run(c.A, "resign")
	c.Click(c.B, c.Challenge("tictactoe"), "Decline")
	c.Play(c.Duel("tictactoe", sandbox.Int("clock", 10)), "2,2")
	pass(time.Minute)
	c.throw(c.Duel("rps-duel", sandbox.Int("best-of", 3)), "rock", "rock", "rock", "paper", "rock", "scissors", "paper", "rock")
	c.playRun(c.A, c.Run(c.A, "frogger", stepMode))
	c.Click(c.manager, c.Run(c.manager, "club season", sandbox.String("name", "Autumn")), "Close the season")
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

	c.playComputer()
	for _, game := range builtin.Games().RealTime().Names() {
		c.playRun(c.A, c.Run(c.A, game, stepMode))
		c.playRun(c.B, c.Run(c.B, game))
		c.playRun(c.C, c.Run(c.C, "daily", sandbox.String("game", game), stepMode))
	}

	standings := c.startTournament(c.Chat, "round-robin")
	for _, round := range []string{"Round 1, table", "Round 2, table", "Round 3, table"} {
		c.Play(c.awaitMessage(c.Chat, round), topRow...)
	}
	c.Eventually(standings, "is over")
}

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
		c.Click(member, run, []string{"up", "up", "left", "up", "right"}[i%5])
		pass(1500 * time.Millisecond)
	}
}

func (c *fixtureClub) startTournament(room chattest.Chat, format string) sandbox.Message {
	lobby := room.Run(c.C, "tournament create", sandbox.String("format", format))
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

func (c *fixtureClub) leaveGamesOpen() []openGame {
	hall := c.nextRoom()
	c.startTournament(hall, "knockout")
	c.Play(c.awaitMessage(hall, "Round 1, table"), topRow...)
	final := c.awaitMessage(hall, "Round 2, table")
	first := c.LastMentioned(final)
	second := c.LastMentioned(c.Play(final, topRow[0]))

	duel := c.Play(c.nextRoom().Duel("tictactoe"), topRow[:2]...)
	series := c.Play(c.Play(c.nextRoom().Duel("tictactoe", sandbox.Int("best-of", 3)), topRow...), "2,2")
	throw := c.nextRoom().Duel("rps-duel", sandbox.Int("best-of", 1))
	c.throw(throw, "lizard")
	run := c.nextRoom().Run(c.A, "frogger", stepMode)
	c.Click(c.A, run, "left")

	// These are only replayed.
	c.nextRoom().Challenge("tictactoe")
	large := c.nextRoom()
	large.Duel("tictactoe", sandbox.Int("width", 9))
	large.Move(c.A, 5, 5)
	c.Click(c.B, c.nextRoom().Run(c.B, "goblins"), "left")
	pass(1500 * time.Millisecond)

	return []openGame{
		c.wayToFinish(duel, c.A.ID, c.A, c.B, topRow[2:]...),
		c.wayToFinish(series, c.A.ID, c.A, c.B, "1,1", "3,3", "2,1", "1,3", "3,1"),
		c.wayToFinish(throw, c.B.ID, c.B, c.A, "rock"),
		c.wayToFinish(run, "", c.A, c.A, "right", "Quit"),
		c.wayToFinish(final, first.ID, second, first, topRow[1:]...),
	}
}

// wayToFinish notes the buttons that next and other would press in turn.
func (c *fixtureClub) wayToFinish(board sandbox.Message, winner string, next, other sandbox.Member, buttons ...string) openGame {
	match, _, _ := strings.Cut(c.Control(board, buttons[0]).CustomID, ":")
	game := openGame{Match: ids.Match(match), Winner: ids.Member(winner)}
	for _, button := range buttons {
		game.Presses = append(game.Presses, press{next.ID, c.Control(board, button).CustomID})
		next, other = other, next
	}
	return game
}

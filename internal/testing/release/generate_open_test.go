package release

import (
	"context"
	"maps"
	"strings"
	"time"

	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/store"
)

func (c *fixtureClub) leaveGamesOpen() []openGame {
	hall := c.nextRoom()
	c.startTournament(hall, format("knockout"))
	c.Play(c.awaitMessage(hall, "Round 1, table"), topRow...)
	final := c.awaitMessage(hall, "Round 2, table")
	first := c.LastMentioned(final)
	second := c.LastMentioned(c.Play(final, topRow[0]))

	league := c.nextRoom()
	standings, leagueMatch := c.startLeague(league, time.Now().AddDate(0, 1, 0))
	leader := c.LastMentioned(leagueMatch)
	follower := c.LastMentioned(c.Play(leagueMatch, topRow[0]))
	c.call(standings, c.C, c.A)
	c.startInThread(c.nextRoom())

	four := c.Play(c.nextRoom().Duel("connect4"), firstColumn[:4]...)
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
	c.nextRoom().Run(c.C, "party", sandbox.String("game", "goblins"))
	c.Click(c.A, c.startParty(c.nextRoom(), "frogger"), "up")
	pass(6 * time.Second)

	// Its round is short, so it is begun last and finished first.
	party := c.nextRoom().Run(c.A, "party", sandbox.String("game", "rps"), sandbox.Int("rounds", 1))
	c.Click(c.B, party, "Join")
	c.Click(c.A, c.Click(c.A, party, "Start"), "paper")
	pass(1500 * time.Millisecond)

	return []openGame{
		c.wayToFinish(party, c.A.ID, c.B, c.A, "rock"),
		c.wayToFinish(four, c.A.ID, c.A, c.B, firstColumn[4:]...),
		c.wayToFinish(leagueMatch, leader.ID, follower, leader, topRow[1:]...),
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

// leaveVoidUnderway voids a game of the first season and stops after one step.
// It returns what a copy shows in which the same void has run to its end.
func (c *fixtureClub) leaveVoidUnderway(path string, game sandbox.Message) (settled facts) {
	whole := copyOf(c.t, path)
	c.void(whole, game, 1000)
	c.void(path, game, 1)
	settled = readFirstRatings(c.t, whole, c)
	if maps.Equal(settled, readFirstRatings(c.t, path, c)) {
		c.t.Fatal("the void has nothing left to change")
	}
	return settled
}

func (c *fixtureClub) void(path string, game sandbox.Message, steps int) {
	db, err := store.Open(c.t.Context(), path)
	must(c.t, err)
	defer db.Close()
	ctx, stop := context.WithCancel(c.t.Context())
	defer stop()
	records := club.New(db)
	records.Jobs.StepRows = 1
	records.Jobs.BeforeStep = func() {
		if steps--; steps < 0 {
			stop()
		}
	}
	_, err = records.Void(ctx, ids.Guild(c.GuildID()), ids.Member(c.manager.ID), game.ID)
	must(c.t, err)
}

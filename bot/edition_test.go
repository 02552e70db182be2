package bot_test

import (
	"strings"
	"testing"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins"
	"github.com/clubcade/clubcade/games/goblins/definition"
	"github.com/clubcade/clubcade/internal/sandbox"
)

// scoreAtGoblins has the autopilot play a daily in steps, until it has scored.
func (c *club) scoreAtGoblins(member sandbox.Member) sandbox.Message {
	pilot := definition.Game.RealTime.Autopilot(games.First)
	run := c.Run(member, "daily", sandbox.String("game", "goblins"), inSteps)
	for strings.Contains(run.Content, "Score 0") {
		run = c.Click(member, run, string(pilot.See(run.Content)))
	}
	return c.Click(member, run, "Quit")
}

// sameField plays one seed whatever the day, so that the autopilot is sure to score.
type sameField struct{ goblins.Game }

func (g sameField) Start(uint64) (games.State, error) { return g.Game.Start(1) }

func goblinsWith(ruins bool) arcade.List {
	game := *definition.Game
	game.New = func(setup arcade.Setup) (games.Game, error) {
		return sameField{goblins.Game{BeatLength: setup.Beat, Ruins: ruins}}, nil
	}
	game.Edition = func(g games.Game) int { return definition.Game.Edition(g.(sameField).Game) }
	return arcade.List{&game}
}

func TestNoTableMixesEditions(t *testing.T) {
	inClosedClub(t, func(t *testing.T, c *club) {
		c.config.Games = goblinsWith(false)
		c.start()
		old := c.scoreAtGoblins(c.A)
		c.config.Games = goblinsWith(true)
		c.restart()
		c.Whispers(c.scoreAtGoblins(c.B), c.B, "personal best")

		a, b := "A · ", "B · "
		today, before := c.Run(c.C, "leaderboard", inSteps), c.Run(c.C, "leaderboard", inSteps, sandbox.Int("edition", 1))
		c.Says(today, `1\. `+b, "edition:1")
		c.Says(before, `1\. `+a, "earlier rules")
		if strings.Contains(today.Content, a) || strings.Contains(before.Content, b) {
			t.Errorf("the tables are mixed:\n%s\n%s", today.Content, before.Content)
		}
		c.Whispers(c.Run(c.C, "leaderboard", sandbox.Int("edition", 3)), c.C, "only 2 editions")
		c.Says(c.Run(c.C, "daily", sandbox.String("show", "table")), "Mode: step\n1\\. "+b, "earlier rules (edition 1)\n1\\. "+a)
		c.Says(c.Run(c.A, "stats"), "earlier rules")

		if again := c.Click(c.A, old, "Play again"); !strings.Contains(again.Content, "👻") && !strings.Contains(again.Content, "ghost") {
			t.Errorf("Play again keeps the old rules:\n%s", again.Content)
		}
	})
}

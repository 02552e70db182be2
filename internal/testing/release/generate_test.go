package release

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/bot"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/testing/effort"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

var newFixture = flag.String("fixture", "", "save a database for the release of this `version`")

// emptyAtRest are the tables in which a bot on SQLite leaves no row when it stops.
var emptyAtRest = []string{"uptime", "identify_turns"}

func TestSaveAFixture(t *testing.T) {
	if *newFixture == "" {
		t.Skip("run with -fixture VERSION")
	}
	name := filepath.Join(fixtureFolder, *newFixture)
	if _, err := os.Stat(name + ".sqlite"); err == nil {
		t.Fatalf("%s.sqlite exists. Delete it first, but only if that version was never released.", name)
	}
	saveFixture(t, name)
	checkFixture(t, name)
}

// A new game or table fails this, long before the release that has to save it.
func TestAFixtureOfTodayWouldOpen(t *testing.T) {
	effort.SkipUnlessFull(t)
	name := filepath.Join(t.TempDir(), "today")
	saveFixture(t, name)
	checkFixture(t, name)
}

// saveFixture writes name.sqlite and name.json.
func saveFixture(t *testing.T, name string) {
	synctest.Test(t, func(t *testing.T) {
		c, path := newFixtureClub(t), storetest.File(t)
		stop := startBot(t, c.Discord, bot.Config{DatabaseURL: path})
		c.playAbroad()
		firstGame := c.playFirstSeason()
		c.playSecondSeason()
		stop()
		stop = startBot(t, c.Discord, bot.Config{DatabaseURL: path, GuildID: c.GuildID()})
		open := c.leaveGamesOpen()
		stop()
		settled := c.leaveVoidUnderway(path, firstGame)
		checkNothingIsLeftOut(t, path)
		replaceSecrets(t, path)

		pass(time.Hour) // No token lives that long.
		text, err := json.MarshalIndent(fixture{At: time.Now().UTC(), Facts: readFacts(t, path, c), Settled: settled, Open: open}, "", "\t")
		must(t, err)
		must(t, os.WriteFile(name+".json", append(text, '\n'), 0o644))
		storetest.Exec(t, path, "VACUUM INTO '"+name+".sqlite'") // It leaves no old token in a free page.
	})
}

func checkNothingIsLeftOut(t *testing.T, path string) {
	finished := readColumn(t, path, "SELECT DISTINCT kind FROM matches WHERE id IN (SELECT match_id FROM results)")
	for _, game := range builtin.Games() {
		if !slices.Contains(finished, game.Name) {
			t.Fatalf("add a finished game of %s to the fixture", game.Name)
		}
	}
	for _, table := range tablesOf(t, path) {
		if !slices.Contains(emptyAtRest, table) && len(readColumn(t, path, "SELECT 1 FROM "+table+" LIMIT 1")) == 0 {
			t.Fatalf("play something that leaves a row in %s, or add it to emptyAtRest", table)
		}
	}
}

func replaceSecrets(t *testing.T, path string) {
	storetest.Exec(t, path, "UPDATE clubs SET secret = 'not-a-secret'")
	for _, table := range tablesOf(t, path) {
		for _, column := range readColumn(t, path, "SELECT name FROM pragma_table_info('"+table+"') WHERE name LIKE '%token'") {
			storetest.Exec(t, path, fmt.Sprintf("UPDATE %s SET %[2]s = 'not-a-token' WHERE %[2]s <> ''", table, column))
		}
	}
}

package release

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/bot"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/storetest"
	"github.com/clubcade/clubcade/internal/tournament"
)

const (
	fixtureFolder = "testdata/databases"
	brokenPromise = "this breaks the promise that a released database opens whole"
)

// fixture is what the database beside it should show.
type fixture struct {
	// At is the fake clock's time when the facts were read.
	At    time.Time
	Facts facts
	// Settled is what it should show once the bot has finished the jobs left in it.
	Settled facts
	Open    []openGame
}

// openGame is a game left in play, and a way to finish it.
type openGame struct {
	Match   ids.Match
	Presses []press
	Winner  ids.Member
}

// press is a button, by the id that the release gave it.
type press struct{ Member, Button string }

func TestEveryReleasedDatabaseStillOpens(t *testing.T) {
	paths, _ := filepath.Glob(fixtureFolder + "/*.json")
	if databases, _ := filepath.Glob(fixtureFolder + "/*.sqlite"); len(paths) == 0 || len(databases) != len(paths) {
		t.Fatalf("%s needs a .sqlite and a .json for each release", fixtureFolder)
	}
	for _, path := range paths {
		checkFixture(t, strings.TrimSuffix(path, ".json"))
	}
}

// checkFixture holds name.sqlite to name.json.
func checkFixture(t *testing.T, name string) {
	var want fixture
	text, err := os.ReadFile(name + ".json")
	must(t, err)
	must(t, json.Unmarshal(text, &want))
	version, database := filepath.Base(name), name+".sqlite"

	t.Run(version+"/SQLite", func(t *testing.T) { want.check(t, database, upgradedCopy(t, database)) })
	t.Run(version+"/PostgreSQL", func(t *testing.T) {
		url := storetest.Postgres(t)
		_, err := store.Copy(t.Context(), upgradedCopy(t, database), url)
		must(t, err)
		want.check(t, database, url)
	})
}

func copyOf(t *testing.T, database string) string {
	data, err := os.ReadFile(database)
	must(t, err)
	path := storetest.File(t)
	must(t, os.WriteFile(path, data, 0o600))
	return path
}

func upgradedCopy(t *testing.T, database string) string {
	path := migrate(t, copyOf(t, database))
	checkSchemaIsToday(t, path)
	return path
}

func migrate(t *testing.T, path string) string {
	db, err := store.Open(t.Context(), path)
	if err != nil {
		t.Fatalf("%s: %v", brokenPromise, err)
	}
	must(t, db.Close())
	return path
}

func (f fixture) check(t *testing.T, released, url string) {
	checkNoRowIsLost(t, copyOf(t, released), url)
	synctest.Test(t, func(t *testing.T) {
		c := newFixtureClub(t)
		pass(time.Until(f.At))
		f.Facts.check(t, readFacts(t, url, c))

		c.restoreMessages(url, f.Open)
		defer startBot(t, c.Discord, bot.Config{DatabaseURL: url})()
		db, err := store.OpenBeside(t.Context(), url)
		must(t, err)
		defer db.Close()
		c.checkRatingsAreShown(db, f.Facts["name of "+c.A.ID] != "")
		for _, game := range f.Open {
			c.playOn(db, game)
		}
		f.Settled.check(t, readFirstRatings(t, url, c))
	})
}

// checkRatingsAreShown asks the bot for ratings that the facts have vouched for.
func (c *fixtureClub) checkRatingsAreShown(db *store.Store, named bool) {
	page, err := club.New(db).Leaderboard(c.t.Context(), ids.Guild(c.GuildID()), club.Board{Game: "tictactoe"})
	if err != nil || len(page.Rows) == 0 {
		c.t.Fatalf("no ratings: %v", err)
	}
	table := c.Run(c.C, "leaderboard", sandbox.String("game", "tictactoe"))
	for _, row := range page.Rows {
		member, rating := c.member(string(row.Member)), strconv.Itoa(row.Points)
		// The first release kept no names.
		called := chattest.Mention(member)
		if named || member.ID == c.C.ID {
			called = member.Name
		}
		c.Says(table, called+" · **"+rating)
		c.Says(c.Run(member, "stats"), rating)
	}
}

func (c *fixtureClub) member(id string) sandbox.Member {
	for _, member := range []sandbox.Member{c.A, c.B, c.C} {
		if member.ID == id {
			return member
		}
	}
	c.t.Fatalf("the stand-in no longer gives A, B or C the id %s", id)
	return sandbox.Member{}
}

func (c *fixtureClub) playOn(db *store.Store, game openGame) {
	m, err := db.Matches().Get(c.t.Context(), game.Match)
	must(c.t, err)
	for _, press := range game.Presses {
		answer := c.Answer(c.Press(c.member(press.Member), c.postButton(m.Channel, press.Button), press.Button))
		if answer.Message.PrivateTo != "" {
			c.t.Fatalf("%s: the button %s is refused: %s", brokenPromise, press.Button, answer.Message.Content)
		}
		pass(2 * time.Second)
	}
	m, err = db.Matches().Get(c.t.Context(), game.Match)
	must(c.t, err)
	if m.Phase != match.Finished || m.Winner != game.Winner {
		c.t.Errorf("%s: match %s is %s with winner %q, want %q", brokenPromise, m.ID, m.Phase, m.Winner, game.Winner)
	}
	if id := m.Fixture.Tournament; id != "" && !readDraw(c.t, db, id).IsLeague() {
		pass(time.Minute)
		if draw := readDraw(c.t, db, id); draw.Phase != tournament.Finished || draw.Standings()[0].ID != string(game.Winner) {
			c.t.Errorf("%s: after its final, tournament %s is %s with %+v", brokenPromise, id, draw.Phase, draw.Standings())
		}
	}
}

// restoreMessages makes up for a new stand-in's not having the games' messages,
// as Discord would. The bot abandons a game whose message is gone.
func (c *fixtureClub) restoreMessages(url string, open []openGame) {
	db, err := store.Open(c.t.Context(), url)
	must(c.t, err)
	defer db.Close()
	for _, game := range open {
		m, err := db.Matches().Get(c.t.Context(), game.Match)
		must(c.t, err)
		m.Screen.Message = ids.Message(c.postButton(m.Channel, game.Presses[0].Button))
		must(c.t, db.Matches().Save(c.t.Context(), m))
	}
}

// postButton posts a message with one button, and returns the message's id.
func (c *fixtureClub) postButton(channel ids.Channel, button string) string {
	pass(5 * time.Second) // The bot's pings share the channel's rate limit.
	body := fmt.Appendf(nil, `{"content": %[1]q, "allowed_mentions": {"parse": []},
		"components": [{"type": 1, "components": [{"type": 2, "style": 2, "label": "old", "custom_id": %[1]q}]}]}`, button)
	request, err := http.NewRequest(http.MethodPost, c.APIURL+"/channels/"+string(channel)+"/messages", bytes.NewReader(body))
	must(c.t, err)
	request.Header = http.Header{"Authorization": {"Bot " + c.Token()}, "Content-Type": {"application/json"}}
	response, err := c.Client.Do(request)
	must(c.t, err)
	defer response.Body.Close()
	var posted struct{ ID string }
	if err := json.NewDecoder(response.Body).Decode(&posted); err != nil || posted.ID == "" {
		c.t.Fatalf("cannot post in channel %s: %s, %v", channel, response.Status, err)
	}
	return posted.ID
}

package bot_test

import (
	"bytes"
	"encoding/csv"
	"image"
	_ "image/gif"
	_ "image/png"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

// row is how a table's row begins, after its rank.
func row(member sandbox.Member) string { return `\. ` + member.Name + " · " }

// awaitNames lets the bot store the names that it has seen, which it does after its answers.
// A test can otherwise end a tournament, or publish a season, sooner than that.
func awaitNames() { synctest.Wait() }

func TestANameStaysTextInMessagesPicturesAndCSV(t *testing.T) {
	frogs := strings.Repeat("🐸", 32)
	for _, name := range []struct{ typed, shown, cell string }{
		{"=1+1", "=1+1", "'=1+1"},
		{"**x**", `\*\*x\*\*`, "**x**"},
		{"@everyone", `\@everyone`, "'@everyone"},
		{"https://a.example/<@1>", `https\://a\.example/\<\@1\>`, "https://a.example/<@1>"},
		{`- "a",b;=1`, `\- "a",b;=1`, `'- "a",b;'=1`},
		{"\u202eשלום 1", "\u2068שלום 1\u2069", "שלום 1"},
		{frogs, frogs, frogs},
	} {
		inClub(t, func(t *testing.T, c *club) {
			c.A.Nickname = name.typed
			standings := c.begin("knockout", c.A, c.B)
			c.Play(c.awaitMessage("Round 1, table 1"), topRow...)
			messages := []sandbox.Message{c.Eventually(standings, "is over"), c.Run(c.B, "leaderboard"), c.Run(c.A, "stats"), c.Run(c.B, "stats")}
			for _, message := range messages {
				c.Says(message, name.shown)
			}
			files := 0
			for _, message := range append(messages, c.Run(c.A, "replay"), c.Run(c.AddMember("M", sandbox.ManagesServer), "club export")) {
				for _, file := range message.Attachments {
					checkFile(t, file, name.cell)
					files++
				}
			}
			if files != 7 {
				t.Errorf("%d files, want a bracket, two charts, a film and three of CSV", files)
			}
		})
	}
}

// checkFile wants a picture that opens, or CSV with a cell in one of its last columns.
func checkFile(t *testing.T, file sandbox.Attachment, cell string) {
	t.Helper()
	if !strings.HasSuffix(file.Filename, ".csv") {
		if _, _, err := image.Decode(bytes.NewReader(file.Data)); err != nil {
			t.Errorf("%s: %v", file.Filename, err)
		}
		return
	}
	rows, err := csv.NewReader(bytes.NewReader(file.Data)).ReadAll()
	if err != nil || !slices.ContainsFunc(rows, func(row []string) bool { return slices.Contains(row[len(row)-3:], cell) }) {
		t.Errorf("want %q in %s: %v\n%s", cell, file.Filename, err, file.Data)
	}
}

func TestAPictureHasTheNameOrElseTheUsername(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.A.Username = "red"
		c.Play(c.Duel("tictactoe"), topRow...)
		for _, command := range []string{"stats", "replay"} {
			picture := func(nickname string) []byte {
				c.A.Nickname = nickname
				return c.Run(c.A, command).Attachments[0].Data
			}
			if plain := picture("red"); !bytes.Equal(plain, picture("🐸 Red")) || bytes.Equal(plain, picture("Zoë Ж")) {
				t.Errorf("/%s should draw the username in place of the frog, and only there", command)
			}
		}
		c.A.Nickname, c.A.Username = "🐸", "🐸"
		c.Says(c.Run(c.A, "replay"), "Player 1 is "+chattest.Mention(c.A))
	})
}

func TestTheLongestNamesFitInEveryTable(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		longest := "ש" + strings.Repeat("🐸", 31)
		shown := "ש🐸🐸🐸🐸"
		var entrants []sandbox.Member
		for i := range 20 {
			pair := c.WithNewPlayers()
			pair.A.Nickname, pair.B.Nickname = longest, strings.Repeat("🐸*", 16)
			entrants = append(entrants, pair.A, pair.B)
			pair.Click(pair.A, pair.Click(pair.A, pair.Run(pair.A, "daily", sandbox.String("mode", []string{"live", "step"}[i%2])), "left"), "Quit")
			if i < 5 {
				pair.Play(pair.Duel("tictactoe"), topRow...)
			}
		}
		if table := c.Run(c.C, "leaderboard").Content; strings.Count(table, shown) != 5 || strings.Count(table, `6\. `) != 5 {
			t.Errorf("want five winners and five losers in:\n%s", table)
		}
		c.Whispers(c.Run(entrants[0], "daily"), entrants[0], shown, "Mode: live", "Mode: step")
		for range 20 {
			entrants = append(entrants, c.AddMember(longest))
		}
		standings := c.lobby("swiss", entrants...)
		c.Says(c.Eventually(standings, "so far: 60"), shown, "more")
		c.Run(c.C, "tournament start")
		standings = c.Eventually(standings, "Round 1 of")
		c.Says(standings, shown, "more")
		c.Whispers(c.Click(c.C, standings, "Tie-breaks"), c.C, shown, "more")
	})
}

func TestTablesHaveTheLatestNameInThatServer(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		elsewhere := c.In(sandbox.ChannelOptions{Guild: c.AddGuild()})
		c.Play(c.Duel("tictactoe"), topRow...)
		elsewhere.Play(elsewhere.Duel("tictactoe"), topRow...)
		c.A.Nickname = "Red"
		c.Says(c.Run(c.A, "leaderboard"), `1\. Red`)
		pass(time.Second)
		c.stop()
		storetest.Exec(c.t, c.config.DatabaseURL, "DELETE FROM names WHERE display_name = 'B'") // As after an upgrade.
		c.start()
		c.Says(c.Run(c.C, "leaderboard"), `1\. Red`, `2\. `+chattest.Mention(c.B))
		elsewhere.Says(elsewhere.Run(c.C, "leaderboard"), row(c.A))

		c.Says(c.Run(c.C, "stats", sandbox.User("member", c.B)), "of B")
		pass(time.Second)
		c.Says(c.Run(c.C, "leaderboard"), row(c.B))
	})
}

func TestTheFileHasNoNameOfAnOnlookerOrOfWhoWasErased(t *testing.T) {
	inClosedClub(t, func(t *testing.T, c *club) {
		c.config.DatabaseURL = storetest.File(t)
		c.start()
		c.A.Nickname, c.B.Nickname, c.C.Nickname = "Crimson", "Cobalt", "Emerald"
		holds := func(want ...string) {
			t.Helper()
			pass(time.Second)
			file, _ := os.ReadFile(c.config.DatabaseURL)
			log, _ := os.ReadFile(c.config.DatabaseURL + "-wal")
			for _, name := range []string{"Crimson", "Cobalt", "Emerald"} {
				if found := bytes.Contains(append(file, log...), []byte(name)); found != slices.Contains(want, name) {
					t.Errorf("%s is stored: %t", name, found)
				}
			}
		}
		c.Play(c.Duel("tictactoe"), topRow...)
		c.Says(c.Run(c.C, "stats"), "Emerald")
		holds("Crimson", "Cobalt")
		c.Whispers(c.Click(c.B, c.Run(c.B, "forget-me"), "Forget me"), c.B, "You are forgotten")
		c.Run(c.B, "leaderboard")
		holds("Crimson")
		c.Play(c.Duel("tictactoe"), topRow...)
		holds("Crimson", "Cobalt")
		c.erase(c.AddMember("M", sandbox.ManagesServer))
		c.Run(c.A, "leaderboard")
		holds()
	})
}

package bot_test

import (
	"encoding/json"
	"fmt"
	"html"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/clubcade/clubcade/internal/publish"
	"github.com/clubcade/clubcade/internal/sandbox"
)

var snowflake = regexp.MustCompile(`[0-9]{15,}`)

// published runs /club publish, and checks what holds of every page.
func (c *club) published(manager sandbox.Member, options ...sandbox.Option) (page string, report publish.Report) {
	c.t.Helper()
	awaitNames()
	answer := c.Run(manager, "club publish", options...)
	c.Whispers(answer, manager, "as a web page")
	page, data := string(answer.Attachments[0].Data), string(answer.Attachments[1].Data)
	if err := json.Unmarshal([]byte(data), &report); err != nil || report.Version != 1 || !strings.HasPrefix(page, "<!DOCTYPE html>") {
		c.t.Fatalf("want the page and then the JSON: %v\n%s", err, data)
	}
	if id := snowflake.FindString(page + data); id != "" || strings.Contains(page+data, "forgotten-") {
		c.t.Errorf("an id was published: %s", id)
	}
	if found := regexp.MustCompile(`<script|<img|url\(|@import|href="[^#d]`).FindString(page); found != "" {
		c.t.Errorf("the page has %s", found)
	}
	manual, err := os.ReadFile("../docs/publishing.md")
	if err != nil {
		c.t.Fatal(err)
	}
	for _, field := range regexp.MustCompile(`(?m)^ *"(\w+)":`).FindAllStringSubmatch(data, -1) {
		if !strings.Contains(string(manual), "`"+field[1]+"`") {
			c.t.Errorf("the field %s is not documented", field[1])
		}
	}
	return page, report
}

func placed(places ...publish.Place) (lines []string) {
	for _, place := range places {
		lines = append(lines, fmt.Sprint(place.Rank, " ", place.Player.Name))
	}
	return lines
}

func TestAClosedSeasonIsPublishedWithItsNamesAsText(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		manager := c.AddMember("manager", sandbox.ManagesServer)
		if page, _ := c.published(manager); !strings.Contains(page, "No one is on") {
			t.Errorf("a new club's page does not say that it is empty:\n%s", page)
		}
		const markup, arabic = `<script>"&amp;</td><img src=x>`, "ليلى 12"
		emoji := strings.Repeat("🐸", 32)
		c.A, c.B = c.AddMember(markup), c.AddMember(arabic)
		standings := c.begin("knockout", c.A, c.B, c.AddMember(emoji))
		if _, report := c.published(manager); len(report.Tournaments) != 1 || report.Tournaments[0].Finished {
			t.Errorf("want a tournament in progress, got %+v", report.Tournaments)
		}
		c.Says(c.correct(c.C, 1, 2, "second"), "table 2")
		c.declare(2, "first")
		c.Eventually(standings, "is over")
		c.Play(c.Duel("tictactoe"), topRow...)
		c.Click(manager, c.Run(manager, "club season", sandbox.String("name", "<b>Spring</b> <@"+c.B.ID+">")), "Close the season")

		page, report := c.published(manager, sandbox.String("title", " </title>  Club <#123456789012345678>"))
		held, ratings := report.Tournaments[0], report.Tables[0].Rows
		got := [][]string{
			{report.Title, report.Season.Name},
			placed(report.Champions[0].Places...),
			placed(report.Points[0].Place, report.Points[1].Place),
			placed(ratings[0].Place, ratings[1].Place),
			{fmt.Sprint(ratings[0].History, *ratings[0].Record)},
			placed(held.Podium...),
			{held.Bracket[1].Matches[0].Players[1].Name, fmt.Sprint(held.Bracket[0].Matches[0].Players[1], held.Bracket[0].Matches[1].Through)},
		}
		want := [][]string{
			{"</title> Club <#…>", "<b>Spring</b> <@…>"},
			{"1 " + markup, "2 " + arabic},
			{"1 " + markup, "2 " + emoji},
			{"1 " + markup, "2 " + arabic},
			{"[1500 1662] {1 0 0}"},
			{"1 " + markup, "2 " + emoji, "3 " + arabic},
			{emoji, "<nil> 2"},
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("the report (-want +got):\n%s", diff)
		}
		for _, text := range []string{markup, arabic, emoji, report.Title, report.Season.Name} {
			if !strings.Contains(page, "<bdi>"+html.EscapeString(text)+"</bdi>") || strings.Contains(text, "<") && strings.Contains(page, text) {
				t.Errorf("%s is not on the page as text", text)
			}
		}
		if _, report := c.published(manager, sandbox.Int("season", 2)); len(report.Tables)+len(report.Tournaments) != 0 || len(report.Champions) != 1 {
			t.Errorf("season 2 should have only the last one's champions: %+v", report)
		}
		c.Whispers(c.Run(manager, "club log"), manager, "published season 2")
		c.Whispers(c.Run(manager, "club publish", sandbox.Int("season", 3)), manager, "no season 3")
		c.Whispers(c.Run(manager, "club publish", sandbox.String("title", "a\u202eb")), manager, "control characters")
	})
}

func TestAMemberChoosesToBeLeftUnnamed(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		manager := c.AddMember("manager", sandbox.ManagesServer)
		c.A = c.AddMember("Winifred")
		c.Play(c.Duel("tictactoe"), topRow...)
		c.Click(manager, c.Run(manager, "club season"), "Close the season")
		wantChampion := func(name string) {
			t.Helper()
			page, report := c.published(manager)
			if got := report.Champions[0].Places[0].Player.Name; got != name ||
				strings.Contains(page, "Winifred") != (name != "") || strings.Contains(page, "Player 1") != (name == "") {
				t.Errorf("want the champion named %q, got %q:\n%s", name, got, page)
			}
		}
		choose := func(choice, answer string) {
			t.Helper()
			c.Whispers(c.Run(c.A, "public-name", sandbox.String("choice", choice)), c.A, answer)
			c.Whispers(c.Run(c.A, "public-name"), c.A, answer)
		}
		wantChampion("Winifred")
		choose("hide", "**left unnamed**")
		choose("hide", "**left unnamed**")
		wantChampion("")
		c.Whispers(c.Run(c.B, "public-name"), c.B, "**named**")
		choose("show", "**named**")
		wantChampion("Winifred")

		choose("hide", "**left unnamed**")
		c.Click(c.A, c.Run(c.A, "forget-me"), "Forget me")
		wantChampion("")
		c.Whispers(c.Run(c.A, "public-name"), c.A, "**named**")
	})
}

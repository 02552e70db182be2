package bot_test

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
)

var tableRow = regexp.MustCompile(`(?m)^(\d+)\\\. (M\d+) · \*\*(\d+)`)

func (s *term) dayName(day int) string { return s.date(day, 0, 0).Format(time.DateOnly) }

// wantMedals checks who has each of the first few medals in a text. A shared one names at most five.
func (s *term) wantMedals(text string, table scores, medals ...string) {
	s.t.Helper()
	for i, medal := range medals {
		_, line, _ := strings.Cut(text, medal)
		line, _, _ = strings.Cut(line, "\n")
		got, want := s.named(line), table.ranked(i+1)
		if len(got) != min(5, len(want)) || slices.ContainsFunc(got, func(m sandbox.Member) bool { return !slices.Contains(want, m) }) {
			s.t.Errorf("want %s for %v in:\n%s", medal, want, text)
		}
	}
}

// wantRows checks that a table has just some members, each with their figure, in order of merit.
// Equals may come in any order, since a leaderboard numbers them one by one.
func (s *term) wantRows(text string, merit, figures scores) {
	s.t.Helper()
	rows, shown := tableRow.FindAllStringSubmatch(text, -1), scores{}
	for i, row := range rows {
		member := s.named(row[2])[0]
		rank, _ := strconv.Atoi(row[1])
		shown[member], _ = strconv.Atoi(row[3])
		if first := merit.rank(member); rank < first || rank > i+1 || i+1 >= first+len(merit.ranked(first)) {
			s.t.Errorf("want %s at rank %d in:\n%s", member.Name, first, text)
		}
	}
	if len(rows) != len(figures) || !maps.Equal(shown, figures) {
		s.t.Errorf("want %v in:\n%s", figures, text)
	}
}

// finish checks a contest's final standings.
func (s *term) finish(over *contest) {
	s.t.Helper()
	s.finished = append(s.finished, over)
	if text := s.Eventually(over.standings, "is over").Content; over.format != "knockout" {
		s.wantRows(text, over.merit(), over.wins())
	}
}

func (s *term) allPages(line string) string {
	page := s.order(line)
	text := page.Content
	for len(page.Rows) > 0 && !s.Control(page, "Next").Disabled {
		page = s.Click(s.manager, page, "Next")
		text += "\n" + page.Content
	}
	return text
}

func (s *term) checkTables() {
	for line, table := range map[string]scores{
		"leaderboard game:tictactoe": s.ratings(), "leaderboard game:frogger mode:step": s.highScores(0, termDays), "points": s.points(),
	} {
		s.wantRows(s.allPages(line), table, table)
	}
}

func (s *term) checkStreaks(today int) {
	shown := regexp.MustCompile(`Daily streak\*\*: (\d+) days? \(best (\d+)\)`)
	for _, member := range s.members {
		best := 0
		for day := range termDays {
			best = max(best, s.streak(member, day))
		}
		want := fmt.Sprint(cmp.Or(s.streak(member, today), s.streak(member, today-1)), best)
		reply, err := s.Command(member, s.Channel, "stats")
		s.Answer(reply, err)
		pass(time.Second)
		text := reply.Messages()[0].Content
		if got := shown.FindStringSubmatch(text); got == nil || got[1]+" "+got[2] != want {
			s.t.Errorf("want a streak and a best of %s for %s in:\n%s", want, member.Name, text)
		}
	}
}

func (s *term) checkMornings() {
	posts := s.wantPosts(s.news, morningHeading, termDays-1-(dayBack-firstDayDown))
	for day := 1; day < termDays; day++ {
		due := s.date(day, 8, 0)
		if day == dayBack {
			due = s.date(day, 12, 0)
		} else if day >= firstDayDown && day < dayBack {
			continue
		}
		s.Says(posts[0], s.dayName(day))
		if late := posts[0].SentAt.Sub(due); late < 0 || late > time.Minute {
			s.t.Errorf("the morning of %v came %v late", due, late)
		}
		s.wantMedals(posts[0].Content, s.highScores(day-1, day-1), "🥇")
		posts = posts[1:]
	}
}

func (s *term) checkDailyResults() {
	posts := s.wantPosts(s.Channel, " scored **", len(s.runs))
	days := map[int]scores{}
	for i, run := range s.runs {
		if days[run.day] == nil {
			days[run.day] = scores{}
		}
		soFar := days[run.day]
		soFar[run.member] = run.score
		s.Says(posts[i], s.dayName(run.day), fmt.Sprintf("<@%s> scored **%d**", run.member.ID, run.score),
			fmt.Sprintf("Rank %d of %d ", soFar.rank(run.member), len(soFar)), fmt.Sprintf("🔥 %d day", s.streak(run.member, run.day)))
	}
}

func (s *term) checkReminders() {
	for i, post := range s.wantPosts(s.Channel, "weekly reminder", leagueDays/7) {
		day := 7 * (i + 1)
		if day >= firstDayDown && day < dayBack {
			day = dayBack
		}
		if got := post.SentAt.In(s.zone).Format(time.DateOnly); got != s.dayName(day) {
			s.t.Errorf("reminder %d came on %s, want %s", i+1, got, s.dayName(day))
		}
	}
}

func (s *term) checkPodiums() {
	for _, channel := range []sandbox.Channel{s.Channel, s.news} {
		for i, post := range s.wantPosts(channel, "**Podium", 4) {
			s.wantMedals(post.Content, s.finished[i].merit(), "🥇", "🥈", "🥉")
		}
	}
}

func (s *term) checkChampions() {
	post := s.wantPosts(s.news, "**Champions**", 1)[0]
	s.Says(post, "Spring")
	s.wantPosts(s.Channel, "**Champions**", 0)
	var champions []string
	for heading, table := range map[string]scores{"**tictactoe**": s.ratings(), "**frogger (step)**": s.highScores(0, termDays)} {
		_, podium, _ := strings.Cut(post.Content, heading+"\n")
		podium, _, _ = strings.Cut(podium, "\n**")
		s.wantMedals(podium, table, "🥇", "🥈", "🥉")
		for _, champion := range table.ranked(1) {
			champions = append(champions, champion.ID)
		}
	}
	slices.Sort(champions)
	s.wantHolders(s.role, slices.Compact(champions)...)
}

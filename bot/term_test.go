package bot_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/effort"
)

const (
	termDays = 12 * 7
	// The bot is down from the evening before firstDayDown until noon on dayBack, and so misses a reminder's time.
	firstDayDown, dayBack = 27, 30
	// leagueDays is the manual's 11 weeks.
	leagueDays = 11 * 7

	// Discord remembers a post's nonce through the first of these, and not through the second.
	shortStop, longStop = time.Second, 20 * time.Minute
)

// term is a club that follows the manual. Day 0 is a Monday, and the clocks go forward on day 48.
type term struct {
	newsroom
	tally
	members []sandbox.Member
	role    sandbox.Role
	zone    *time.Location
	chance  *rand.Rand
}

func TestTwelveWeeksOfAClub(t *testing.T) {
	effort.SkipUnlessFull(t)
	// To save time, heartbeats are rare, and the check of bodies against Discord's description is left to other tests.
	standIn := sandbox.Config{HeartbeatInterval: time.Hour, CheckBody: func(sandbox.Request) error { return nil }}
	inClosedClubAt(t, standIn, func(t *testing.T, c *club) {
		s := newTerm(c)
		manual := commandsForATerm(t)
		settings, createLeague, startLeague, createNight, closeSeason := manual[0], manual[1], manual[2], manual[3], manual[4]

		s.waitUntil(0, 12, 0)
		s.start()
		s.order(settings)
		league := s.open("league", s.order(createLeague), s.members[:27])
		s.order(startLeague)

		var night *contest
		nights := map[int]string{0: "swiss", 21: "round-robin", 47: "knockout"}
		for day := range termDays {
			if day >= firstDayDown && day < dayBack {
				continue
			}
			s.beginDay(day)
			if format, planned := nights[day]; planned {
				night = s.open(format, s.order(strings.Replace(createNight, "swiss", format, 1)), s.someMembers(8))
			}
			if day == 10 {
				s.enter(league, s.members[27:])
			}
			s.playDailies(day)
			if day <= leagueDays {
				s.playLeagueMatch(league, day)
			}
			if night != nil && s.date(day, 0, 0).Weekday() == time.Friday {
				s.playNight(night, day)
				night = nil
			}
			switch day {
			case firstDayDown - 1:
				s.stop()
			case 48:
				s.playAroundMidnight(day)
			case leagueDays:
				s.killAt(s.postOf(s.news, "Podium"), longStop, func() { s.waitUntil(day+1, 0, 0) })
				s.finish(league)
			}
		}
		s.checkStreaks(termDays - 1)
		s.checkTables()

		question := s.order(closeSeason)
		s.killAt(s.postOf(s.news, "Champions"), longStop, func() {
			s.Inject(sandbox.Fault{Match: isRoleGiven, Hang: true, AfterApplying: true})
			s.Click(s.manager, question, "Close the season")
		})
		pass(time.Hour)
		s.checkMornings()
		s.checkDailyResults()
		s.checkReminders()
		s.checkPodiums()
		s.checkChampions()
	})
}

func newTerm(c *club) *term {
	zone, err := time.LoadLocation("Europe/London")
	if err != nil {
		c.t.Fatal(err)
	}
	s := &term{
		newsroom: newsroom{c, c.AddMember("Organiser", sandbox.ManagesServer), c.AddChannel(sandbox.ChannelOptions{Name: "club-news"})},
		role:     c.AddRole(sandbox.Role{Name: "Champion"}), zone: zone, chance: rand.New(rand.NewPCG(12, 30)),
	}
	for i := range 30 {
		s.members = append(s.members, c.AddMember(fmt.Sprintf("M%02d", i)))
	}
	return s
}

func commandsForATerm(t *testing.T) []string {
	page, err := os.ReadFile("../docs/club.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(page), "## Setting up a term")
	section, _, _ = strings.Cut(section, "\n## ")
	commands := captured(regexp.MustCompile("\\| `/(.+?)` \\|"), section)
	if len(commands) != 5 {
		t.Fatalf("the manual's commands are %q, want five", commands)
	}
	return commands
}

var optionName = regexp.MustCompile(` ([a-z-]+):`)

// order has the organiser type a command.
func (s *term) order(line string) sandbox.Message {
	s.t.Helper()
	defer pass(time.Second)
	parts := optionName.Split(line, -1)
	var options []sandbox.Option
	for i, name := range captured(optionName, line) {
		options = append(options, sandbox.String(name, parts[i+1]))
	}
	return s.Run(s.manager, parts[0], options...)
}

func (s *term) date(day, hour, minute int) time.Time {
	return time.Date(2000, time.February, 7+day, hour, minute, 0, 0, s.zone)
}

func (s *term) waitUntil(day, hour, minute int) { s.passDays(time.Until(s.date(day, hour, minute))) }

// beginDay passes the morning's post at 8:00 and any reminder at noon.
func (s *term) beginDay(day int) {
	switch day {
	case 3, 48:
		s.killAt(s.postOf(s.news, morningHeading), stopOn(day), func() { s.waitUntil(day, 8, 0) })
	case 7, 14:
		s.waitUntil(day, 12, 0)
		s.killAt(s.postOf(s.Channel, "weekly reminder"), stopOn(day), func() {})
	case dayBack:
		s.waitUntil(day, 12, 0)
		s.start()
	}
	s.waitUntil(day, 16, 0)
}

func stopOn(day int) time.Duration { return []time.Duration{longStop, shortStop}[day%2] }

func (s *term) postOf(in sandbox.Channel, text string) func(sandbox.Request) bool {
	return func(r sandbox.Request) bool {
		return isChannelPost(r) && r.ChannelID == in.ID && bytes.Contains(r.Body, []byte(text))
	}
}

func isRoleGiven(r sandbox.Request) bool {
	return r.Method == http.MethodPut && strings.HasSuffix(r.Route, "{role_id}")
}

// killAt stops the bot when Discord has carried out a request and the bot has not heard so.
func (s *term) killAt(fatal func(sandbox.Request) bool, down time.Duration, cause func()) {
	s.t.Helper()
	var sent atomic.Bool
	s.Inject(sandbox.Fault{Hang: true, AfterApplying: true, Times: sandbox.Forever, Match: func(r sandbox.Request) bool {
		if !fatal(r) {
			return false
		}
		sent.Store(true)
		return true
	}})
	cause()
	for waited := 0; !sent.Load(); waited++ {
		if waited > 60 {
			s.t.Fatalf("by %v the request to be killed at had not come", time.Now().In(s.zone))
		}
		pass(time.Second)
	}
	s.stop()
	s.ClearFaults()
	pass(down)
	s.start()
	pass(time.Minute)
}

// captured lists what a pattern's one group matches.
func captured(pattern *regexp.Regexp, text string) (found []string) {
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

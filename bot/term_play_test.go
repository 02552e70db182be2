package bot_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
)

var (
	finalScore = regexp.MustCompile(`score of (\d+)`)
	mentionID  = regexp.MustCompile(`<@(\d+)>`)
)

func (s *term) someMembers(count int) (some []sandbox.Member) {
	for _, i := range s.chance.Perm(len(s.members))[:count] {
		some = append(some, s.members[i])
	}
	return some
}

func (s *term) open(format string, lobby sandbox.Message, entrants []sandbox.Member) *contest {
	if format == "round-robin" {
		entrants = entrants[:4]
	}
	opened := &contest{format: format, standings: lobby}
	s.enter(opened, entrants)
	return opened
}

func (s *term) enter(in *contest, entrants []sandbox.Member) {
	for _, member := range entrants {
		s.Whispers(s.Click(member, in.standings, "Join"), member, "You are in")
	}
	in.entrants = append(in.entrants, entrants...)
}

// playDailies has the first member play every day, the second on most, and the others in turn.
func (s *term) playDailies(day int) {
	switch regular := s.members[0]; day {
	case 5, 12:
		s.killAt(s.postOf(s.Channel, " scored "), stopOn(day), func() { s.playDaily(regular, day) })
	default:
		s.playDaily(regular, day)
	}
	if s.chance.IntN(4) > 0 {
		s.playDaily(s.members[1], day)
	}
	s.playDaily(s.members[3+day%27], day)
}

// playAroundMidnight makes a streak of two days out of two minutes, on the same date in UTC.
func (s *term) playAroundMidnight(day int) {
	s.waitUntil(day, 23, 59)
	s.playDaily(s.members[2], day)
	s.waitUntil(day+1, 0, 1)
	s.playDaily(s.members[2], day+1)
}

func (s *term) playDaily(member sandbox.Member, day int) {
	run := s.Run(member, "daily", inSteps)
	for hops := s.chance.IntN(2 + day/16); hops > 0 && !finalScore.MatchString(run.Content); hops-- {
		run = s.Click(member, run, "up")
	}
	if !finalScore.MatchString(run.Content) {
		run = s.Click(member, run, "Quit")
	}
	s.Whispers(run, member, "score of")
	score, _ := strconv.Atoi(captured(finalScore, run.Content)[0])
	s.runs = append(s.runs, dailyRun{member, day, score})
	pass(3 * time.Second)
}

// playLeagueMatch has each entrant in turn call someone from their list.
func (s *term) playLeagueMatch(league *contest, day int) {
	caller := league.entrants[day%len(league.entrants)]
	list := s.Click(caller, league.standings, "My matches")
	name := oneAmong(s.chance, list.Rows[0]...).Label
	called := s.members[slices.IndexFunc(s.members, func(m sandbox.Member) bool { return m.Name == name })]
	s.Click(called, s.Click(caller, list, name), "Accept")
	board := s.awaitBoard()
	if day%25 == 20 {
		s.restart()
	}
	s.playOut(league, board)
}

// playNight turns up at the time that the organiser typed. The bot is killed at the podium.
func (s *term) playNight(night *contest, day int) {
	s.waitUntil(day, 19, 29)
	if board, early := s.openBoard(); early {
		s.t.Fatalf("the %s began early:\n%s", night.format, board.Content)
	}
	s.waitUntil(day, 19, 30)
	s.killAt(s.postOf(s.Channel, "Podium"), stopOn(day), func() {
		for range map[string]int{"swiss": 12, "round-robin": 6, "knockout": 7}[night.format] {
			s.playOut(night, s.awaitBoard())
		}
	})
	s.finish(night)
}

func (s *term) openBoard() (sandbox.Message, bool) {
	for _, message := range slices.Backward(s.Messages(s.Channel, s.manager)) {
		if strings.Contains(message.Content, "> to move") {
			return message, true
		}
	}
	return sandbox.Message{}, false
}

func (s *term) awaitBoard() (board sandbox.Message) {
	s.t.Helper()
	s.Until(func() (found bool) {
		board, found = s.openBoard()
		return found
	}, func() string { return "no board came by " + time.Now().In(s.zone).String() })
	pass(time.Second)
	return board
}

// playOut decides who is to win, counts that, and has them do it.
func (s *term) playOut(in *contest, board sandbox.Message) {
	s.t.Helper()
	players := s.named(board.Content)
	mentions := captured(mentionID, board.Content)
	if players[0].ID != mentions[len(mentions)-1] {
		slices.Reverse(players)
	}
	moves, result := topRow, duelResult{winner: players[0], loser: players[1]}
	if s.chance.IntN(2) == 0 {
		moves, result = append([]string{"3,3"}, topRow...), duelResult{winner: players[1], loser: players[0]}
	}
	for turn, move := range moves {
		s.Says(s.Click(players[turn%2], board, move))
	}
	result.at = time.Now()
	in.results, s.duels = append(in.results, result), append(s.duels, result)
}

// named lists the members whom a text names or mentions.
func (s *term) named(text string) []sandbox.Member {
	return slices.DeleteFunc(slices.Clone(s.members), func(m sandbox.Member) bool {
		return !strings.Contains(text, m.Name) && !strings.Contains(text, "<@"+m.ID+">")
	})
}

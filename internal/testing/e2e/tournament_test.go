package e2e

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/effort"
)

var (
	captionOf = regexp.MustCompile(`Round (\d+), table \d+(, tie-break)?`)
	mentionOf = regexp.MustCompile(`<@(\d+)>`)
)

func mentioned(message sandbox.Message) (ids []string) {
	for _, match := range mentionOf.FindAllStringSubmatch(message.Content, -1) {
		ids = append(ids, match[1])
	}
	return ids
}

func TestThirtyThreeMembersFinishATournamentThroughKills(t *testing.T) {
	for _, format := range []string{"round-robin", "swiss", "knockout"} {
		t.Run(format, func(t *testing.T) {
			if format == "round-robin" {
				effort.SkipUnlessFull(t)
			}
			t.Parallel()
			// At five posts in five seconds, a round robin's 528 boards would take nine minutes.
			h := newHost(t, sandbox.Config{NoRateLimits: true})
			h.Expect(sandbox.LateAnswer, sandbox.InvalidBody)
			standings := h.Run(h.C, "tournament create", sandbox.String("format", format))
			members := map[string]sandbox.Member{}
			for range 33 {
				member := h.AddMember("entrant")
				members[member.ID] = member
				h.Click(member, standings, "Join")
			}
			h.Run(h.C, "tournament start")

			kills := playThroughKills(h, standings, members)
			t.Logf("%d kills", kills)
			h.Until(func() bool {
				return slices.ContainsFunc(h.Messages(h.Channel, h.C), func(m sandbox.Message) bool { return strings.Contains(m.Content, "Podium") })
			}, func() string { return "no podium" })
			checkAgainstBoards(t, format, h.Messages(h.Channel, h.C), h.Now(standings))
		})
	}
}

// playThroughKills makes a random move on every live board, over and over. Now
// and then it kills the bot while only some of those moves have been answered.
func playThroughKills(h *host, standings sandbox.Message, members map[string]sandbox.Member) (kills int) {
	chance := rand.New(rand.NewPCG(7, 7))
	for {
		var live []sandbox.Message
		h.Until(func() bool {
			live = slices.DeleteFunc(h.Messages(h.Channel, h.C), func(m sandbox.Message) bool { return !strings.Contains(m.Content, " to move") })
			return len(live) > 0 || strings.Contains(h.Now(standings).Content, "is over")
		}, func() string { return "the tournament is stuck:\n" + h.Now(standings).Content })
		if len(live) == 0 {
			return kills
		}

		var presses []*sandbox.Interaction
		for _, board := range live {
			free := slices.DeleteFunc(slices.Concat(board.Rows...), func(c sandbox.Component) bool { return c.Disabled })
			ids := mentioned(board)
			press, err := h.ForcePress(members[ids[len(ids)-1]], board.ID, free[chance.IntN(len(free))].CustomID)
			must(h.t, err)
			presses = append(presses, press)
		}
		killing := chance.IntN(8) == 0
		if killing {
			presses = presses[:chance.IntN(len(presses)+1)]
		}
		for _, press := range presses {
			h.Answer(press, nil)
		}
		if killing {
			h.crashAndRestart()
			kills++
		}
	}
}

// checkAgainstBoards works the standings out again from the channel's messages alone.
func checkAgainstBoards(t *testing.T, format string, messages []sandbox.Message, standings sandbox.Message) {
	posted, met := map[string]bool{}, map[string]bool{}
	wins, draws, played := map[string]int{}, map[string]int{}, map[string]int{}
	rounds, podiums := 0, 0
	for _, board := range messages {
		podiums += strings.Count(board.Content, "Podium")
		caption, ids := captionOf.FindStringSubmatch(board.Content), mentioned(board)
		if caption == nil {
			continue
		}
		pair := slices.Compact(slices.Sorted(slices.Values(ids)))
		meeting := fmt.Sprint(pair, caption[2])
		if posted[caption[0]] || met[meeting] {
			t.Errorf("posted or played twice:\n%s", board.Content)
		}
		posted[caption[0]], met[meeting] = true, true
		round, _ := strconv.Atoi(caption[1])
		rounds = max(rounds, round)
		played[pair[0]]++
		played[pair[1]]++
		switch {
		case strings.HasSuffix(board.Content, " wins!"):
			wins[ids[len(ids)-1]]++
		case !strings.HasSuffix(board.Content, "It is a draw."):
			t.Errorf("never finished:\n%s", board.Content)
		case format != "knockout":
			draws[pair[0]]++
			draws[pair[1]]++
		}
	}
	matches := len(posted)
	for caption := range posted {
		matches -= strings.Count(caption, "tie-break")
	}
	if want := map[string]int{"round-robin": 33 * 16, "swiss": 6 * 16, "knockout": 32}[format]; matches != want || podiums != 1 {
		t.Errorf("%d matches and %d podiums, want %d and one", matches, podiums, want)
	}

	file := standings.Attachments[slices.IndexFunc(standings.Attachments, func(a sandbox.Attachment) bool { return a.Filename == "standings.csv" })]
	rows, err := csv.NewReader(bytes.NewReader(file.Data)).ReadAll()
	if err != nil || len(rows) != 34 {
		t.Fatalf("%d rows of standings: %v", len(rows), err)
	}
	for _, row := range rows[1:] {
		field := func(name string) string { return row[slices.Index(rows[0], name)] }
		id := field("player")
		column, want := "points", float64(wins[id])+float64(draws[id])/2
		switch format {
		case "swiss":
			want += float64(rounds - played[id]) // A bye is a point.
		case "knockout":
			column = "wins"
		}
		if field(column) != fmt.Sprint(want) {
			t.Errorf("%s has %s %s, but the boards give %g", id, field(column), column, want)
		}
	}
}

package tables

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/internal/store"
)

// awkwardNames are the longest once they are escaped, and the richest in emoji.
var awkwardNames = []string{strings.Repeat("*", 32), strings.Repeat("🐸", 32)}

func crowd(name string, size int) (members []ids.Member, known names.List) {
	known = names.List{}
	for i := range size {
		member := ids.Member(strconv.FormatInt(1e18+int64(i), 10))
		members, known[member] = append(members, member), names.Name{Display: name}
	}
	return members, known
}

// veteran has played for years, and this season a number of games of each sort.
func veteran(name string, games int) profile {
	members, known := crowd(name, 4)
	p := profile{member: members[0], viewer: members[0], known: known}
	p.stats.Season.Number = 40
	for i := range games {
		game := fmt.Sprint("a-long-named-game-", i)
		duel := club.DuelStats{Game: game, Rating: 1850, Provisional: true, Wins: 1234, Losses: 1234, Draws: 123, Streak: 12}
		for _, rival := range members[1:] {
			duel.Rivals = append(duel.Rivals, club.Rival{Member: rival, Wins: 123, Losses: 123, Draws: 12})
		}
		p.stats.Duels = append(p.stats.Duels, duel)
		p.stats.Runs = append(p.stats.Runs, club.RunStats{Game: game, Mode: match.Live, Best: 12345})
		p.stats.Parties = append(p.stats.Parties, club.PartyStats{Game: game, Wins: 123, Played: 1234, Practice: 12})
		p.computer = append(p.computer, club.ComputerStats{Game: game, Tally: store.Tally{Wins: 123, Losses: 123, Draws: 12}, Beaten: "hard"})
	}
	p.career = club.Career{Streak: club.Streak{Current: 1000, Best: 1200}, Seasons: 39, Latest: slices.Repeat([]club.Stats{p.stats}, 3)}
	for i := range 600 {
		p.career.Titles = append(p.career.Titles, store.Honour{Placing: store.Placing{Place: 1 + i/200}})
	}
	return p
}

func TestAVeteransStatsFitAPhoneAndAnyNumberOfGamesAMessage(t *testing.T) {
	var reader words.Reader
	for _, name := range awkwardNames {
		for _, games := range []int{1, 2, 3, 25} {
			fitted := veteran(name, games).fitted(reader)
			text := reader.Markdown(fitted)
			if !reader.FitsTable(fitted) || games <= 3 && strings.Count(text, "\n") >= phoneLines {
				t.Errorf("too long with %d games of each sort:\n%s", games, text)
			}
			for _, part := range []string{"🥇 200 · 🥈 200 · 🥉 200", "1000 days", "39 earlier seasons"} {
				if !strings.Contains(text, part) {
					t.Errorf("%q is missing from:\n%s", part, text)
				}
			}
			if cut := strings.Contains(text, "no room"); cut != (games == 25) {
				t.Errorf("with %d games of each sort, cut is %t", games, cut)
			}
		}
	}
}

func TestAHallOfLongTiesFitsAMessage(t *testing.T) {
	var reader words.Reader
	for _, name := range awkwardNames {
		members, known := crowd(name, 90)
		podium := club.Podium{SeasonName: strings.Repeat("*", club.MaxSeasonName)}
		for i, member := range members {
			podium.Places = append(podium.Places, store.Placing{Member: member, Place: 1 + i/30})
		}
		text := Tables{}.fittedHall(reader, club.Hall{Podiums: slices.Repeat([]club.Podium{podium}, club.PodiumsPerPage)}, known)
		if content := reader.Markdown(text); !reader.FitsTable(text) || strings.Count(content, " others") != 3*club.PodiumsPerPage {
			t.Errorf("every step should count those whom it has no room for:\n%s", content)
		}
	}
}

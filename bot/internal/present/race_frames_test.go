package present

import (
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
)

func TestEveryFrameOfAFullRaceKeepsItsIcons(t *testing.T) {
	game := builtin.Games().Find("frogger-race")
	reader, longest := readerWith(game.Icons), 0
	for seed := range *frameSeeds {
		m := newFullParty(t, game, seed)
		for turn := 0; !m.State.Outcome().Over; turn++ {
			seat := games.Seat(turn % len(m.Players))
			if seat == games.First {
				content := Match(reader, m).Content
				if got, want := strings.Count(content, "<:"), countIcons(m.View().Scene)+len(m.Players); got < want {
					t.Fatalf("seed %d: %d of %d icons are shown:\n%s", seed, got, want, content)
				}
				longest = max(longest, len(utf16.Encode([]rune(content))))
			}
			next, err := m.State.Play(seat, game.Party.Computer(m.State.Current().State, seat, seed+uint64(turn)))
			if err != nil {
				t.Fatal(err)
			}
			m.State = next.(games.SeriesState)
		}
	}
	t.Logf("frames of up to %d characters", longest)
}

// newFullParty is one that is paused, which has the most words around its frames.
func newFullParty(t *testing.T, game *arcade.Definition, seed uint64) *match.Match {
	t.Helper()
	setup := game.UsualSetup()
	setup.Players = game.Seats.Max
	rules, err := match.NewRules(game, setup)
	if err != nil {
		t.Fatal(err)
	}
	rules.Seed, rules.Style = seed, match.Emoji
	record := match.Record{Rules: rules, Phase: match.Paused}
	for seat := range setup.Players {
		record.Players = append(record.Players, match.Player{Member: ids.Member(snowflake[:18] + strconv.Itoa(seat))})
	}
	return match.Replay(record, arcade.List{game})
}

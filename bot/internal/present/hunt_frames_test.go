package present

import (
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/match"
)

func TestEveryFrameOfAFullHuntKeepsItsIcons(t *testing.T) {
	game := builtin.Games().Find("goblin-hunt")
	setup := game.UsualSetup()
	setup.Players = game.Seats.Max
	rules, err := match.NewRules(game, setup)
	if err != nil {
		t.Fatal(err)
	}
	players := make([]match.Player, setup.Players)
	for seat := range players {
		players[seat].Member = snowflake
	}
	reader, longest := readerWith(game.Icons), 0
	for seed := range *frameSeeds {
		rules.Seed, rules.Style = seed, match.Emoji
		m := match.Replay(match.Record{Rules: rules, Phase: match.Playing, Players: players}, arcade.List{game})
		for beat := uint64(0); !m.State.Outcome().Over; beat++ {
			content := Match(reader, m).Content
			if strings.Count(content, "<:") < countIcons(m.View().Scene)+len(players) || strings.Count(content, "<@") < len(players) {
				t.Fatalf("seed %d: an icon or a player is missing:\n%s", seed, content)
			}
			longest = max(longest, len(utf16.Encode([]rune(content))))
			for _, seat := range m.Seats() {
				next, err := m.State.Play(seat, game.Party.Computer(m.State.Current().State, seat, beat))
				if err != nil {
					t.Fatal(err)
				}
				m.State = next.(games.SeriesState)
			}
		}
	}
	t.Logf("frames of up to %d characters", longest)
}

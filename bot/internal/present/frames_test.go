package present

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/icons"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/render"
)

var frameSeeds = flag.Uint64("seeds", 3, "how many runs of each real-time game have their frames measured")

const snowflake = "1234567890123456789"

func TestEveryFrameFitsAndKeepsItsIcons(t *testing.T) {
	const mostCharacters, mostDrawn = 2000, 190
	for _, game := range builtin.Games().RealTime() {
		t.Run(game.Name, func(t *testing.T) {
			reader, frames, longest, won := readerWith(game.Icons), 0, 0, 0
			for seed := range *frameSeeds {
				m := newRun(t, game, seed)
				playThrough(t, m, func() {
					content, scene := Match(reader, m).Content, m.View().Scene
					length := len(utf16.Encode([]rune(content)))
					if length > mostCharacters || len(scene.Cells) > mostDrawn {
						t.Fatalf("seed %d: %d characters and %d cells:\n%s", seed, length, len(scene.Cells), content)
					}
					// A frame that had to give up an icon would flicker.
					if got, want := strings.Count(content, "<:"), countIcons(scene); got < want {
						t.Fatalf("seed %d: %d of %d icons are shown:\n%s", seed, got, want, content)
					}
					frames, longest = frames+1, max(longest, length)
				})
				if m.State.Outcome().Won {
					won++
				}
			}
			t.Logf("%d frames of up to %d characters; %d of %d runs cleared every level", frames, longest, won, *frameSeeds)
			if won == 0 {
				t.Error("no run got through the last level")
			}
		})
	}
}

func readerWith(all []*render.Icon) words.Reader {
	reader, shown := words.Reader{Icons: new(icons.Set)}, map[string]icons.Emoji{}
	for _, icon := range all {
		shown[icon.Name] = icons.NewEmoji(icon.Name, snowflake, icon.Scenery)
	}
	reader.Icons.Show(shown)
	return reader
}

func countIcons(scene *render.Scene) (count int) {
	rows, _ := render.Tiles(*scene)
	for _, tile := range slices.Concat(rows...) {
		if tile.Icon != nil {
			count++
		}
	}
	return count
}

// newRun is a daily one that is paused, which has the most words around its frames.
func newRun(tb testing.TB, game *arcade.Definition, seed uint64) *match.Match {
	tb.Helper()
	rules, err := match.NewRules(game, game.UsualSetup())
	if err != nil {
		tb.Fatal(err)
	}
	rules.Seed, rules.Mode, rules.Style, rules.Daily = seed, match.Live, match.Emoji, "2026-03-01"
	return match.Replay(match.Record{Rules: rules, Phase: match.Paused, Players: []match.Player{{Member: snowflake}}}, arcade.List{game})
}

// playThrough shows each frame of a run by the game's pilot. To reach the last
// level, a run that is lost goes back a few beats and tries something else.
func playThrough(t *testing.T, m *match.Match, show func()) {
	t.Helper()
	const mostBeats = 3000
	chance, pilot := rand.New(rand.NewPCG(m.Rules.Seed, 1)), m.Definition.RealTime.Autopilot(games.First)
	var past []games.SeriesState
	for range mostBeats {
		show()
		if m.State.Outcome().Won {
			return
		}
		frame, _ := render.Emoji(*m.View().Scene)
		move := pilot.See(frame + "\n" + m.View().Note.String())
		if m.State.Outcome().Over {
			back := max(0, len(past)-1-int(6*chance.ExpFloat64()))
			m.State, past = past[back], past[:back]
			moves := m.State.Moves(games.First)
			move, pilot = moves[chance.IntN(len(moves))], m.Definition.RealTime.Autopilot(games.First)
		}
		next, err := m.State.Play(games.First, move)
		if err != nil {
			t.Fatal(err)
		}
		past, m.State = append(past, m.State), next.(games.SeriesState)
		m.Turns, m.Pauses = []games.Turn{{Move: move}}, 1
	}
}

func BenchmarkFrame(b *testing.B) {
	game := builtin.Games().Find("frogger")
	m := newRun(b, game, 1)
	for name, reader := range map[string]words.Reader{"unicode": {}, "icons": readerWith(game.Icons)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Match(reader, m)
			}
		})
	}
}

package bot_test

import (
	"slices"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// climb is the simplest real-time game for a group: each Up is a point. It
// hides nothing, so a frame tells a test exactly what has been played.
type climb struct {
	Players, Beats int
	Pace           time.Duration
}

type climbing struct {
	climb
	beat    int
	heights []int
	moved   []bool
}

func (g climb) Seats() int          { return g.Players }
func (g climb) Beat() time.Duration { return g.Pace }

func (g climb) Start(uint64) (games.State, error) {
	return climbing{climb: g, heights: make([]int, g.Players), moved: make([]bool, g.Players)}, nil
}

func (s climbing) Scores() []int { return s.heights }

func (s climbing) Outcome() games.Outcome {
	if s.beat < s.Beats {
		return games.Outcome{}
	}
	return games.ByScore(s.heights)
}

func (s climbing) Moves(seat games.Seat) []games.Move {
	if s.beat == s.Beats || s.moved[seat] {
		return nil
	}
	return []games.Move{games.Wait, games.Up, games.Down, games.Left, games.Right}
}

func (s climbing) Play(seat games.Seat, move games.Move) (games.State, error) {
	if !slices.Contains(s.Moves(seat), move) {
		return nil, games.ErrNotYourTurn
	}
	s.heights, s.moved = slices.Clone(s.heights), slices.Clone(s.moved)
	if s.moved[seat] = true; move == games.Up {
		s.heights[seat]++
	}
	if !slices.Contains(s.moved, false) {
		s.beat++
		clear(s.moved)
	}
	return s, nil
}

// climbOf is a climb of so many beats, in which the computer always goes up.
func climbOf(beats int) *arcade.Definition {
	wall := render.NewScene(1, 1, &render.Sprite{Emoji: render.Glyphs{Plain: "🧱"}, ASCII: render.Glyphs{Plain: "#"}})
	beat := func(s climbing) phrase.Phrase {
		return phrase.Join(" ", phrase.Literal("Beat"), phrase.Int(s.beat), phrase.Literal("played"))
	}
	return &arcade.Definition{
		Name: "climb", Summary: phrase.Literal("Climb a wall"), HowToPlay: phrase.Literal("Press up."),
		Seats: arcade.Seats{Min: 2, Max: 8},
		New: func(setup arcade.Setup) (games.Game, error) {
			return climb{Players: setup.Players, Beats: beats, Pace: setup.Beat}, nil
		},
		View: arcade.Typed(func(s climbing) arcade.View {
			view := arcade.View{Title: phrase.Literal("Climb"), Scene: &wall, Note: beat(s)}
			for _, height := range s.heights {
				view.Sides = append(view.Sides, phrase.Join(" ", phrase.Literal("at"), phrase.Int(height)))
			}
			return view
		}),
		RealTime: &arcade.RealTime{Describe: arcade.Typed(beat), Closeup: func(games.State) render.Scene { return wall }},
		Party:    arcade.Party{Computer: func(games.State, games.Seat, uint64) games.Move { return games.Up }},
	}
}

package film

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"testing"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/picture/sketch"
	"github.com/clubcade/clubcade/phrase"
)

// rollCall is a game, and its state, in which each seat moves once and the last one wins.
type rollCall struct{ Players, answered int }

func (r rollCall) Seats() int                        { return r.Players }
func (r rollCall) Start(uint64) (games.State, error) { return r, nil }
func (r rollCall) Moves(games.Seat) []games.Move     { return []games.Move{"here"} }

func (r rollCall) Play(games.Seat, games.Move) (games.State, error) {
	r.answered++
	return r, nil
}

func (r rollCall) Outcome() games.Outcome {
	return games.Outcome{Over: r.answered == r.Players, Won: r.answered == r.Players, Winner: games.Seat(r.Players - 1)}
}

func newRollCall(t *testing.T, seats int) testRun {
	definition := &arcade.Definition{
		View: arcade.Typed(func(r rollCall) arcade.View {
			view := arcade.View{Title: phrase.Literal("Roll call")}
			for range r.answered {
				view.Sides = append(view.Sides, phrase.Literal("✅"))
			}
			return view
		}),
		SeatView: func(games.State, games.Seat) arcade.View {
			t.Error("a replay looked at a private view")
			return arcade.View{}
		},
	}
	return testRun{definition: definition, game: games.Series{Game: rollCall{Players: seats}, BestOf: 1}}.atRandom(t, seats)
}

// cardsAlong counts the cards of a colour that a line through the picture crosses.
func cardsAlong(picture *image.RGBA, y int, face sketch.Paint) (cards int) {
	want := color.RGBAModel.Convert(face)
	for x := 1; x < picture.Rect.Dx(); x++ {
		if picture.At(x, y) == want && picture.At(x-1, y) != want {
			cards++
		}
	}
	return cards
}

func TestEverySeatHasACardAndTheWinnersIsGold(t *testing.T) {
	for _, seats := range []int{1, 3, 6, 7, arcade.MaxSeats} {
		run := newRollCall(t, seats)
		seen, layout := watch(t, run.film(t, MaxBytes)), newCardArtist(run.definition, seats, players{})
		white, gold := 0, 0
		for row := range layout.rows {
			aboveTheName := layout.gap + row*(layout.height+layout.gap) + 3
			white += cardsAlong(seen.last, aboveTheName, sketch.White)
			gold += cardsAlong(seen.last, aboveTheName, sketch.Gold)
		}
		if seen.frames != seats+1 || white != seats-1 || gold != 1 {
			t.Errorf("%d seats have %d frames, and end with %d white cards and %d gold", seats, seen.frames, white, gold)
		}
	}
}

// plainArtist fills its picture with one colour.
type plainArtist struct{ caption arcade.Caption }

func (plainArtist) Size() image.Point      { return image.Pt(300, 10) }
func (plainArtist) Palette() color.Palette { return color.Palette{felt} }

func (a plainArtist) Draw(picture *image.RGBA, _ arcade.Frame) arcade.Caption {
	draw.Draw(picture, picture.Rect, image.NewUniform(felt), image.Point{}, draw.Src)
	return a.caption
}

func TestAGamesOwnArtistMayLeaveTheCaptionToTheHost(t *testing.T) {
	lastFrame := func(caption arcade.Caption) *image.RGBA {
		run := newRollCall(t, 3)
		run.definition.Film = func(game games.Game) arcade.Artist {
			if game != (rollCall{Players: 3}) {
				t.Errorf("the artist was made for %+v", game)
			}
			return plainArtist{caption}
		}
		return watch(t, run.film(t, MaxBytes)).last
	}
	usual := lastFrame(arcade.Caption{})
	if usual.At(299, 9) != color.RGBAModel.Convert(felt) {
		t.Error("the artist's picture is not shown")
	}
	if !bytes.Equal(usual.Pix, lastFrame(arcade.Caption{Left: phrase.Literal("Roll call"), Right: phrase.Literal("Player 3 wins")}).Pix) {
		t.Error("the usual caption does not give the title and the winner")
	}
	if bytes.Equal(usual.Pix, lastFrame(arcade.Caption{Left: phrase.Literal("Mine")}).Pix) {
		t.Error("the artist's own caption is not shown")
	}
}

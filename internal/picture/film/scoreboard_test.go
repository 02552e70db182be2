package film

import (
	"bytes"
	"image/color"
	"slices"
	"testing"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/internal/picture/sketch"
)

// raffle is a game, and its state, of five rounds. In each, the odd seats score.
type raffle struct{ Players, moved int }

func (r raffle) Seats() int                        { return r.Players }
func (r raffle) Start(uint64) (games.State, error) { return r, nil }
func (r raffle) Moves(games.Seat) []games.Move     { return []games.Move{games.Wait} }
func (r raffle) Outcome() games.Outcome            { return games.Outcome{Over: r.moved == 5*r.Players} }

func (r raffle) Play(games.Seat, games.Move) (games.State, error) {
	r.moved++
	return r, nil
}

func (r raffle) Scores() []int {
	return slices.Repeat([]int{0, r.moved / r.Players}, r.Players)[:r.Players]
}

type liveRaffle struct{ raffle }

func (liveRaffle) Beat() time.Duration { return 10 * frameTime }

func newRaffle(t *testing.T, game games.Game) testRun {
	definition := &arcade.Definition{
		Seats: arcade.Seats{Min: 2, Max: arcade.MaxSeats}, Party: arcade.Party{Round: time.Minute},
		View: func(games.State) arcade.View { return arcade.View{} },
	}
	return testRun{definition: definition, game: game, cast: Cast{Winners: []games.Seat{1}}}.atRandom(t, 5*game.Seats())
}

func TestAPartyIsFilmedARoundAtATimeWithItsWinnerOnTop(t *testing.T) {
	for _, seats := range []int{2, 21, arcade.MaxSeats} {
		seen := watch(t, newRaffle(t, raffle{Players: seats}).film(t, MaxBytes))
		gold, x, y := color.RGBAModel.Convert(sketch.Gold), scoreboardMargin+1, 2*scoreboardMargin+1
		if seen.frames != 6 || seen.last.At(x, y) != gold || seen.first.At(x, y) == gold {
			t.Errorf("%d seats have %d frames, and a top row of %v and then %v", seats, seen.frames, seen.first.At(x, y), seen.last.At(x, y))
		}
	}
}

func TestALiveGroupIsFilmedByBeatsOverAKey(t *testing.T) {
	for _, seats := range []int{2, 8} {
		run := newRaffle(t, liveRaffle{raffle{Players: seats}})
		run.definition.Party, run.definition.RealTime = arcade.Party{}, &arcade.RealTime{}
		run.definition.Film = func(games.Game) arcade.Artist { return plainArtist{} }
		seen := watch(t, run.film(t, MaxBytes))
		firstRow := plainArtist{}.Size().Y + CaptionHeight + scoreboardMargin + 1
		if keyed := cardsAlong(seen.last, firstRow, sketch.White); seen.length != 51*frameTime+finalHold || keyed != 2 {
			t.Errorf("five beats of %d seats last %v, with %d badges in the key's first row", seats, seen.length, keyed)
		}
	}
}

func TestAFilmWithNoCastTakesItsWinnersFromTheMoves(t *testing.T) {
	run := newRaffle(t, raffle{Players: 2})
	var file bytes.Buffer
	check(t, Record(&file, run.definition, run.game, run.seed, run.turns))
	if !bytes.Equal(file.Bytes(), run.film(t, MaxBytes)) {
		t.Error("it differs from the film whose cast names the winner")
	}
}

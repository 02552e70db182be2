package definition

import (
	"strconv"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/goblins/internal/hunt"
)

// framesOfHunt has every frame of a hunt among computers.
func framesOfHunt(t *testing.T, players int, seed uint64) (frames []hunt.State) {
	t.Helper()
	state, err := hunt.Game{Players: players, BeatLength: arcade.ChatBeat}.Start(seed)
	for err == nil {
		if frames = append(frames, state.(hunt.State)); state.Outcome().Over {
			return frames
		}
		for seat := games.First; int(seat) < players && err == nil; seat++ {
			state, err = state.Play(seat, Hunt.Party.Computer(state, seat, uint64(len(frames))))
		}
	}
	t.Fatal(err)
	return nil
}

func TestEveryHunterCanBeFoundInEveryFrame(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(5) {
		for _, frame := range framesOfHunt(t, hunt.MaxPlayers, seed) {
			view := huntView(frame)
			cellsWith := map[string]int{}
			for _, cell := range view.Scene.Cells {
				cellsWith[cell.Sprite.ASCII.Plain]++
			}
			for _, goblin := range frame.Chase().Goblins() {
				hunter := goblin.(*hunt.Hunter)
				shown, side := view.Scene.At(hunter.Centre.Square()).Sprite, view.Side(hunter.Seat).String()
				seen[shown.ASCII.Plain] = true
				if !frame.Outcome().Over && (cellsWith[shown.ASCII.Plain] != 1 || !strings.Contains(side, shown.Emoji.Plain)) {
					t.Fatalf("seat %d is drawn as %s, in %d cells, and its side is %q", hunter.Seat, shown.Emoji.Plain, cellsWith[shown.ASCII.Plain], side)
				}
			}
		}
	}
	for _, glyph := range "123456&%*" {
		if !seen[string(glyph)] {
			t.Errorf("no hunter was drawn as %c", glyph)
		}
	}
}

func TestEachProfessorIsAnnouncedWhileNothingMoves(t *testing.T) {
	frames := framesOfHunt(t, 3, 1)
	for i, frame := range frames {
		if i > 0 && frame.Turn() == frames[i-1].Turn() {
			continue
		}
		for beat, later := range frames[i : i+5] {
			want := seatSymbol(frame.Professor()).String() + " is the professor! Go in " + strconv.Itoa(5-beat) + " s"
			if note := huntNote(later).String(); !strings.HasSuffix(note, want) || describeHunt(later).String() != describeHunt(frame).String() {
				t.Errorf("%d s into turn %d something has moved, or the note is %q", beat, frame.Turn(), note)
			}
		}
	}
}

func TestAHuntInWords(t *testing.T) {
	const want = "Player 1, the professor, is in column 6 and row 5. Diamond, from him: 5 left and 4 up. " +
		"Walls in line with the professor: 2 right; 4 up; 1 down. " +
		"Wild goblin, from the professor: 1 right and 3 up. Wild goblin, from the professor: 3 right and 1 down. " +
		"From player 2 the professor is 2 left and 2 down."
	if got := describeHunt(framesOfHunt(t, 2, 1)[0]).String(); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

package diagram

import (
	"bytes"
	"image"
	"image/png"
	"strconv"
	"strings"
	"testing"

	"github.com/fogleman/gg"
)

// playedBracket is a finished knockout in which the sides win by turns.
func playedBracket(places int) (rounds [][]Pairing) {
	var names []string
	for seed := range places {
		names = append(names, "Seed "+strconv.Itoa(seed+1))
	}
	for len(names) > 1 {
		var round []Pairing
		var winners []string
		for i := range len(names) / 2 {
			round = append(round, Pairing{[2]string(names[2*i:]), 1 + i%2})
			winners = append(winners, names[2*i+i%2])
		}
		rounds, names = append(rounds, round), winners
	}
	return rounds
}

func bracketPicture(t *testing.T, rounds [][]Pairing) image.Image {
	t.Helper()
	data, err := Bracket(rounds, "")
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestABracketOfAnySizeMarksEachWinner(t *testing.T) {
	for places := 2; places <= 256; places *= 2 {
		rounds := playedBracket(places)
		picture, plot := bracketPicture(t, rounds), newBracketPlot(places/2)
		if size := picture.Bounds().Size(); size.X > 1200 || size.Y > 900 {
			t.Errorf("%d places take %v pixels", places, size)
		}
		for r, round := range rounds[plot.skipped:] {
			for i, pairing := range round {
				at := plot.card(r, i)
				toWinner := (float64(pairing.Winner) - 1.5) * bracketRow
				edge := at.X - bracketCardWidth/2 + 2
				winner := hexAt(picture, gg.Point{X: edge, Y: at.Y + toWinner})
				loser := hexAt(picture, gg.Point{X: edge, Y: at.Y - toWinner})
				tick := hexAt(picture, gg.Point{X: at.X + bracketCardWidth/2 - 10, Y: at.Y + toWinner})
				if winner != diagramStep || loser != diagramGrid || tick == diagramStep {
					t.Errorf("%d places, %v: winner %s, loser %s, tick %s", places, pairing, winner, loser, tick)
				}
			}
		}
		if got := hexAt(picture, gg.Point{X: plot.champion().X, Y: plot.champion().Y - 30}); got != diagramResultant {
			t.Errorf("%d places: the champion's star is %s", places, got)
		}
	}
}

func TestABracketDrawsMissingRoundsEmpty(t *testing.T) {
	first := playedBracket(8)[0]
	want, err := Bracket([][]Pairing{first, make([]Pairing, 2), make([]Pairing, 1)}, "")
	if err != nil {
		t.Fatal(err)
	}
	for _, rounds := range [][][]Pairing{{first}, {first, nil, nil}} {
		if got, err := Bracket(rounds, ""); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%d rounds differ from empty ones (error: %v)", len(rounds), err)
		}
	}
}

func TestABracketClipsLongNames(t *testing.T) {
	b := bracket{diagram: newDiagram(1, 1)}
	for name, want := range map[string]string{"": "", "Seed 256": "Seed 256", strings.Repeat("W", 1e5): "WWWW…"} {
		if got := b.clip(name); got != want {
			t.Errorf("%.20q is clipped to %q, want %q", name, got, want)
		}
	}
}

func TestBracketRefusals(t *testing.T) {
	for want, rounds := range map[string][][]Pairing{
		"has 0 pairings":                nil,
		"has 3 pairings":                {make([]Pairing, 3)},
		"has 256 pairings":              {make([]Pairing, 256)},
		"round 2 has 1 pairings, not 2": {make([]Pairing, 4), {{}}},
		"round 2 comes after the final": {{{}}, {{}}},
		"the winner is 3":               {{{Winner: 3}}},
		"the winner is -1":              {{{Winner: -1}}},
		"the winner has no name":        {{{[2]string{"A", " "}, 2}}},
	} {
		if _, err := Bracket(rounds, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func BenchmarkBracket(b *testing.B) {
	for _, places := range []int{2, 8, 64, 256} {
		b.Run(strconv.Itoa(places), func(b *testing.B) {
			rounds := playedBracket(places)
			for b.Loop() {
				data, err := Bracket(rounds, "")
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(len(data)), "file-bytes")
			}
		})
	}
}

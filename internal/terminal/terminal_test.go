package terminal

import (
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"

	"github.com/clubcade/clubcade/games/rps"
)

func TestDecode(t *testing.T) {
	for saved, want := range map[string]string{
		"":                          "",
		"\n":                        "\n",
		"a\nb\n":                    "a\nb\n",
		"caf\xe9\n":                 "caf\xe9\n",
		"\uFEFFé\n":                 "é\n",
		"\xff\xfe\xe9\x00\n\x00":    "é\n",
		"\xfe\xff\x00\xe9\x00\n":    "é\n",
		"\xff\xfe\n\x00a\x00\n\x00": "\na\n",
	} {
		for _, in := range []io.Reader{strings.NewReader(saved), iotest.OneByteReader(strings.NewReader(saved))} {
			if got, err := io.ReadAll(Decode(in)); string(got) != want || err != nil {
				t.Errorf("%q from a %T reads as %q, %v; want %q", saved, in, got, err, want)
			}
		}
	}
}

func TestOneKeyAndEnterIsAnsweredAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // which fails, rather than hangs, on a read that waits
		keyboard, player := io.Pipe()
		go func() { _, _ = io.WriteString(player, "2\n") }()
		if pick, err := AskRPS(Decode(keyboard), io.Discard, rps.Classic()); pick != 1 || err != nil {
			t.Errorf("pick = %d, %v; want 1", pick, err)
		}
	})
}

func TestAskRPSRefusesAHugeLine(t *testing.T) {
	_, err := AskRPS(strings.NewReader(strings.Repeat("r", 1<<20)), io.Discard, rps.Classic())
	if !errors.Is(err, errLongLine) {
		t.Errorf("error = %v, want %v", err, errLongLine)
	}
}

func TestPlayRPSSaysEveryResult(t *testing.T) {
	chance, said := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
	for range 50 {
		var out strings.Builder
		if err := PlayRPS(&out, rps.Classic(), 0, chance); err != nil {
			t.Fatal(err)
		}
		said[out.String()] = true
	}
	want := map[string]bool{
		"You picked rock. The computer picked rock. It is a draw.\n": true,
		"You picked rock. The computer picked paper. You lose.\n":    true,
		"You picked rock. The computer picked scissors. You win!\n":  true,
	}
	if diff := cmp.Diff(want, said); diff != "" {
		t.Error(diff)
	}
}

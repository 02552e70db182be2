package piglatin_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/games/piglatin"
)

// endless repeats text for ever, so that the input itself takes no memory.
func endless(text string) io.Reader {
	block := strings.Repeat(text, 1000)
	at := 0
	return readerFunc(func(p []byte) (int, error) {
		n := copy(p, block[at:])
		at = (at + n) % len(block)
		return n, nil
	})
}

// BenchmarkCopy shows linear time as equal MB/s at both sizes, and flat memory as equal B/op.
func BenchmarkCopy(b *testing.B) {
	for _, input := range []struct{ name, start, text string }{
		{"chat", "", "Hello <@42>, don't miss the quiz at the café tonight! Run `go test` first.\n"},
		{"one-line", "", "the quick brown fox "},
		{"one-word", "", "ha"},
		{"near-links", "", "almost.a.link.but.never.quite "},
		{"open-backtick", "`", "the quick brown fox "},
	} {
		for _, megabytes := range []int64{10, 100} {
			b.Run(fmt.Sprintf("%s/%dMB", input.name, megabytes), func(b *testing.B) {
				b.SetBytes(megabytes * 1e6)
				b.ReportAllocs()
				for b.Loop() {
					src := io.MultiReader(strings.NewReader(input.start), endless(input.text))
					if err := piglatin.Copy(io.Discard, io.LimitReader(src, megabytes*1e6)); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

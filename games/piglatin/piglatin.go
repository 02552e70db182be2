// Package piglatin translates chat text into Pig Latin.
//
// A word's leading consonants move to its end, and "ay" is added. Capitals stay
// on their own letters, so Hello becomes elloHay. Everything else passes through
// byte for byte: punctuation, spacing, words with digits, links, e-mail
// addresses, mentions, emoji, code, other scripts and invalid UTF-8.
//
// A line never waits for the next. So a span in one or two backticks must close
// on its own line, and a fence of three or more that never closes runs to the end.
// A word or such a span of more than 64 KiB is not read as one.
package piglatin

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

// maxSpan is the most bytes in a word or an inline code span. A longer word
// passes through unchanged, and a backtick with no partner that near is
// punctuation. Lines, links and fenced code may be of any length.
const maxSpan = 64 << 10

// Translate returns text in Pig Latin.
func Translate(text string) string {
	var t translator
	for line := range bytes.Lines([]byte(text)) {
		t.translate(line, true)
	}
	return string(t.out)
}

// Copy writes to dst what [Translate] makes of src, in linear time and constant
// memory. Every whole line is written before src is read again. If reading
// fails, the text read so far is still written.
func Copy(dst io.Writer, src io.Reader) error {
	var (
		t       translator
		pending []byte
		in      = bufio.NewReaderSize(src, maxSpan)
	)
	for {
		piece, readErr := in.ReadSlice('\n')
		midLine := errors.Is(readErr, bufio.ErrBufferFull)
		pending = append(pending, piece...)
		pending = append(pending[:0], t.translate(pending, !midLine)...)

		if len(t.out) > 0 && !holdsLine(in) {
			if _, err := dst.Write(t.out); err != nil {
				return err
			}
			t.out = t.out[:0]
		}
		if errors.Is(readErr, io.EOF) {
			return nil
		}
		if readErr != nil && !midLine {
			return readErr
		}
	}
}

// holdsLine reports whether another line can be had without waiting. Until it
// cannot, output is gathered, which spares a write for every line.
func holdsLine(in *bufio.Reader) bool {
	buffered, _ := in.Peek(in.Buffered()) // Cannot fail: the bytes are there.
	return bytes.IndexByte(buffered, '\n') >= 0
}

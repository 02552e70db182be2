package piglatin

import (
	"bytes"
	"unicode/utf8"
)

const (
	// lookahead is how much of a line one step sees. The margin tells a word of
	// maxSpan bytes from one that goes on with an apostrophe and a letter.
	lookahead = maxSpan + 2*utf8.UTFMax
	// minFence is the fewest backticks that open a block of code.
	minFence = 3
)

// translator cuts lines into words and things to keep, and gathers the result.
type translator struct {
	out []byte
	// fence is the number of backticks that opened the current block, or 0.
	fence int
	// overlong measures the rest of a word or link that ran past maxSpan.
	overlong func(text []byte) int
}

// translate works through a line. Given only the start of one, it returns the
// part that it cannot judge yet. Each step sees the same bytes either way, which
// is why Copy and Translate agree.
func (t *translator) translate(line []byte, whole bool) (rest []byte) {
	for len(line) >= lookahead || whole && len(line) > 0 {
		line = line[t.step(line[:min(len(line), lookahead)]):]
	}
	return line
}

// step handles the first thing in text and returns its length.
func (t *translator) step(text []byte) int {
	first, size := utf8.DecodeRune(text)
	switch {
	case t.overlong != nil:
		return t.keepRun(text, t.overlong)
	case first == '`':
		return t.backticks(text)
	case t.fence > 0:
		code, _, _ := bytes.Cut(text, []byte("`"))
		return t.keep(code)
	case startsWord(first):
		return t.word(text)
	default:
		return t.keep(text[:max(size, markupLen(text))])
	}
}

// word handles text that starts like a word, though it may prove an address.
func (t *translator) word(text []byte) int {
	n := wordLen(text)
	if mayBeAddress(text[n:]) {
		if email := emailLen(text); email > 0 {
			return t.keep(text[:email])
		}
		if startsLink(text, n) {
			return t.keepRun(text, linkLen)
		}
	}
	if n > maxSpan || !isLatinWord(text[:n]) {
		return t.keepRun(text, wordLen)
	}
	t.out = appendWord(t.out, text[:n])
	return n
}

// backticks opens or closes a block, or keeps an inline span.
func (t *translator) backticks(text []byte) int {
	n := backtickLen(text)
	switch {
	case t.fence > 0:
		if n >= t.fence {
			t.fence = 0
		}
	case n >= minFence:
		t.fence = n
	default:
		n = max(n, codeSpanLen(text))
	}
	return t.keep(text[:n])
}

// keepRun keeps as much as measure finds, and notes if there may be more of it.
func (t *translator) keepRun(text []byte, measure func([]byte) int) int {
	n := measure(text)
	t.overlong = nil
	if n > maxSpan {
		t.overlong = measure
	}
	return t.keep(text[:n])
}

func (t *translator) keep(text []byte) int {
	t.out = append(t.out, text...)
	return len(text)
}

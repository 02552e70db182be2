package typed

import (
	"strconv"
	"strings"
)

// The brackets that may stand round numbers, in matching order.
const (
	Openers = "([{<"
	Closers = ")]}>"
)

// Int is [strconv.Atoi] for any script's digits, with any space round them.
func Int(text string) (int, error) { return strconv.Atoi(strings.TrimSpace(Plain(text))) }

// Uint is [strconv.ParseUint], in base 10, in the same way.
func Uint(text string, bits int) (uint64, error) {
	return strconv.ParseUint(strings.TrimSpace(Plain(text)), 10, bits)
}

// Pair splits two numbers, with or without brackets, into [Plain] parts, which mean nothing unless count is 2.
// It splits at a semicolon if there is one, since commas then mark decimals, else at a comma, else at spaces.
func Pair(text string) (first, second string, count int) {
	text = strings.TrimSpace(Plain(text))
	if last := len(text) - 1; last > 0 {
		if i := strings.IndexByte(Openers, text[0]); i >= 0 && text[last] == Closers[i] {
			text = text[1:last]
		}
	}
	for _, separator := range []string{";", ","} {
		if first, second, found := strings.Cut(text, separator); found {
			return first, second, strings.Count(text, separator) + 1
		}
	}
	first, second, _ = strings.Cut(strings.TrimSpace(text), " ")
	return first, second, len(strings.Fields(text))
}

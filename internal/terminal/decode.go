package terminal

import (
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode reads text that may start with a byte-order mark, as UTF-8 without one.
func Decode(in io.Reader) io.Reader {
	return transform.NewReader(in, &noWait{Transformer: unicode.BOMOverride(transform.Nop)})
}

// noWait lets a short first line through. BOMOverride waits for three bytes,
// which never come from a player who has typed "1" and Enter.
type noWait struct {
	transform.Transformer
	started bool
}

func (t *noWait) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	shortLine := !t.started && len(src) < 3 && bytes.HasSuffix(src, []byte("\n"))
	t.started = true
	return t.Transformer.Transform(dst, src, atEOF || shortLine)
}

package piglatin

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// wellKnownEndings mark a host that has no scheme, www or path. Other endings do
// not, because "yes.no" is more often a missing space.
var wellKnownEndings = []string{"com", "org", "net", "edu", "gov", "io", "gg", "dev", "uk"}

// mayBeAddress looks at what follows a word, to spare most words a closer look.
func mayBeAddress(after []byte) bool {
	return len(after) > 1 && strings.IndexByte(".:@_%+-", after[0]) >= 0 && after[1] > ' '
}

// emailLen measures the e-mail address that text starts with, if any.
func emailLen(text []byte) int {
	text = head(text)
	name, rest, _ := bytes.Cut(bytes.TrimPrefix(text, []byte("mailto:")), []byte("@"))
	host := leadingHost(rest)
	if !bytes.Contains(host, []byte(".")) || bytes.ContainsFunc(name, endsMailbox) {
		return 0
	}
	return len(text) - len(rest) + len(host)
}

// startsLink reports whether text, whose first word has n bytes, starts with a link.
func startsLink(text []byte, n int) bool {
	if bytes.HasPrefix(text[n:], []byte("://")) {
		return true
	}
	host := leadingHost(head(text))
	dot := bytes.LastIndexByte(host, '.')
	if dot < 0 {
		return false
	}
	ending := strings.ToLower(string(host[dot+1:]))
	hasPath := len(ending) > 1 && bytes.HasPrefix(text[len(host):], []byte("/"))
	return hasPath || bytes.EqualFold(text[:n], []byte("www")) || slices.Contains(wellKnownEndings, ending)
}

// linkLen measures a link. A bracket that the link did not open ends it, as in
// [text](https://example.com).
func linkLen(text []byte) int {
	depth := 0
	end := bytes.IndexFunc(text, func(r rune) bool {
		switch r {
		case '(', '[':
			depth++
		case ')', ']':
			depth--
		}
		return depth < 0 || unicode.IsSpace(r) || r < utf8.RuneSelf && strings.ContainsRune("<>\"`", r)
	})
	if end < 0 {
		return len(text)
	}
	return end
}

// leadingHost returns the host name that text starts with, less a sentence's full stop.
func leadingHost(text []byte) []byte {
	if end := bytes.IndexFunc(text, endsHost); end >= 0 {
		text = text[:end]
	}
	text, _, _ = bytes.Cut(text, []byte(".."))
	return bytes.TrimRight(text, ".-")
}

func endsHost(r rune) bool { return r != '.' && r != '-' && !startsWord(r) && !isAccent(r) }

func endsMailbox(r rune) bool { return endsHost(r) && !strings.ContainsRune("_%+'", r) }

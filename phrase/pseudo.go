package phrase

import (
	"strings"
	"unicode/utf8"
)

// Pseudo is a language for tests, which every book has. It is English in
// ⟦brackets⟧, with accents on its vowels, and 40% longer. So a word that has no
// key stands out, and so does a place that a translation would not fit.
const Pseudo Language = "en-XA"

var accents = strings.NewReplacer(
	"a", "á", "e", "é", "i", "í", "o", "ó", "u", "ú", "y", "ý", "A", "Á", "E", "É", "I", "Í", "O", "Ó", "U", "Ú", "Y", "Ý",
)

// inPseudo translates a sentence, and leaves its placeholders as they are.
func inPseudo(english string) string {
	var text strings.Builder
	length := 0
	for rest := english; rest != ""; {
		words, after, hasPlaceholder := strings.Cut(rest, "{{")
		text.WriteString(accents.Replace(words))
		length += utf8.RuneCountInString(words)
		var name string
		if name, rest, _ = strings.Cut(after, "}}"); hasPlaceholder {
			text.WriteString("{{" + name + "}}")
		}
	}
	const brackets = 2
	extra := (length*2 + 4) / 5 // 40%, rounded up
	return "⟦" + text.String() + strings.Repeat("·", max(extra-brackets, 0)) + "⟧"
}

package rps

import (
	"embed"

	"github.com/clubcade/clubcade/phrase"
)

//go:embed *.json
var sentences embed.FS

var book = phrase.MustLoad(sentences)

// wellKnown leaves out "stone", which many languages could not tell from "rock".
var wellKnown = map[string]phrase.Phrase{
	"rock": book.Say("move.rock"), "paper": book.Say("move.paper"), "scissors": book.Say("move.scissors"),
	"spock": book.Say("move.spock"), "lizard": book.Say("move.lizard"), "fire": book.Say("move.fire"),
	"water": book.Say("move.water"), "air": book.Say("move.air"), "earth": book.Say("move.earth"),
	"grass": book.Say("move.grass"), "sponge": book.Say("move.sponge"), "tree": book.Say("move.tree"),
	"snake": book.Say("move.snake"), "wolf": book.Say("move.wolf"), "dragon": book.Say("move.dragon"),
	"lightning": book.Say("move.lightning"),
}

// Name is what a reader calls a move. A well-known one that is written in
// lower case is translated, and any other stays as the club typed it.
func Name(move string) phrase.Phrase {
	if name, ok := wellKnown[move]; ok {
		return name
	}
	return phrase.Literal(move)
}

// In is the list with each move called by its [Name] in a language.
func (l List) In(language phrase.Language) List {
	names := make(List, len(l))
	for i, move := range l {
		names[i] = phrase.Reader{Language: language}.Word(Name(move))
	}
	return names
}

// FindIn is [List.Find] for a player who may also give a move's [Name] in their language.
// A name that they are shown comes first: in Indonesian, "air" is water.
func (l List) FindIn(language phrase.Language, text string) (int, error) {
	shown := l.In(language)
	listed, err := l.Find(text)
	if err == nil && shown[listed] == l[listed] {
		return listed, nil // A club's own name also goes before a translation that reads the same.
	}
	if translated, refusal := shown.Find(text); refusal == nil || err != nil {
		return translated, refusal
	}
	return listed, nil
}

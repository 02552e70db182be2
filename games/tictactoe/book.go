package tictactoe

import (
	"embed"

	"github.com/clubcade/clubcade/phrase"
)

//go:embed *.json
var sentences embed.FS

// book has the refusals that a player can meet in a chat.
var book = phrase.MustLoad(sentences)

func init() { phrase.Translate(errNotASpace, book.Say("notASpace")) }

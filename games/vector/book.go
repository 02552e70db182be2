package vector

import (
	"embed"

	"github.com/clubcade/clubcade/phrase"
)

//go:embed *.json
var sentences embed.FS

var book = phrase.MustLoad(sentences)

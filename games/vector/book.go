package vector

import (
	"embed"

	"github.com/clubcade/clubcade/phrase"
)

//go:embed en.json
var sentences embed.FS

var book = phrase.MustLoad(sentences)

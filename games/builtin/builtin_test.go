package builtin_test

import (
	"testing"

	"github.com/clubcade/clubcade/arcade/arcadetest"
	"github.com/clubcade/clubcade/games/builtin"
)

func TestEveryGameWorksInTheHost(t *testing.T) {
	if err := builtin.Games().Check(); err != nil {
		t.Fatal(err)
	}
	for _, definition := range builtin.Games() {
		t.Run(definition.Name, func(t *testing.T) { arcadetest.Run(t, definition) })
	}
}

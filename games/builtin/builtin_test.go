package builtin_test

import (
	"testing"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/arcade/arcadetest"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/testing/effort"
)

func TestEveryGameWorksInTheHost(t *testing.T) {
	if err := builtin.Games().Check(); err != nil {
		t.Fatal(err)
	}
	for _, definition := range builtin.Games() {
		definition := *definition
		// A party's cost grows with the square of its seats.
		definition.Seats.Max = min(definition.Seats.Max, effort.Pick(3, arcade.MaxSeats))
		t.Run(definition.Name, func(t *testing.T) { arcadetest.Run(t, &definition) })
	}
}

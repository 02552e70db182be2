package arcadetest_test

import (
	"testing"

	"github.com/clubcade/clubcade/arcade/arcadetest"
	rps "github.com/clubcade/clubcade/games/rps/definition"
)

// In a game's own package, this function would be named TestDefinition.
func Example() {
	_ = func(t *testing.T) {
		arcadetest.Run(t, rps.Game)
	}
}

package definition

import (
	"testing"

	"github.com/clubcade/clubcade/arcade/arcadetest"
)

func TestDefinition(t *testing.T) { arcadetest.Run(t, Game) }

package builtin_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/games/gametest"
)

func TestEveryGameMeetsTheContractAndSurvivesStorage(t *testing.T) {
	for _, definition := range builtin.Games() {
		t.Run(definition.Name, func(t *testing.T) {
			game, err := definition.New(definition.UsualSetup())
			if err != nil {
				t.Fatal(err)
			}
			gametest.Run(t, game)

			options, err := json.Marshal(game)
			if err != nil {
				t.Fatal(err)
			}
			if stored, err := definition.Decode(options); err != nil || !reflect.DeepEqual(stored, game) {
				t.Fatalf("stored as %s, it came back as %+v, %v", options, stored, err)
			}
		})
	}
}

package catalog_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/clubcade/clubcade/games/gametest"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/internal/catalog"
)

func TestEveryGameMeetsTheContractAndSurvivesStorage(t *testing.T) {
	for _, kind := range catalog.All {
		t.Run(kind.Name, func(t *testing.T) {
			game, err := kind.New(catalog.Setup{RPSMoves: rps.Classic(), Beat: catalog.ChatBeat})
			if err != nil {
				t.Fatal(err)
			}
			gametest.Run(t, game)

			options, err := json.Marshal(game)
			if err != nil {
				t.Fatal(err)
			}
			stored, err := kind.Decode(options)
			if err != nil || !reflect.DeepEqual(stored, game) {
				t.Fatalf("stored as %s, it came back as %+v, %v", options, stored, err)
			}
			state, err := stored.Start(1)
			if err != nil || kind.View(state).Title == "" {
				t.Errorf("its opening state has no view: %v", err)
			}
		})
	}
}

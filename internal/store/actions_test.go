package store_test

import (
	"reflect"
	"testing"

	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

func TestTheLogKeepsDeedsAndOldSentencesAndForgetsWhoActed(t *testing.T) {
	ctx, db := t.Context(), open(t, storetest.Migrated(t))
	must(t, db.Run(ctx, "INSERT INTO actions (guild_id, number, done_at, member_id, what) VALUES ('1', 1, 1, 'A', 'exported the results')"))
	want := [][]store.Deed{
		{{Code: store.InEnglish, English: "exported the results"}},
		{{Code: store.SetClock, Seconds: 30}, {Code: store.SetMoves, Moves: []string{"fire", `"water"`}}},
		{{Code: store.SetClock}},
	}
	for _, deeds := range want[1:] {
		must(t, db.Actions().Add(ctx, "1", store.Action{By: "A", What: deeds}))
	}
	forget(t, db, "A")

	actions, err := db.Actions().From(ctx, "1", store.LogPlace{Forwards: true}, 10)
	must(t, err)
	var got [][]store.Deed
	for _, action := range actions {
		if got = append(got, action.What); !action.By.Forgotten() {
			t.Errorf("action %d is still by %s", action.Number, action.By)
		}
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("the log has %+v, want %+v", got, want)
	}
}

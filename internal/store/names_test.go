package store_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

func TestOnlyAPlayersChangedNameIsWritten(t *testing.T) {
	db, ctx := open(t, storetest.Migrated(t)), t.Context()
	must(t, db.Results().Add(ctx, store.Result{Ladder: store.Ladder{Guild: "1"}, Members: [2]ids.Member{"A", "B"}}))
	writes := 0
	db.Observe(func(time.Duration) { writes++ })
	keep := func(guild ids.Guild, member ids.Member, name string, wantKept bool, wantWrites int) {
		t.Helper()
		writes = 0
		// Nothing is held between calls, so each is as good as the first after a restart.
		kept, err := db.Names().Keep(ctx, guild, member, names.Name{Display: name})
		if err != nil || kept != wantKept || writes != wantWrites {
			t.Errorf("%s as %s in %s: kept %t with %d writes: %v", member, name, guild, kept, writes, err)
		}
	}
	keep("1", "A", "Red", true, 1)
	keep("1", "A", "Red", true, 0)
	keep("1", "A", "Rose", true, 1)
	keep("1", "B", "Blue", true, 1)
	keep("1", "C", "Green", false, 0)
	keep("2", "A", "Red", false, 0)
	forget(t, db, "B")
	keep("1", "B", "Blue", false, 0)

	asked := []ids.Member{"A", "B", "C"}
	for i := range 40 {
		asked = append(asked, ids.Member(strconv.Itoa(i)))
	}
	if known, err := db.Names().Of(ctx, "1", asked...); err != nil || len(known) != 1 || known["A"].Display != "Rose" {
		t.Errorf("found %v: %v", known, err)
	}
}

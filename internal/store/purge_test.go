package store_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/display"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

func TestAPurgeTakesOnlyWhatIsOfNoUse(t *testing.T) {
	db, now := open(t, storetest.URL(t)), march(20)
	old, dead := now.Add(-store.UnusedLobbyLife), now.Add(-time.Minute)
	cases := []struct {
		ending                 match.Ending
		created, expiry, paint time.Time
		want                   string
	}{
		{ending: match.Expired, created: old, expiry: dead, want: "gone"},
		{ending: match.Declined, created: old, expiry: dead, want: "gone"},
		{ending: match.Withdrawn, created: old, expiry: dead, want: "gone"},
		{ending: match.Expired, created: old.Add(time.Second), expiry: dead, want: ""},
		{ending: match.Expired, created: old, expiry: dead, paint: now, want: "token ping"},
		{ending: match.PlayedOut, created: old, expiry: dead, want: ""},
		{ending: match.Abandoned, created: old, expiry: dead, want: ""},
		{ending: match.PlayedOut, created: old, expiry: now.Add(time.Minute), want: "token ping"},
		{created: old, expiry: dead, want: "token ping"},
	}
	const rows = 250 // Enough for several steps.
	must(t, db.Transact(t.Context(), func(tx *store.Store) (err error) {
		for i := range rows {
			test := cases[i%len(cases)]
			m := &match.Record{ID: ids.Match(fmt.Sprint(i)), Phase: match.Finished, Ending: test.ending, CreatedAt: test.created}
			if test.ending == "" {
				m.Phase = match.Held
			}
			m.Screen = display.Screen{Token: display.Token{Value: "token ", Expiry: test.expiry}, RepaintAt: test.paint}
			m.Ping.Token = display.Token{Value: "ping", Expiry: dead}
			err = errors.Join(err, tx.Matches().Create(t.Context(), m))
		}
		return err
	}))
	must(t, db.Purge(t.Context(), now))
	for i := range rows {
		got := "gone"
		if m, err := db.Matches().Get(t.Context(), ids.Match(fmt.Sprint(i))); !errors.Is(err, store.ErrNotFound) {
			must(t, err)
			got = m.Screen.Token.Value + m.Ping.Token.Value
		}
		if test := cases[i%len(cases)]; got != test.want {
			t.Fatalf("match %d has %q left of %+v", i, got, test)
		}
	}
}

func TestAPurgeLeavesAnAnnouncementItsTokenWhileThatWorks(t *testing.T) {
	ctx, db := t.Context(), open(t, storetest.URL(t))
	origin := store.Origin{Token: display.Token{Value: "token", Expiry: march(2)}}
	must(t, db.Announcements().Add(ctx, store.Announcement{ID: "role", Kind: store.RoleMove, Origin: origin}))
	for days, want := range []string{"token", ""} {
		must(t, db.Purge(ctx, march(1+days)))
		if a, err := db.Announcements().Get(ctx, "role"); err != nil || a == nil || a.Origin.Token.Value != want {
			t.Errorf("after %d days: got %+v, %v; want the token %q", days, a, err, want)
		}
	}
}

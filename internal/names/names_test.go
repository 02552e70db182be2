package names

import (
	"context"
	"errors"
	"log/slog"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/clubcade/clubcade/internal/ids"
)

func TestTheDisplayNameIsTheFirstThatCanBeSeen(t *testing.T) {
	for _, c := range []struct{ nickname, globalName, want string }{
		{"Red", "Blue", "Red"},
		{"", "Blue", "Blue"},
		{"\u200b ", "\u202e", "user"},
		{" two\nlines\x00 ", "", "two lines"},
		{"\u202eRed", "", "Red"},
		{"Zoe\u0308", "", "Zoë"},
		{strings.Repeat("🐸", 40), "", strings.Repeat("🐸", 32)},
	} {
		if got := New(c.nickname, c.globalName, "user"); got != (Name{c.want, "user"}) {
			t.Errorf("%q and %q give %q, want %q", c.nickname, c.globalName, got, c.want)
		}
	}
}

// stubTable counts the times that it is asked to keep a name, and can be stuck or broken.
type stubTable struct {
	asked   int
	stuck   bool
	failure error
}

func (s *stubTable) Of(context.Context, ids.Guild, ...ids.Member) (List, error) {
	return List{}, s.failure
}

func (s *stubTable) Keep(ctx context.Context, _ ids.Guild, _ ids.Member, _ Name) (bool, error) {
	if s.asked++; s.stuck {
		<-ctx.Done()
	}
	return true, s.failure
}

func running(t *testing.T, table Table) *Directory {
	d := NewDirectory(table, slog.New(slog.DiscardHandler))
	go d.Run(t.Context())
	return d
}

func click(d *Directory, member ids.Member, name, message string) {
	d.During([]Sighting{{"1", member, Name{Display: name}, message}}, func() {})
	synctest.Wait()
}

func TestTheTableIsAskedOnceForEachMessageAndName(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		table := new(stubTable)
		d := running(t, table)
		for i, c := range []struct {
			name, message string
			asked         int
		}{{"Red", "1", 1}, {"Red", "1", 1}, {"Blue", "1", 2}, {"Blue", "1", 2}, {"Blue", "2", 3}} {
			if click(d, "A", c.name, c.message); table.asked != c.asked {
				t.Fatalf("after click %d the table was asked %d times, want %d", i, table.asked, c.asked)
			}
		}
	})
}

func TestANameThatFailedIsTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		table := &stubTable{failure: errors.New("the disk is full")}
		d := running(t, table)
		click(d, "A", "Red", "1")
		click(d, "A", "Red", "1")
		if known := d.Of(t.Context(), "1", "A"); table.asked != 2 || len(known) > 0 {
			t.Errorf("asked %d times, and knows %v", table.asked, known)
		}
	})
}

func TestAStuckTableHoldsUpNoClickAndMemoryIsBounded(t *testing.T) {
	for _, stuck := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			d := running(t, &stubTable{stuck: stuck})
			for i := range 2 * mostRemembered {
				click(d, ids.Member(strconv.Itoa(i)), "Red", "1")
			}
			if held := heldBy(d); held > mostRemembered+mostWaiting+1 {
				t.Errorf("%d names are held", held)
			}
		})
	}
}

func TestANameIsKnownDuringItsOwnAnswerInItsOwnServer(t *testing.T) {
	d := NewDirectory(new(stubTable), slog.New(slog.DiscardHandler))
	d.During([]Sighting{{"1", "A", Name{Display: "Red"}, "1"}}, func() {
		if here, there := d.Of(t.Context(), "1", "A"), d.Of(t.Context(), "2", "A"); here["A"].Display != "Red" || len(there) > 0 {
			t.Errorf("here %v, and in another server %v", here, there)
		}
	})
}

func heldBy(d *Directory) int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return len(d.onTheWay) + len(d.stored)
}

package session

import (
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/store"
)

// Brushes order the painters of one process. Between processes, receipts do.
func TestAnOldStateThatLandsLateForcesARepaint(t *testing.T) {
	changed := now().Add(-time.Minute)
	for name, test := range map[string]struct {
		receipt receipt
		repaint bool
	}{
		"old state, in time": {receipt{shown: 4, at: changed.Add(-time.Second)}, false},
		"old state, late":    {receipt{shown: 4, at: changed.Add(time.Second)}, true},
		"bare token":         {receipt{at: changed.Add(time.Second), token: Token{Value: "t"}}, false},
	} {
		screen := store.Screen{Wanted: 5, Shown: 5, ChangedAt: changed}
		test.receipt.applyTo(&screen)
		if repaint := screen.Wanted != screen.Shown && reached(screen.RepaintAt); repaint != test.repaint {
			t.Errorf("%s: repaint is %t: %+v", name, repaint, screen)
		}
	}
}

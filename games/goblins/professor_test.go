package goblins_test

import (
	"testing"

	"github.com/clubcade/clubcade/games/goblins"
)

// watcher counts what it is told, and may leave once it has been.
type watcher struct {
	told   int
	leaves *goblins.Professor
}

func (w *watcher) Observe(goblins.Body) {
	w.told++
	if w.leaves != nil {
		w.leaves.Detach(w)
	}
}

func TestObserversAreToldOnceAndOnlyWhileAttached(t *testing.T) {
	var professor goblins.Professor
	a, b, c := &watcher{leaves: &professor}, &watcher{}, &watcher{}
	for _, observer := range []*watcher{a, b, c, b} {
		professor.Attach(observer)
	}
	expect := func(step string, want [3]int) {
		t.Helper()
		if got := [3]int{a.told, b.told, c.told}; got != want {
			t.Fatalf("after %s they were told %v times, want %v", step, got, want)
		}
	}
	professor.Notify()
	expect("Notify", [3]int{1, 1, 1})
	professor.NotifyOne(c)
	expect("NotifyOne", [3]int{1, 1, 2})
	professor.Detach(c)
	professor.Detach(c)
	professor.Notify()
	expect("Detach", [3]int{1, 2, 2})
}

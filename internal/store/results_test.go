package store_test

import (
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

// A void looks for its game while every move waits.
func TestAResultIsFoundWithoutReadingTheOthers(t *testing.T) {
	path := storetest.File(t)
	open(t, path)
	plan := strings.Join(rowsOf(t, path, "EXPLAIN QUERY PLAN "+strings.ReplaceAll(store.FindResults, "$1", "'1'")), "\n")
	if !strings.Contains(plan, "(match_id=?)") || !strings.Contains(plan, "(message_id=?)") {
		t.Errorf("it does not use both indexes:\n%s", plan)
	}
}

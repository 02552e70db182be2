package tournament

import (
	"slices"

	"github.com/clubcade/clubcade/internal/ids"
)

// Link notes the threads of the matches in play, and reports whether that is news.
func (r *Record) Link(threads map[ids.Match]ids.Channel) (changed bool) {
	for i, table := range r.Tables {
		if table.Result == Pending && table.Thread != threads[r.MatchID(table)] {
			r.Tables[i].Thread, changed = threads[r.MatchID(table)], true
		}
	}
	return changed
}

// HasThread reports whether one of the tournament's matches was played in a thread.
func (t *Tournament) HasThread(thread ids.Channel) bool {
	return slices.ContainsFunc(t.Tables, func(table Table) bool { return table.Thread == thread })
}

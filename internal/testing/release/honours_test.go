package release

import (
	"path/filepath"
	"slices"
	"testing"
)

func TestAnUpgradeHonoursWhatTheFirstReleaseFinished(t *testing.T) {
	path := upgradedCopy(t, filepath.Join(fixtureFolder, "v1.0.0.sqlite"))
	for what, queries := range map[string][2]string{
		"tournaments with a winner": {
			"SELECT DISTINCT tournament_id FROM honours WHERE measure = 'tournament' AND place = 1 ORDER BY 1",
			"SELECT id FROM tournaments WHERE draw ->> 'phase' = 'finished' ORDER BY 1",
		},
		"the closed season's best ratings": {
			"SELECT DISTINCT kind || points FROM honours WHERE measure = 'rating' AND place = 1 ORDER BY 1",
			"SELECT kind || CAST(round(max(rating)) AS INTEGER) FROM standings WHERE season = 1 GROUP BY kind ORDER BY 1",
		},
		"times of last rated games": {
			"SELECT rated_at FROM standings ORDER BY member_id, season, kind",
			`SELECT (SELECT max(finished_at) FROM results r WHERE rated AND member_id IN (first_id, second_id) AND r.season = s.season AND r.kind = s.kind)
				FROM standings s ORDER BY member_id, season, kind`,
		},
	} {
		if got, want := readColumn(t, path, queries[0]), readColumn(t, path, queries[1]); len(want) == 0 || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", what, got, want)
		}
	}
}

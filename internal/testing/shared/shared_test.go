package shared

import (
	"os"
	"path/filepath"
	"testing"
)

// spy notes what a test is told, and does not fail.
type spy struct {
	testing.TB
	told string
}

func (s *spy) Fatalf(string, ...any) { s.told = "failed" }
func (s *spy) Logf(string, ...any)   { s.told = "skipped" }

func TestAMissingFileFailsOnlyInCIWithTheFolder(t *testing.T) {
	present := t.TempDir()
	absent := filepath.Join(present, "absent")
	if err := os.WriteFile(filepath.Join(present, "here"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct{ ci, folder, name, want string }{
		{"true", present, "here", ""},
		{"true", present, "gone", "failed"},
		{"true", absent, "gone", "skipped"},
		{"", present, "gone", "skipped"},
		{"", absent, "gone", "skipped"},
	} {
		t.Setenv("CI", test.ci)
		watcher := &spy{TB: t}
		if _, found := find(watcher, test.folder, test.name); watcher.told != test.want || found != (test.want == "") {
			t.Errorf("%+v: found is %t, and the test was told %q", test, found, watcher.told)
		}
	}
}

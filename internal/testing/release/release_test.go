package release

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// must is for calls that fail only if the test cannot go on.
func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAListOnlyGrows(t *testing.T) {
	const before = "b\r\nc\r\n" // as Git may check it out on Windows
	for _, test := range []struct {
		offered          string
		update           bool
		complaint, after string
	}{
		{"c b", false, "", before},
		{"a b c", false, "-update", before},
		{"c a b a", true, "", "a\nb\nc\n"},
		{"b", false, "breaks the promise", before},
		{"b", true, "breaks the promise", before},
		{"b d", true, "breaks the promise", before},
		{"", true, "found nothing", before},
	} {
		path := filepath.Join(t.TempDir(), "list.txt")
		must(t, os.WriteFile(path, []byte(before), 0o600))
		err := checkList(path, strings.Fields(test.offered), test.update)
		if (err == nil) != (test.complaint == "") || err != nil && !strings.Contains(err.Error(), test.complaint) {
			t.Errorf("%+v: got %v", test, err)
		}
		if after, _ := os.ReadFile(path); string(after) != test.after {
			t.Errorf("%+v: the list is now %q", test, after)
		}
	}
}

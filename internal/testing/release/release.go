// Package release holds a release to its two promises: what it offered keeps
// working, and a database that it wrote keeps opening. Only tests import it.
// docs/releasing.md says how to use them.
package release

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "add what is new to the lists of what is promised")

// CheckList fails the test unless what is offered today is what the file at
// path records, a line each. With -update it adds new lines, and never removes one.
func CheckList(t *testing.T, path string, offered []string) {
	t.Helper()
	if err := checkList(path, offered, *update); err != nil {
		t.Error(err)
	}
}

func checkList(path string, offered []string, update bool) error {
	if len(offered) == 0 {
		return fmt.Errorf("found nothing to compare with %s", path)
	}
	file, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	recorded := strings.FieldsFunc(string(file), func(r rune) bool { return r == '\n' || r == '\r' })
	gone, added := without(recorded, offered), without(offered, recorded)
	switch {
	case len(gone) > 0:
		return fmt.Errorf("%s: this breaks the promise that what was released keeps working. Removed or changed:%s\nNot recorded:%s",
			path, indented(gone), indented(added))
	case len(added) == 0:
		return nil
	case update:
		lines := slices.Compact(slices.Sorted(slices.Values(offered)))
		return os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o644)
	default:
		return fmt.Errorf("%s: this is new. To promise it for ever, run the test with -update:%s", path, indented(added))
	}
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

func indented(lines []string) string {
	if len(lines) == 0 {
		return " nothing"
	}
	return "\n\t" + strings.Join(lines, "\n\t")
}

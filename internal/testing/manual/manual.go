// Package manual holds the README and the pages in docs to the program. Only tests import it.
package manual

import (
	"os"
	"regexp"
	"slices"
	"testing"
)

// CheckReference fails the test unless a page has a row for each usage, such as "/move <x> [y]", and
// for no other. A row is one whose first cell is only code, which begins as the pattern says.
func CheckReference(t *testing.T, page, beginning string, usages []string) {
	t.Helper()
	var listed []string
	for _, row := range regexp.MustCompile("(?m)^\\| `((?:"+beginning+")[^`]*)` \\|").FindAllStringSubmatch(read(t, page), -1) {
		listed = append(listed, row[1])
		if !slices.Contains(usages, row[1]) {
			t.Errorf("%s lists `%s`, which is not how any command is used", page, row[1])
		}
	}
	for _, usage := range usages {
		if !slices.Contains(listed, usage) {
			t.Errorf("%s needs a row for `%s`", page, usage)
		}
	}
}

func read(t *testing.T, page string) string {
	t.Helper()
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

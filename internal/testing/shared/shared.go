// Package shared finds the test files that belong to other projects. They are kept out of
// the repository, in a folder called shared beside it, which scripts/fetch-shared fills.
package shared

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

// The module is found before any test can change the working directory.
var folder = filepath.Join(moduleRoot(), "..", "shared")

func moduleRoot() string {
	dir, _ := os.Getwd() // without it, every file is reported missing
	for dir != filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
		dir = filepath.Dir(dir)
	}
	return dir
}

// Find returns the path of a file such as "discord/openapi.json". If that is missing, the
// caller goes without, unless this is CI and the folder is there: then the test fails.
func Find(t testing.TB, name string) (path string, found bool) {
	t.Helper()
	return find(t, folder, name)
}

func find(t testing.TB, folder, name string) (path string, found bool) {
	t.Helper()
	path = filepath.Join(folder, name)
	switch {
	case !missing(path):
		return path, true
	case os.Getenv("CI") != "" && !missing(folder):
		t.Fatalf("%s is missing from its folder. scripts/fetch-shared downloads it", path)
	default:
		t.Logf("skipping the checks that need %s. scripts/fetch-shared downloads it", path)
	}
	return "", false
}

func missing(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist)
}

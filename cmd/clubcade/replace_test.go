package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFileIsReplacedWholeOrNotAtAll(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "run.gif")
	for _, step := range []struct {
		text, want string
		err        error
	}{
		{"first", "first", nil},
		{"half", "first", io.ErrUnexpectedEOF},
		{"second", "second", nil},
	} {
		if err := checkWritable(path); err != nil {
			t.Fatal(err)
		}
		err := replaceFile(path, func(w io.Writer) error {
			_, _ = io.WriteString(w, step.text)
			return step.err
		})
		got, _ := os.ReadFile(path)
		files, _ := os.ReadDir(dir)
		if !errors.Is(err, step.err) || string(got) != step.want || len(files) != 1 {
			t.Errorf("writing %q left %q among %v, with error %v", step.text, got, files, err)
		}
	}
}

func TestAnUnwritablePathIsNamed(t *testing.T) {
	dir := t.TempDir()
	locked := filepath.Join(dir, "locked.gif")
	if err := os.WriteFile(locked, nil, 0o400); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{dir, locked, filepath.Join(dir, "missing", "run.gif"), filepath.Join(locked, "run.gif")} {
		if err := checkWritable(path); err == nil || !strings.HasPrefix(err.Error(), "cannot write "+path+": ") {
			t.Errorf("checkWritable(%q) = %v", path, err)
		}
	}
}

package main

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// checkWritable says whether [replaceFile] could write path, and leaves no trace.
func checkWritable(path string) error {
	draft, _, err := openDraft(path)
	if err != nil {
		return cannotWrite(path, err)
	}
	return errors.Join(draft.Close(), os.Remove(draft.Name()))
}

// replaceFile gives path new contents whole, or leaves it as it was.
func replaceFile(path string, write func(io.Writer) error) error {
	// The slow part is done in memory, so that Ctrl+C leaves no draft behind.
	var contents bytes.Buffer
	if err := write(&contents); err != nil {
		return cannotWrite(path, err)
	}
	draft, target, err := openDraft(path)
	if err != nil {
		return cannotWrite(path, err)
	}
	defer os.Remove(draft.Name())
	_, err = contents.WriteTo(draft)
	if err = cmp.Or(err, draft.Close()); err == nil {
		err = os.Rename(draft.Name(), target)
	}
	return cannotWrite(path, err)
}

// openDraft makes a new file beside target, which is path with its links followed.
func openDraft(path string) (draft *os.File, target string, err error) {
	target, mode := path, os.FileMode(0o666)
	switch info, err := os.Stat(path); {
	case errors.Is(err, os.ErrNotExist):
	case err != nil:
		return nil, "", err
	case !info.Mode().IsRegular():
		return nil, "", errors.New("it is a folder or a device, not a file")
	case info.Mode()&0o200 == 0:
		return nil, "", errors.New("it is read-only")
	default:
		mode = info.Mode().Perm()
		if target, err = filepath.EvalSymlinks(path); err != nil {
			return nil, "", err
		}
	}
	name := filepath.Join(filepath.Dir(target), ".clubcade-"+rand.Text())
	draft, err = os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	return draft, target, err
}

// cannotWrite names the file that was asked for, not its draft.
func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	if failed, ok := errors.AsType[*os.PathError](err); ok {
		err = failed.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

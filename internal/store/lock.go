package store

import (
	"errors"
	"path/filepath"

	"github.com/gofrs/flock"
)

// The lock has a file of its own, because SQLite has uses for the database's locks.
const lockSuffix = "-lock"

var errInUse = errors.New("another clubcade is using it; stop that one, or set DATABASE_URL to another path")

// lockFile keeps a SQLite file for one bot, since a second would take the first's
// games for its own. The system frees the lock when the process ends, however it ends.
func lockFile(path string) (*flock.Flock, error) {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	lock := flock.New(path + lockSuffix)
	locked, err := lock.TryLock()
	if err == nil && !locked {
		err = errInUse
	}
	return lock, err
}

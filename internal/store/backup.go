package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
)

// reservedName matches the files that SQLite or the bot would overwrite or delete as their own.
var reservedName = regexp.MustCompile(`(?i)(-journal|-wal|-shm|` + lockSuffix + `|\.format-\d+\.db|\.daily-(\d{4}-\d\d-\d\d|draft)\.db)$`)

// Backup copies the database at source, as of one instant, to a new file that
// only its owner can read. The bot may be running: source is only read.
func Backup(ctx context.Context, source, target string) error {
	if isPostgres(source) {
		return errors.New("DATABASE_URL must be a SQLite file for this command; back up PostgreSQL with pg_dump")
	}
	if isURL(source) {
		return errNotAPath
	}
	if _, err := checkSource(ctx, source, "run this in the bot's folder, or set DATABASE_URL"); err != nil {
		return cannotUse(source, err)
	}
	err := checkTarget(target)
	if err == nil {
		err = snapshot(ctx, source, target, renameToNew)
	}
	if err != nil {
		return fmt.Errorf("cannot write the backup %s: %w", target, err)
	}
	return nil
}

func checkTarget(path string) error {
	if ending := reservedName.FindString(path); ending != "" {
		return fmt.Errorf("names that end in %s are kept for the files beside a database; choose another name", ending)
	}
	if _, err := os.Lstat(path); err == nil {
		return errors.New("it already exists; choose another name")
	}
	for _, log := range []string{path + "-journal", path + "-wal"} {
		if _, err := os.Lstat(log); err == nil {
			return fmt.Errorf("SQLite would take %s for a part of it; choose another name", log)
		}
	}
	return nil
}

func checkSource(ctx context.Context, path, advice string) (format, error) {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return 0, errors.New("it does not exist; " + advice)
	case err != nil:
		return 0, withoutPath(err)
	case !info.Mode().IsRegular() || info.Size() == 0:
		return 0, errors.New("it is empty or not a file; " + advice)
	}
	return inspect(ctx, path)
}

// backUpForMigration keeps one copy for each format, so that a bot that
// restarts into a failing migration cannot fill the disk.
func backUpForMigration(ctx context.Context, path string, format format) error {
	target := fmt.Sprintf("%s.format-%d.db", path, format)
	if err := snapshot(ctx, path, target, os.Rename); err != nil {
		return fmt.Errorf("it was not upgraded, because its backup %s failed: %w", target, err)
	}
	return nil
}

// snapshot copies source to a draft beside target, and renames it once it is whole.
func snapshot(ctx context.Context, source, target string, rename func(from, to string) error) error {
	// SQLite would take a relative path that starts with "file:" for a URI.
	folder, err := filepath.Abs(filepath.Dir(target))
	if err != nil {
		return err
	}
	draft, err := os.CreateTemp(folder, ".clubcade-*.db") // Its mode is 0600.
	if err != nil {
		return withoutPath(err)
	}
	return copyThrough(ctx, source, draft, target, rename)
}

// copyThrough fills an empty draft and renames it, or else removes it.
func copyThrough(ctx context.Context, source string, draft *os.File, target string, rename func(from, to string) error) error {
	defer os.Remove(draft.Name())
	if err := cmp.Or(vacuumInto(ctx, source, draft.Name()), draft.Sync(), draft.Close()); err != nil {
		return withoutPath(err)
	}
	return withoutPath(rename(draft.Name(), target))
}

func vacuumInto(ctx context.Context, source, target string) error {
	db := connect(source, readerOptions)
	defer db.Close()
	_, err := db.ExecContext(ctx, "VACUUM INTO ?", target)
	return err
}

// renameToNew claims the name first, because a rename alone would overwrite.
func renameToNew(from, to string) error {
	claim, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if err := cmp.Or(claim.Close(), os.Rename(from, to)); err != nil {
		return errors.Join(err, os.Remove(to))
	}
	return nil
}

// withoutPath leaves the naming of the file to the caller.
func withoutPath(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}

package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// dailyMark comes between the database's name and the day: clubcade.db.daily-2026-03-01.db.
const dailyMark = ".daily-"

// spareBytes is what a backup leaves free, since the games may be saved to the same disk.
const spareBytes = 32 << 20

// DailyBackups is a folder with a copy of a SQLite file from each of its last few days.
type DailyBackups struct {
	source, folder string
	keep           int
	// lock keeps out a bot whose database has the same name, which would take these copies for its own.
	lock *flock.Flock
	// done is the last day that needs nothing more.
	done      string
	freeSpace func(folder string) (bytes uint64, known bool)
}

// OpenDailyBackups makes the folder if need be, and holds it until Close. keep is at least 1.
func OpenDailyBackups(source, folder string, keep int) (*DailyBackups, error) {
	if isURL(source) {
		return nil, errors.New("BACKUP_DIR is for a SQLite file: remove it, and back up PostgreSQL with pg_dump")
	}
	// SQLite would take a relative path that starts with "file:" for a URI.
	folder, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	d := &DailyBackups{source: source, folder: folder, keep: keep, freeSpace: freeSpace}
	if err := d.claimFolder(); err != nil {
		return nil, fmt.Errorf("cannot keep backups in %s: %w; set BACKUP_DIR to another folder", folder, withoutPath(err))
	}
	return d, nil
}

func (d *DailyBackups) claimFolder() error {
	if err := d.makeFolder(); err != nil {
		return err
	}
	d.lock = flock.New(d.path("lock"))
	locked, err := d.lock.TryLock()
	if err == nil && !locked {
		err = errors.New("another clubcade keeps its own there")
	}
	return err
}

// makeFolder makes no parents: if one is missing, it is a slip or a disk that is not mounted.
func (d *DailyBackups) makeFolder() error {
	err := os.Mkdir(d.folder, 0o700)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no folder %s to make it in", filepath.Dir(d.folder))
	}
	return err
}

// Close lets go of the folder.
func (d *DailyBackups) Close() error { return d.lock.Unlock() }

func (d *DailyBackups) path(ending string) string {
	return filepath.Join(d.folder, filepath.Base(d.source)+dailyMark+ending)
}

// Update makes the copy for now's day in UTC, and returns its path, or "" if there was one.
// Only once that is safe on the disk does it delete the oldest.
func (d *DailyBackups) Update(ctx context.Context, now time.Time) (made string, err error) {
	day := now.UTC().Format(time.DateOnly)
	if day == d.done {
		return "", nil
	}
	today := d.path(day + ".db")
	if !d.owns(ctx, today) {
		if err := d.write(ctx, today); err != nil {
			return "", fmt.Errorf("cannot write the backup %s: %w", today, withoutPath(err))
		}
		made = today
	}
	if err = d.prune(ctx, today); err == nil {
		d.done = day
	}
	return made, err
}

func (d *DailyBackups) write(ctx context.Context, target string) error {
	if _, err := os.Lstat(target); err == nil {
		return errors.New("another file has its name")
	}
	// Copies of a damaged file must not take the place of the good ones.
	if _, err := checkSource(ctx, d.source, "it was moved while the bot ran"); err != nil {
		return cannotUse(d.source, err)
	}
	if err := d.makeFolder(); err != nil {
		return err
	}
	// The draft has one name, so that what a crash leaves of it is found again.
	name := d.path("draft.db")
	_, _ = os.Remove(name), os.Remove(name+"-journal")
	if err := d.checkRoom(ctx); err != nil {
		return err
	}
	draft, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return copyThrough(ctx, d.source, draft, target, renameAndSync)
}

// checkRoom keeps a copy that cannot fit from filling the disk, and failing moves, while it tries.
func (d *DailyBackups) checkRoom(ctx context.Context) error {
	db := sqliteReader(d.source)
	defer db.Close()
	size, err := db.fileSize(ctx)
	if err != nil {
		return err
	}
	needed := size + spareBytes
	if free, known := d.freeSpace(d.folder); known && free < needed {
		return fmt.Errorf("it needs over %d MiB and the disk has %d MiB free; make room, or set BACKUP_DIR to another disk", needed>>20, free>>20)
	}
	return nil
}

// renameAndSync keeps a power cut from losing the new name after an old copy has gone.
func renameAndSync(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	folder, err := os.Open(filepath.Dir(to))
	if err != nil {
		return err
	}
	_ = folder.Sync() // Windows and some shared disks cannot.
	return folder.Close()
}

// prune spares today's copy even if a wrong clock has made it the oldest.
func (d *DailyBackups) prune(ctx context.Context, today string) error {
	files, err := os.ReadDir(d.folder)
	kept := 1
	for _, file := range slices.Backward(files) {
		if path := filepath.Join(d.folder, file.Name()); path != today && d.owns(ctx, path) {
			if kept++; kept > d.keep {
				err = errors.Join(err, os.Remove(path))
			}
		}
	}
	return err
}

// owns is true of a plain file that has a daily copy's name, is a database of
// ours, and has not been put to use by a bot.
func (d *DailyBackups) owns(ctx context.Context, path string) bool {
	ending, named := strings.CutPrefix(path, d.path(""))
	if _, err := time.Parse(time.DateOnly+".db", ending); !named || err != nil {
		return false
	}
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	if _, err := os.Lstat(path + lockSuffix); err == nil {
		return false
	}
	db := sqliteReader(path)
	defer db.Close()
	_, err := db.format(ctx)
	return err == nil
}

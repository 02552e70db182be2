package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"modernc.org/sqlite"
)

// maxBatch bounds how long the first write of a batch waits for the last.
const maxBatch = 64

var errClosed = errors.New("the database is closed")

// writer is SQLite's one writing connection. Syncing to disk costs more than a
// move does, so the writes that queue during one commit all share the next.
// None is reported done before its commit.
type writer struct {
	db         *sql.DB
	conn       *sql.Conn
	statements *preparing
	// tx is what each write works on.
	tx      *Store
	queue   chan *write
	closing chan struct{}
	stop    func()
	running sync.WaitGroup
	// inBatch is held while a transaction is open on conn.
	inBatch sync.Mutex
	// nextBreak holds the time at which between may next make writes wait.
	nextBreak chan time.Time
}

// A write is a statement or a transaction, waiting for its commit.
type write struct {
	work func(tx *Store) error
	// single means one statement, which leaves nothing to undo if it fails.
	single bool

	err  error
	done chan struct{}
}

func newWriter(ctx context.Context, db *sql.DB) (*writer, error) {
	conn, err := db.Conn(ctx)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	statements := &preparing{prepare: conn.PrepareContext}
	w := &writer{
		db: db, conn: conn, statements: statements, tx: &Store{run: statements},
		queue: make(chan *write), closing: make(chan struct{}), nextBreak: make(chan time.Time, 1),
	}
	w.nextBreak <- time.Now()
	w.stop = sync.OnceFunc(func() { close(w.closing) })
	w.running.Go(w.serve)
	return w, nil
}

func (w *writer) close() error {
	w.stop()
	w.running.Wait()
	// SQLite keeps a connection open, and its log unfolded, while it has statements.
	err := w.statements.close()
	_ = w.conn.Close() // It only hands the connection back to db.
	return errors.Join(err, w.db.Close())
}

func (w *writer) commit(job *write) error {
	job.done = make(chan struct{})
	select {
	case w.queue <- job:
		<-job.done
		return job.err
	case <-w.closing:
		return errClosed
	}
}

// between runs what SQLite does not allow in a transaction. Writes wait for it,
// so they then get three times as long before it runs anything else.
func (w *writer) between(work func(*sql.Conn) error) error {
	time.Sleep(time.Until(<-w.nextBreak))
	w.inBatch.Lock()
	defer w.inBatch.Unlock()
	start := time.Now()
	defer func() { w.nextBreak <- time.Now().Add(3 * time.Since(start)) }()
	return work(w.conn)
}

func (w *writer) serve() {
	for {
		select {
		case first := <-w.queue:
			w.commitBatch(first)
		case <-w.closing:
			return
		}
	}
}

func (w *writer) commitBatch(first *write) {
	w.inBatch.Lock()
	defer w.inBatch.Unlock()
	batch := []*write{first}
	err := w.exec("BEGIN IMMEDIATE")
	if err != nil {
		// The rest have been waiting for the same lock, and would each wait as long again.
		for job := w.waiting(); job != nil; job = w.waiting() {
			batch = append(batch, job)
		}
	}
	for job := first; err == nil; batch = append(batch, job) {
		err = w.apply(job)
		// After a failed statement SQLite may have rolled everything back, which the commit will tell.
		if err != nil || job.single && job.err != nil || len(batch) == maxBatch {
			break
		}
		if job = w.waitingOrAboutTo(); job == nil {
			break
		}
	}
	if err == nil {
		err = w.exec("COMMIT")
	}
	if err != nil {
		_ = w.exec("ROLLBACK") // It fails if there is nothing left to undo.
		err = cmp.Or(causeIn(batch), err)
	}
	for _, job := range batch {
		job.err = cmp.Or(err, job.err)
		close(job.done)
	}
}

// causeIn finds the database's own failure, such as a full disk, that broke a batch.
func causeIn(batch []*write) error {
	if last := batch[len(batch)-1]; errors.As(last.err, new(*sqlite.Error)) {
		return last.err
	}
	return nil
}

func (w *writer) waiting() *write {
	select {
	case job := <-w.queue:
		return job
	default:
		return nil
	}
}

// waitingOrAboutTo first lets other goroutines run, since one that is ready may be about to write.
func (w *writer) waitingOrAboutTo() *write {
	if job := w.waiting(); job != nil {
		return job
	}
	runtime.Gosched()
	return w.waiting()
}

// apply runs a write, and undoes it if it fails. An error breaks the whole batch.
func (w *writer) apply(job *write) error {
	if job.single {
		job.err = w.try(job.work)
		return nil
	}
	if err := w.exec("SAVEPOINT write"); err != nil {
		return err
	}
	if job.err = w.try(job.work); job.err != nil {
		if err := w.exec("ROLLBACK TO write"); err != nil {
			return err
		}
	}
	return w.exec("RELEASE write")
}

// try keeps a fault in one write from ending all the others.
func (w *writer) try(work func(*Store) error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a write panicked: %v\n%s", cause, debug.Stack())
		}
	}()
	return work(w.tx)
}

func (w *writer) exec(statement string) error {
	_, err := w.statements.ExecContext(context.Background(), statement)
	return err
}

package faults

import (
	"time"

	"github.com/clubcade/clubcade/internal/store/storetest"
)

const lockSQLite = "PRAGMA busy_timeout = 30000; BEGIN IMMEDIATE"

var sqliteFaults = append([]fault{
	{"SQLite locked", func(w *world) {
		defer w.lock(lockSQLite)()
		w.play(2)
	}},
	{"SQLite locked until writes fail", func(w *world) {
		defer w.lock(lockSQLite)()
		w.playUntil(w.bot.logsAnError())
	}},
}, diskFaults...)

var postgresFaults = []fault{
	{"PostgreSQL locked", func(w *world) {
		defer w.lock("BEGIN; LOCK TABLE matches IN EXCLUSIVE MODE")()
		w.play(2)
	}},
	{"PostgreSQL restarted", func(w *world) {
		felt := w.bot.logsAnError()
		clicks := w.click()
		w.await(clicks[:w.chance.IntN(len(clicks)/2+1)])
		w.proxy.set(down)
		defer w.proxy.set(up)
		w.playUntil(felt)
	}},
	{"PostgreSQL's answers to commits lost", func(w *world) {
		w.proxy.set(losingCommits)
		defer w.proxy.set(up)
		w.playUntil(func() bool { return w.proxy.lostCommits.Load() >= 12 })
	}},
	{"PostgreSQL refuses writes past a deadline", func(w *world) {
		time.Sleep(pressEvery - glance) // The bot is then idle, so the first write to fail is a move.
		storetest.Exec(w.t, w.database, "ALTER TABLE matches ADD CONSTRAINT refuse CHECK (false) NOT VALID")
		w.outlastClocks()
		storetest.Exec(w.t, w.database, "ALTER TABLE matches DROP CONSTRAINT refuse")
	}},
}

// lock keeps the bot from writing, as another program with a transaction open would.
func (w *world) lock(statements string) (unlock func()) {
	db := storetest.Connect(w.t, w.database)
	conn, err := db.Conn(w.t.Context())
	must(w.t, err)
	_, err = conn.ExecContext(w.t.Context(), statements)
	must(w.t, err)
	return func() {
		defer db.Close()
		defer conn.Close()
		_, err := conn.ExecContext(w.t.Context(), "ROLLBACK")
		must(w.t, err)
	}
}

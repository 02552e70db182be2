package faults

import (
	"net/http"
	"os"

	"golang.org/x/sys/unix"
)

var diskFaults = []fault{
	{"disk full", func(w *world) {
		felt := w.bot.logsAnError()
		// First there is room for a few more pages, so that a write is torn.
		log, err := os.Stat(w.database + "-wal")
		must(w.t, err)
		defer w.bot.limitFiles(uint64(log.Size()) + w.chance.Uint64N(32<<10))()
		w.play(2)
		w.bot.limitFiles(0)
		w.playUntil(felt)
	}},
	{"disk full past a deadline", func(w *world) {
		lift := w.bot.limitFiles(0)
		w.outlastClocks()
		if status := w.bot.health(); status != http.StatusServiceUnavailable {
			w.t.Errorf("/healthz gives %d while no write succeeds, want 503", status)
		}
		lift()
		eventually(w.t, func() string { return unless(w.bot.health() == http.StatusOK, "/healthz has not recovered") })
	}},
}

// limitFiles makes every write beyond a size fail, as on a disk that is full.
func (p *process) limitFiles(size uint64) (lift func()) {
	var before unix.Rlimit
	pid := p.command.Process.Pid
	must(p.t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, nil, &before))
	must(p.t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: before.Max}, nil))
	return func() { must(p.t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &before, nil)) }
}

func (p *process) health() (status int) {
	response, err := http.Get(p.url("/healthz"))
	must(p.t, err)
	defer response.Body.Close()
	return response.StatusCode
}

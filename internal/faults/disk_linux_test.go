package faults

import (
	"os"

	"golang.org/x/sys/unix"
)

var diskFaults = []fault{{"disk full", func(w *world) {
	var usual unix.Rlimit
	pid := w.bot.command.Process.Pid
	must(w.t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, nil, &usual))
	limitFiles := func(size uint64) {
		must(w.t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: usual.Max}, nil))
	}
	defer limitFiles(usual.Cur)
	felt := w.bot.logsAnError()

	// First there is room for a few more pages, so that a write is torn.
	log, err := os.Stat(w.database + "-wal")
	must(w.t, err)
	limitFiles(uint64(log.Size()) + w.chance.Uint64N(32<<10))
	w.play(2)
	limitFiles(0)
	w.playUntil(felt)
}}}

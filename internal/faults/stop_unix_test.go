//go:build unix

package faults

import "syscall"

var stops = []fault{{"process stopped past a deadline", func(w *world) {
	must(w.t, w.bot.command.Process.Signal(syscall.SIGSTOP))
	w.click() // These wait in the socket. Later ones are lost, as they are to a laptop that sleeps.
	restore := w.divertClicks()
	w.outlastClocks()
	restore()
	must(w.t, w.bot.command.Process.Signal(syscall.SIGCONT))
}}}

package terminal

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/term"
)

// Interactive reports whether standard input and output are a terminal that
// can show a full-screen game.
func Interactive() bool {
	return term.IsTerminal(os.Stdin.Fd()) && term.IsTerminal(os.Stdout.Fd()) && os.Getenv("TERM") != "dumb"
}

// fullScreen lends the terminal to a model until it quits, panics or is
// signalled. Bubble Tea restores the terminal in each case.
func fullScreen(model tea.Model) error {
	// Bubble Tea catches SIGINT and SIGTERM, but not the closing of the window.
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	_, err := tea.NewProgram(model, tea.WithContext(ctx)).Run()
	if errors.Is(err, tea.ErrInterrupted) || ctx.Err() != nil {
		return nil
	}
	return err
}

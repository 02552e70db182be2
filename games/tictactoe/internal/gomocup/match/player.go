package main

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/clubcade/clubcade/games/tictactoe/internal/gomocup"
)

// exitTime is how long an engine has to leave after END.
const exitTime = time.Second

var errGone = errors.New("the engine quit")

// launcher starts a fresh engine.
type launcher func() (*player, error)

// player is the manager's end of the pipes to an engine.
type player struct {
	commands io.Writer
	answers  chan string // closed when the engine's output ends
	kill     func()
}

// program launches a command line, without a shell.
func program(commandLine string) launcher {
	return func() (*player, error) {
		words := csv.NewReader(strings.NewReader(strings.TrimSpace(commandLine)))
		words.Comma, words.TrimLeadingSpace = ' ', true
		args, err := words.Read()
		if err != nil {
			return nil, fmt.Errorf("cannot read the command %q: %w", commandLine, err)
		}
		cmd := exec.Command(args[0], args[1:]...)
		cmd.Stderr = os.Stderr
		commands, err := cmd.StdinPipe()
		if err != nil {
			return nil, err
		}
		output, err := cmd.StdoutPipe()
		if err != nil {
			return nil, err
		}
		if err := cmd.Start(); err != nil {
			return nil, err
		}
		return newPlayer(commands, output, func() {
			// The game is decided, so how the engine ends no longer matters.
			_ = cmd.Process.Kill()
			_ = cmd.Wait()
		}), nil
	}
}

// newPlayer listens to output, which kill must close.
func newPlayer(commands io.Writer, output io.Reader, kill func()) *player {
	p := &player{commands: commands, answers: make(chan string), kill: kill}
	go func() {
		defer close(p.answers)
		for line, err := range gomocup.Lines(output) {
			if word, _ := gomocup.CutWord(line); err == nil && word != "MESSAGE" && word != "DEBUG" {
				p.answers <- line
			}
		}
	}()
	return p
}

func (p *player) tell(lines ...string) error {
	if _, err := io.WriteString(p.commands, strings.Join(lines, "\r\n")+"\r\n"); err != nil {
		return errGone
	}
	return nil
}

func (p *player) ask(ctx context.Context, limit time.Duration, lines ...string) (string, error) {
	if err := p.tell(lines...); err != nil {
		return "", err
	}
	select {
	case answer, open := <-p.answers:
		if !open {
			return "", errGone
		}
		return answer, nil
	case <-time.After(limit):
		return "", fmt.Errorf("no answer within %v", limit)
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
}

// dismiss asks the engine to leave, and then makes sure that it has.
func (p *player) dismiss() {
	_, _ = p.ask(context.Background(), exitTime, "END")
	p.kill()
	for range p.answers { // Draining lets the listener end.
	}
}

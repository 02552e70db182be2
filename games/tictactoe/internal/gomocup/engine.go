package gomocup

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/clubcade/clubcade/games/tictactoe"
)

var errNoBoard = errors.New("there is no board yet: send START 15 first")

// Engine is a player for a Gomocup manager.
type Engine struct {
	Name, Version string
	// Start prepares for games on a board, whose sides are at most [MaxSize].
	Start func(tictactoe.Game) Think
}

// Think returns a legal move, within the limit, in a game that is not over. The
// stones are in turns, and the first is black's.
type Think func(stones []tictactoe.Space, limit time.Duration) tictactoe.Space

// Serve answers commands until END or the end of input. A bad command is
// answered with ERROR or UNKNOWN, and changes nothing.
func (e Engine) Serve(in io.Reader, out io.Writer) error {
	talk := conversation{engine: e, settings: defaultSettings()}
	for line, err := range Lines(in) {
		if err != nil {
			return err
		}
		if command, _ := CutWord(line); command == "END" {
			return nil
		}
		answer, err := talk.answer(line)
		if err != nil {
			answer = "ERROR " + err.Error()
		}
		if answer == "" {
			continue
		}
		if _, err := fmt.Fprintln(out, answer); err != nil {
			return err
		}
	}
	return nil
}

// conversation is what an engine remembers between commands.
type conversation struct {
	engine   Engine
	think    Think
	settings settings
	position position
	listing  *listing // between BOARD and DONE
}

// listing is a position that is still arriving. Its first fault waits for
// DONE, because the manager reads one answer to the whole list.
type listing struct {
	position position
	err      error
}

// answer returns "" for a line that has no answer.
func (c *conversation) answer(line string) (string, error) {
	if c.listing != nil {
		return c.list(line)
	}
	switch command, rest := CutWord(line); command {
	case "ABOUT":
		return fmt.Sprintf("name=%q, version=%q", c.engine.Name, c.engine.Version), nil
	case "INFO":
		c.settings.set(rest)
		return "", nil
	case "START":
		return c.start(line, rest+","+rest)
	case "RECTSTART":
		return c.start(line, rest)
	case "BOARD":
		c.listing = &listing{position: c.position.cleared(), err: c.checkStarted()}
		return "", nil
	case "RESTART", "BEGIN", "TURN", "TAKEBACK":
		return c.play(command, rest)
	default:
		return fmt.Sprintf("UNKNOWN %q is not a command of this engine", command), nil
	}
}

func (c *conversation) checkStarted() error {
	if c.position.game == (tictactoe.Game{}) {
		return errNoBoard
	}
	return nil
}

func (c *conversation) start(line, size string) (string, error) {
	empty, err := emptyPosition(size)
	if err != nil {
		return "", fmt.Errorf("%q: %w", line, err)
	}
	// A time_left sent before the first START is meant for this game.
	if c.checkStarted() == nil {
		c.settings.left = c.settings.match
	}
	c.position, c.think = empty, c.engine.Start(empty.game)
	return "OK", nil
}

// play carries out the commands that need a board.
func (c *conversation) play(command, move string) (string, error) {
	if err := c.checkStarted(); err != nil {
		return "", err
	}
	switch command {
	case "RESTART":
		c.position, c.settings.left = c.position.cleared(), c.settings.match
		return "OK", nil
	case "TAKEBACK":
		before, err := c.position.without(move)
		c.position = before
		return "OK", err
	case "TURN":
		after, err := c.position.with(move, OpponentStone)
		if err != nil {
			return "", err
		}
		return c.moveIn(after)
	default:
		return c.moveIn(c.position)
	}
}

func (c *conversation) list(line string) (string, error) {
	listed := c.listing
	if command, _ := CutWord(line); command != "DONE" {
		if listed.err == nil {
			listed.position, listed.err = listed.position.withListed(line)
		}
		return "", nil
	}
	c.listing = nil
	if listed.err != nil {
		return "", listed.err
	}
	return c.moveIn(listed.position)
}

// moveIn answers with a move, and only then makes p the position.
func (c *conversation) moveIn(p position) (string, error) {
	stones, err := p.inTurns()
	if err := cmp.Or(c.settings.check(), err); err != nil {
		return "", err
	}
	began := time.Now()
	move := FormatMove(c.think(stones, c.settings.thinkingTime()))
	c.settings.left -= time.Since(began)
	if p, err = p.with(move, OwnStone); err != nil {
		return "", err
	}
	c.position = p
	return move, nil
}

package main

import (
	"context"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/games/tictactoe/internal/gomocup"
)

const (
	boardSize = 15
	startTime = 10 * time.Second // to answer START, which is not part of a turn
	nobody    = -1               // the winner of a draw
)

// record is a game. Engines are numbered: 0 is A and 1 is B.
type record struct {
	number, opening int // from 1
	black, opener   int // who has the first stone, and who moves first after the opening
	winner          int
	forfeit         error // why the loser lost, if not on the board
	moves           []tictactoe.Space
	times           [2][]time.Duration
	state           tictactoe.State
}

// play referees game i, counted from 0, between fresh engines. An engine that
// cannot start is an error and not a forfeit: that says nothing of its strength.
func (m match) play(ctx context.Context, i int) (record, error) {
	if ctx.Err() != nil {
		return record{}, context.Cause(ctx)
	}
	game, err := newRecord(i)
	if err != nil {
		return game, err
	}
	var players [2]*player
	for engine, launch := range m.engines {
		if players[engine], err = launch(); err == nil {
			defer players[engine].dismiss()
			err = m.greet(ctx, players[engine])
		}
		if err != nil {
			return game, fmt.Errorf("engine %s did not start: %w", names[engine], err)
		}
	}
	for !game.state.Outcome().Over && game.forfeit == nil {
		mover := game.mover()
		if game.forfeit = m.takeTurn(ctx, &game, players[mover]); game.forfeit != nil {
			game.winner = 1 - mover
		} else if game.state.WinningLine() != nil {
			game.winner = mover
		}
	}
	return game, context.Cause(ctx)
}

func (m match) greet(ctx context.Context, p *player) error {
	answer, err := p.ask(ctx, startTime, fmt.Sprint("START ", boardSize))
	if err != nil {
		return err
	}
	if word, _ := gomocup.CutWord(answer); word != "OK" {
		return fmt.Errorf("it answered START with %q", answer)
	}
	return p.tell(fmt.Sprint("INFO timeout_turn ", m.turn.Milliseconds()), "INFO timeout_match 0", "INFO rule 0")
}

// takeTurn returns the reason for a forfeit, if there is one.
func (m match) takeTurn(ctx context.Context, game *record, p *player) error {
	time.Sleep(m.pause)
	mover, began := game.mover(), time.Now()
	answer, err := p.ask(ctx, m.turn+m.grace, game.prompt()...)
	game.times[mover] = append(game.times[mover], time.Since(began))
	if err != nil {
		return err
	}
	return game.place(answer)
}

// newRecord lays out the opening of game i.
func newRecord(i int) (record, error) {
	opening := i / 2 % len(openings)
	game := record{number: i + 1, opening: opening + 1, black: i % 2, winner: nobody}
	start, err := tictactoe.Game{Width: boardSize, Height: boardSize, Win: gomocup.WinLength}.Start(0)
	if err != nil {
		return game, err
	}
	game.state = start.(tictactoe.State)
	for move := range strings.FieldsSeq(openings[opening]) {
		if err := game.place(move); err != nil {
			return game, err
		}
	}
	game.opener = game.mover()
	return game, nil
}

func (r *record) mover() int { return (r.black + len(r.moves)) % 2 }

func (r *record) place(move string) error {
	space, err := gomocup.ParseMove(move)
	if err != nil {
		return err
	}
	next, err := r.state.Play(r.state.Next(), space.Move())
	if err != nil {
		// The rules' own message counts from 1, which would mislead here.
		return fmt.Errorf("%s is taken or off the board", move)
	}
	r.state, r.moves = next.(tictactoe.State), append(r.moves, space)
	return nil
}

// prompt asks for a move: with the whole board at an engine's first turn, and
// with the latest move after that.
func (r *record) prompt() []string {
	lines := []string{fmt.Sprint("INFO time_left ", math.MaxInt32)}
	if len(r.times[r.mover()]) > 0 {
		return append(lines, "TURN "+gomocup.FormatMove(r.moves[len(r.moves)-1]))
	}
	lines = append(lines, "BOARD")
	for i, stone := range r.moves {
		owner := gomocup.OpponentStone
		if i%2 == len(r.moves)%2 {
			owner = gomocup.OwnStone
		}
		lines = append(lines, gomocup.FormatMove(stone)+","+owner)
	}
	return append(lines, "DONE")
}

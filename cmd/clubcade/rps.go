package main

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/internal/settings"
	"github.com/clubcade/clubcade/internal/terminal"
)

type rpsCommand struct {
	Move []string `arg:"" optional:"" help:"A move's name or number. Without it, you are asked."`
}

func (c rpsCommand) Run(std console, env settings.Settings) error {
	moves, err := rpsMoves(env, std)
	if err != nil {
		return err
	}
	pick, err := c.pick(moves, std)
	if err != nil {
		return err
	}
	return terminal.PlayRPS(std.out, moves, pick, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
}

func (c rpsCommand) pick(moves rps.List, std console) (int, error) {
	if len(c.Move) == 0 {
		return terminal.AskRPS(std.in, std.out, moves)
	}
	return moves.Find(strings.Join(c.Move, " "))
}

// rpsMoves reads the list of moves, and warns if it is unfair.
func rpsMoves(env settings.Settings, std console) (rps.List, error) {
	moves, err := env.RPSMoves()
	if err == nil && !moves.Balanced() {
		fmt.Fprintf(std.err, "clubcade: warning: RPS_MOVES has an even number of moves (%d), "+
			"so the game is unbalanced. Add one to make it fair.\n", len(moves))
	}
	return moves, err
}

package main

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/internal/settings"
	"github.com/clubcade/clubcade/internal/terminal"
)

// rpsDuel has no command: two people cannot pick in secret at one keyboard.
const rpsDuel = "rps-duel"

func rpsCommand(std console) *cobra.Command {
	return &cobra.Command{
		Use:   "rps [<move>...]",
		Short: "Play rock-paper-scissors against the computer.",
		Long:  "<move> is a move's name or number. Without it, you are asked.",
		RunE:  withSettings(func(env settings.Settings, move []string) error { return runRPS(std, env, move) }),
	}
}

func runRPS(std console, env settings.Settings, move []string) error {
	moves, err := rpsMoves(env, std)
	if err != nil {
		return err
	}
	pick, err := pickRPS(std, moves, move)
	if err != nil {
		return err
	}
	return terminal.PlayRPS(std.out, moves, pick, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
}

func pickRPS(std console, moves rps.List, move []string) (int, error) {
	if len(move) == 0 {
		return terminal.AskRPS(std.in, std.out, moves)
	}
	return moves.Find(strings.Join(move, " "))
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

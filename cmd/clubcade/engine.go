package main

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/internal/engine/threats"
	"github.com/clubcade/clubcade/internal/gomocup"
)

type engineCommand struct{}

func (engineCommand) Run(std console) error {
	think := func(state tictactoe.State, limit time.Duration) tictactoe.Space {
		return threats.Search(context.Background(), state, threats.Limits{Time: limit}).Best
	}
	return gomocup.Engine{Name: "clubcade", Version: version(), Think: think}.Serve(std.in, std.out)
}

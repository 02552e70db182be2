package definition

import (
	"context"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/connect4"
	"github.com/clubcade/clubcade/games/connect4/internal/solver"
	"github.com/clubcade/clubcade/render"
)

func evaluate(ctx context.Context, state games.State) (arcade.Evaluation, error) {
	return solver.Evaluate(ctx, state.(connect4.State))
}

func review(ctx context.Context, opening games.State, turns []games.Turn) (arcade.Review, error) {
	states := []connect4.State{opening.(connect4.State)}
	for i, turn := range turns {
		next, err := states[i].Play(turn.Seat, turn.Move)
		if err != nil {
			return arcade.Review{}, err
		}
		states = append(states, next.(connect4.State))
	}
	found, err := solver.Review(ctx, states)
	if err != nil || found.Turning == nil {
		return found, err
	}

	turning := found.Turning
	instead, err := states[turning.Number-1].Play(turning.Seat, turning.Better)
	if err != nil {
		return arcade.Review{}, err
	}
	better, _ := instead.(connect4.State).Last()
	turning.Scene = sceneOf(states[turning.Number])
	*turning.Scene.At(better.X, better.Y) = render.Cell{Sprite: arcade.Hint}
	return found, nil
}

package definition

import (
	"context"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/games/tictactoe/internal/engine"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// decisiveBoard replaces a small board on which careful players always draw.
// 6×5 is one of the smallest that best play wins, and it is hard to play perfectly.
func decisiveBoard(game games.Game) (games.Game, phrase.Phrase) {
	board := game.(tictactoe.Game)
	if cells := board.Width * board.Height; cells == 9 || cells <= 25 && board.Win > 3 {
		larger := tictactoe.Game{Width: 6, Height: 5, Win: 4}
		return larger, sayBoard("useBoard", larger)
	}
	return nil, phrase.Phrase{}
}

func evaluate(ctx context.Context, state games.State) (arcade.Evaluation, error) {
	return engine.Analyze(ctx, state.(tictactoe.State))
}

// review adds a picture to the engine's: the board after the move that turned
// the game, with a hint on the better one.
func review(ctx context.Context, start games.State, turns []games.Turn) (arcade.Review, error) {
	opening := start.(tictactoe.State)
	found, err := engine.Review(ctx, opening, turns)
	if err != nil || found.Turning == nil {
		return found, err
	}
	then, err := games.Replay(opening.Game(), 0, turns[:found.Turning.Number])
	if err != nil {
		return found, err
	}
	better, err := tictactoe.ParseSpace(string(found.Turning.Better))
	if err != nil {
		return found, err
	}
	scene := sceneOf(then.(tictactoe.State))
	*scene.At(better.X, better.Y) = render.Cell{Sprite: arcade.Hint}
	found.Turning.Scene = &scene
	return found, nil
}

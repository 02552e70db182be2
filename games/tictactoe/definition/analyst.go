package definition

import (
	"context"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/internal/engine"
	"github.com/clubcade/clubcade/phrase"
	"github.com/clubcade/clubcade/render"
)

// decisiveBoard offers one of the smallest boards that best play does not draw
// and that is hard to play perfectly, in place of a small one on which neither side can force a line.
func decisiveBoard(game games.Game) (games.Game, phrase.Phrase) {
	board := game.(tictactoe.Game)
	if cells := board.Width * board.Height; cells == 9 || cells <= 25 && board.Win > 3 {
		larger := tictactoe.Game{Width: 6, Height: 5, Win: 4}
		return larger, sayBoard("useBoard", larger)
	}
	return nil, phrase.Phrase{}
}

func evaluateTicTacToe(ctx context.Context, state games.State) (arcade.Evaluation, error) {
	analysis, err := engine.Analyze(ctx, state.(tictactoe.State))
	return arcade.Evaluation{Value: arcade.Value(analysis.Value), Best: analysis.Best.Move(), Positions: analysis.Positions}, err
}

func reviewTicTacToe(ctx context.Context, opening games.State, turns []games.Turn) (review arcade.Review, err error) {
	game := opening.(tictactoe.State).Game()
	spaces := make([]tictactoe.Space, len(turns))
	for i, turn := range turns {
		if spaces[i], err = tictactoe.ParseSpace(string(turn.Move)); err != nil {
			return review, err
		}
	}
	found, err := engine.Review(ctx, game, spaces)
	review = arcade.Review{Flawless: found.Flawless, Opening: arcade.Value(found.Opening)}
	if err != nil || !found.Found {
		return review, err
	}
	then, err := games.Replay(game, 0, turns[:found.Number])
	if err != nil {
		return review, err
	}
	scene := TicTacToeScene(then.(tictactoe.State))
	*scene.At(found.Better.X, found.Better.Y) = render.Cell{Sprite: scene.At(found.Played.X, found.Played.Y).Sprite, Emphasis: render.Winning}
	review.Turning = &arcade.Turning{
		Number: found.Number, Seat: found.Seat, Played: found.Played.Move(), Better: found.Better.Move(),
		Before: arcade.Value(found.Before), After: arcade.Value(found.After), Scene: &scene,
	}
	return review, nil
}

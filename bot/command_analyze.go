package bot

import (
	"context"
	"fmt"

	"github.com/clubcade/clubcade/games"
	"github.com/clubcade/clubcade/games/tictactoe"
	"github.com/clubcade/clubcade/games/tictactoe/definition"
	"github.com/clubcade/clubcade/internal/engine"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/render"
)

func (b *bot) analyzeCommand() command {
	return command{
		name: "analyze",
		help: "Show where your last finished game of tic-tac-toe turned",
		run:  b.studio.queue(b.analyze),
	}
}

func (b *bot) analyze(ctx context.Context, req *request) (reply, error) {
	if _, err := b.sessions.Live(ctx, req.click()); err == nil {
		return reply{}, errStillPlaying
	}
	if err := b.sessions.RefuseAdvice(ctx, req.caller(), "tictactoe"); err != nil {
		return reply{}, err
	}
	match, err := b.sessions.LastFinished(ctx, req.click(), "tictactoe")
	if err != nil {
		return reply{}, err
	}
	round, turns := match.LastRound()
	game := round.State.(tictactoe.State).Game()
	spaces := make([]tictactoe.Space, len(turns))
	for i, turn := range turns {
		if spaces[i], err = tictactoe.ParseSpace(string(turn.Move)); err != nil {
			return reply{}, err
		}
	}
	turning, err := engine.Review(ctx, game, spaces)
	if err != nil {
		return reply{}, err
	}

	view := match.Kind.View(round.State)
	title := lines("**Analysis: "+plain(view.Title.String())+"** · Game "+string(match.ID), lineUp(match, round, view))
	if !turning.Found {
		return say(lines(title, noTurningWords(turning))), nil
	}
	then, err := games.Replay(game, 0, turns[:turning.Number])
	if err != nil {
		return reply{}, err
	}
	scene := definition.TicTacToeScene(then.(tictactoe.State))
	*scene.At(turning.Better.X, turning.Better.Y) = render.Cell{Sprite: scene.At(turning.Played.X, turning.Played.Y).Sprite, Emphasis: render.Winning}
	board := draw(scene, match.Rules.Style, req.click().Access.Attach)
	response := say(lines(title, board.text, turningWords(match, round, turning)))
	response.message.Files = board.files("The move played, and the better one")
	return response, nil
}

var valueWords = map[engine.Value]string{engine.Win: "a forced win", engine.Draw: "a draw", engine.Loss: "a forced loss"}

// turningWords says "proved" only of what the engine proved.
func turningWords(match *session.Match, round games.Round, t engine.Turning) string {
	text := fmt.Sprintf("The game turned at move %d, when %s played **%s**", t.Number, mention(match.Member(round.Side(t.Seat))), t.Played.Move())
	if after, proved := valueWords[t.After]; proved {
		text += ", which is proved to be " + after
	}
	if before, proved := valueWords[t.Before]; proved {
		return text + fmt.Sprintf(". The starred **%s** is proved to keep %s.", t.Better.Move(), before)
	}
	return text + fmt.Sprintf(". It may have turned earlier. The engine prefers the starred **%s**, but that is its opinion only.", t.Better.Move())
}

func noTurningWords(t engine.Turning) string {
	if opening, proved := valueWords[t.Opening]; proved && t.Flawless {
		return "It is proved that no move changed the value: with best play this board is " + opening + " for the first player."
	}
	return "The engine found no move at which the game turned."
}

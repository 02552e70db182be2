package play

import (
	"cmp"
	"context"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/commands/board"
	"github.com/clubcade/clubcade/bot/internal/commands/setup"
	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/session"
)

func (p Play) duelCommand(game *arcade.Definition) interact.Command {
	opponent := interact.Optional(discord.MemberOption, "opponent", locale.Say("option.opponent"))
	options := append([]discord.Option{opponent}, setup.GameOptions(game)...)
	if game.Opponent != nil {
		options = append(options, levelOption(game).Option())
	}
	return interact.Command{
		Name:    game.Name,
		Help:    game.Summary,
		Options: append(options, setup.BestOf(), setup.Clock.Option()),
		Run: func(ctx context.Context, req *interact.Request) (interact.Reply, error) {
			settings, err := p.Settings.ForNewGame(ctx, req)
			if err != nil {
				return interact.Reply{}, err
			}
			challenge, err := setup.ReadChallenge(req, game, settings)
			if err != nil {
				return interact.Reply{}, err
			}
			if err := p.readOpponent(req, &challenge); err != nil {
				return interact.Reply{}, err
			}
			change, err := p.Sessions.Challenge(ctx, board.Click(req), board.Token(req), challenge)
			return p.Board.Post(req, change, err), nil
		},
	}
}

func levelOption(game *arcade.Definition) interact.OneOf[string] {
	return interact.OneOf[string]{Name: "level", Help: locale.Say("option.level"), Values: game.Opponent.Levels}
}

// readOpponent makes the computer the opponent if a level was given or the bot was named.
func (p Play) readOpponent(req *interact.Request, challenge *session.Challenge) error {
	challenge.Opponent = ids.Member(req.Text("opponent"))
	computer, named := challenge.Kind.Opponent, challenge.Opponent == p.Self()
	if req.Data.Resolved.Users[challenge.Opponent].Bot && (!named || computer == nil) {
		return locale.Refuse("challenge.bot-opponent")
	}
	if computer == nil {
		return nil
	}
	level, err := levelOption(challenge.Kind).Read(req)
	switch {
	case err != nil, level == "" && !named:
		return err
	case challenge.Opponent != "" && !named:
		return locale.Refuse("challenge.level-and-member")
	}
	challenge.Opponent, challenge.Level = p.Self(), cmp.Or(level, computer.DefaultLevel)
	if req.Text("best-of") == "" {
		challenge.BestOf = max(computer.BestOf, 1)
	}
	return nil
}

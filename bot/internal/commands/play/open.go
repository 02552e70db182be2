package play

import (
	"cmp"
	"context"
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/commands/board"
	"github.com/clubcade/clubcade/bot/internal/commands/setup"
	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
)

// gameCommand derives a game's command from its definition.
func (p Play) gameCommand(game *arcade.Definition) interact.Command {
	var opponent, level []discord.Option
	if game.Seats.IsDuel() {
		opponent = append(opponent, interact.Optional(discord.MemberOption, "opponent", locale.Say("option.opponent")))
	}
	if game.Opponent != nil {
		level = append(level, levelOption(game).Option())
	}
	return interact.Command{
		Name:    game.Name,
		Help:    game.Summary,
		Options: slices.Concat(opponent, setup.GameOptions(game), level, setup.HostOptions(game)),
		Run: func(ctx context.Context, req *interact.Request) (interact.Reply, error) {
			return p.open(ctx, req, game)
		},
	}
}

func (p Play) open(ctx context.Context, req *interact.Request, game *arcade.Definition) (interact.Reply, error) {
	settings, err := p.Settings.ForNewGame(ctx, req)
	if err != nil {
		return interact.Reply{}, err
	}
	var plan match.Plan
	if plan.Rules, err = setup.ReadRules(req, game, settings); err == nil && game.Seats.IsDuel() {
		err = p.readOpponent(req, game, &plan)
	}
	if err != nil {
		return interact.Reply{}, err
	}
	m, err := p.Matches.Open(ctx, board.Click(req), plan)
	return p.Board.Post(req, m, err), nil
}

func levelOption(game *arcade.Definition) interact.OneOf[string] {
	return interact.OneOf[string]{Name: "level", Help: locale.Say("option.level"), Values: game.Opponent.Levels}
}

// readOpponent makes the computer the opponent if a level was given or the bot was named.
func (p Play) readOpponent(req *interact.Request, game *arcade.Definition, plan *match.Plan) error {
	plan.Opponent = ids.Member(req.Text("opponent"))
	computer, named := game.Opponent, plan.Opponent == p.Self()
	if req.Data.Resolved.Users[plan.Opponent].Bot && (!named || computer == nil) {
		return locale.Refuse("challenge.bot-opponent")
	}
	if computer == nil {
		return nil
	}
	level, err := levelOption(game).Read(req)
	switch {
	case err != nil, level == "" && !named:
		return err
	case plan.Opponent != "" && !named:
		return locale.Refuse("challenge.level-and-member")
	}
	plan.Opponent, plan.Rules.Level = p.Self(), cmp.Or(level, computer.DefaultLevel)
	if req.Text("best-of") == "" {
		plan.Rules.BestOf = max(computer.BestOf, 1)
	}
	return nil
}

// variantCommands has a command for each of a game's other names.
func (p Play) variantCommands(game *arcade.Definition) (commands []interact.Command) {
	for _, variant := range game.Variants {
		command := p.gameCommand(game.As(variant))
		command.Name = variant.Name
		commands = append(commands, command)
	}
	return commands
}

// Package organise has /tournament, and the buttons on a tournament's message.
package organise

import (
	"context"
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/commands/board"
	"github.com/clubcade/clubcade/bot/internal/commands/setup"
	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/internal/tournaments"
	"github.com/clubcade/clubcade/phrase"
)

var (
	formatOption = interact.OneOf[tournament.Format]{Name: "format", Help: locale.Say("command.tournament.create.format"), Values: append(slices.Clone(tournament.Formats), tournament.League), Default: tournament.Swiss}
	roundsOption = interact.WholeNumber{Name: "rounds", Help: locale.Say("command.tournament.create.rounds"), Min: 1, Max: 20}
)

// Organiser is what its command uses.
type Organiser struct {
	Games       arcade.List
	Tournaments *tournaments.Service
	Names       *names.Directory
	Settings    setup.Settings
	Board       board.Board
	// Reader words a tournament's message, which everyone shares.
	Reader words.Reader
}

// Feature returns the command and buttons, or nothing if no game is for one or two.
func (o Organiser) Feature() interact.Feature {
	if len(o.playable()) == 0 {
		return interact.Feature{}
	}
	clock := setup.Clock
	clock.Help = locale.Say("command.tournament.create.clock")
	options := slices.Concat([]discord.Option{o.gameOption().Option()}, o.duelOptions(), []discord.Option{clock.Option(), roundsOption.Option(), startOption})
	taken := slices.ContainsFunc(o.Games.Duels(), func(game *arcade.Definition) bool { return setup.HasOption(game, setup.Mode.Name) })
	if len(o.playable().RealTime()) > 0 && !taken {
		options = append(options, setup.Mode.Option())
	}
	subcommands := []interact.Command{
		{Name: "create", Help: locale.Say("command.tournament.create"), Run: interact.InServer(mayPost(o.create)), Options: options},
		{Name: "standings", Help: locale.Say("command.tournament.standings"), Private: true, Run: o.standings, Options: []discord.Option{whichOption.Option()}},
	}
	return interact.Feature{
		Commands: []interact.Command{{Name: "tournament", Help: locale.Say("command.tournament"),
			Guide: locale.Say("help.tournament"), Subcommands: append(subcommands, o.hostCommands()...)}},
		Buttons: []interact.Route{
			present.Join.On(o.join),
			present.Leave.On(o.offerToLeave),
			confirmLeave.On(o.leave),
			present.PlayRun.On(o.play),
			present.MyMatches.On(o.myMatches),
			present.ShowStandings.On(o.showStandings),
			present.CallOpponent.On(o.call, mayPost).Posting(),
			present.AcceptCall.On(o.acceptCall, mayPost),
			present.DeclineCall.On(o.declineCall),
			present.TieBreaks.On(o.tieBreaks),
			present.UseDecisive.On(o.useDecisive),
		},
	}
}

// playable lists the duels, and then the solo games, which make arcade nights.
func (o Organiser) playable() arcade.List {
	return append(o.Games.Duels(), o.Games.Where(func(game *arcade.Definition) bool { return game.Seats.IsSolo() })...)
}

// duelOptions are those that an arcade night has no use for.
func (o Organiser) duelOptions() []discord.Option {
	return slices.Concat([]discord.Option{formatOption.Option()}, setup.GameOptions(o.Games.Duels()...), []discord.Option{setup.BestOf(), endsOption})
}

func (o Organiser) gameOption() interact.OneOf[string] {
	offered := o.playable()
	return setup.GameChoice(offered, locale.Say("command.tournament.create.game", phrase.Text("game", offered[0].Name)))
}

// mayPost refuses a request where the bot could not post boards of its own accord.
func mayPost(run interact.Handler) interact.Handler {
	return func(ctx context.Context, req *interact.Request) (interact.Reply, error) {
		send, name := discord.SendMessages, locale.Say("permission.send-messages")
		if req.InThread() {
			send, name = discord.SendMessagesInThreads, locale.Say("permission.send-messages-in-threads")
		}
		if !req.BotIsPresent() || !req.BotMay(discord.ViewChannel) || !req.BotMay(send) {
			return interact.Reply{}, locale.Refuse("tournament.cannot-post", phrase.With("permission", name))
		}
		return run(ctx, req)
	}
}

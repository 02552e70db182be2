// Package organise has /tournament, and the buttons on a tournament's message.
package organise

import (
	"cmp"
	"context"
	"slices"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/commands/board"
	"github.com/clubcade/clubcade/bot/internal/commands/setup"
	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/internal/tournaments"
	"github.com/clubcade/clubcade/phrase"
)

var (
	formatOption = interact.OneOf[tournament.Format]{Name: "format", Help: locale.Say("command.tournament.create.format"), Values: tournament.Formats, Default: tournament.Swiss}
	roundsOption = interact.WholeNumber{Name: "rounds", Help: locale.Say("command.tournament.create.rounds"), Min: 1, Max: 20}
)

// Organiser is what its command uses.
type Organiser struct {
	Games       arcade.List
	Tournaments *tournaments.Service
	Names       *names.Directory
	Settings    setup.Settings
	// Reader words a tournament's message, which everyone shares.
	Reader words.Reader
}

// Feature returns the command and buttons, or nothing if no game is a duel.
func (o Organiser) Feature() interact.Feature {
	duels := o.Games.Duels()
	if len(duels) == 0 {
		return interact.Feature{}
	}
	before := []discord.Option{o.gameOption().Option(), formatOption.Option()}
	after := []discord.Option{setup.BestOf(), setup.Clock.Option(), roundsOption.Option()}
	subcommands := []interact.Command{
		{Name: "create", Help: locale.Say("command.tournament.create"), Run: interact.InServer(mayPost(o.create)), Options: slices.Concat(before, setup.GameOptions(duels...), after)},
		{Name: "standings", Help: locale.Say("command.tournament.standings"), Private: true, Run: o.standings},
	}
	return interact.Feature{
		Commands: []interact.Command{{Name: "tournament", Help: locale.Say("command.tournament"),
			Guide: locale.Say("help.tournament"), Subcommands: append(subcommands, o.hostCommands()...)}},
		Buttons: []interact.Route{
			present.Join.On(o.join),
			present.Leave.On(o.offerToLeave),
			confirmLeave.On(o.leave),
			present.TieBreaks.On(o.tieBreaks),
			present.UseDecisive.On(o.useDecisive),
		},
	}
}

func (o Organiser) gameOption() interact.OneOf[string] {
	duels := o.Games.Duels()
	return setup.GameChoice(duels, locale.Say("command.tournament.create.game", phrase.Text("game", duels[0].Name)))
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

func (o Organiser) create(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	settings, err := o.Settings.ForNewGame(ctx, req)
	name, badName := o.gameOption().Read(req)
	format, badFormat := formatOption.Read(req)
	rounds, badRounds := roundsOption.Read(req)
	if err := cmp.Or(err, badName, badFormat, badRounds); err != nil {
		return interact.Reply{}, err
	}
	game := o.Games.Find(name)
	terms, badTerms := setup.ReadRules(req, game, settings)
	empty, badPlan := tournament.New(format, rounds)
	if err := cmp.Or(o.checkOptionsAreFor(game, req), badTerms, badPlan); err != nil {
		return interact.Reply{}, err
	}
	id, err := o.Tournaments.Open(ctx, board.Click(req), empty, terms)
	if err != nil {
		return board.Refuse(req, err), nil
	}
	return board.Answer[ids.Tournament, *tournament.Record]{
		Messages: o.Tournaments.Messages, ID: id, NotStarted: locale.Say("tournament.not-opened"),
		Draw: func(t *tournament.Record) (rest.Message, error) {
			return present.Tournament(o.Reader, o.Games, t, nil), nil // A new lobby has no one to name.
		},
	}.To(req), nil
}

// checkOptionsAreFor refuses an option that only another game takes.
func (o Organiser) checkOptionsAreFor(game *arcade.Definition, req *interact.Request) error {
	for _, other := range o.Games.Duels() {
		for _, option := range other.Options {
			if !setup.HasOption(game, option.Name) && req.Text(option.Name) != "" {
				return locale.Refuse("tournament.foreign-option", phrase.Text("game", game.Name), phrase.Text("option", option.Name), phrase.Text("other", other.Name))
			}
		}
	}
	return nil
}

func (o Organiser) standings(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	t, err := o.Tournaments.In(ctx, req.Channel)
	if err != nil {
		return interact.Reply{}, err
	}
	known := o.Names.Of(ctx, t.Guild, t.Entrants()...)
	reply := req.Whisper(present.Standings(req.Reader, o.Games, t, known))
	reply.WithoutFiles = new(reply.Message)
	reply.Message.Files = present.CSV(t, known)
	return reply, nil
}

func (o Organiser) tieBreaks(ctx context.Context, req *interact.Request, id ids.Tournament) (interact.Reply, error) {
	t, err := o.Tournaments.Get(ctx, id)
	if err != nil {
		return interact.Reply{}, err
	}
	return req.Whisper(present.TieBreakTable(req.Reader, t, o.Names.Of(ctx, t.Guild, t.Entrants()...))), nil
}

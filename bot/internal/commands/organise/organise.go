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
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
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

func (o Organiser) create(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	settings, err := o.Settings.ForNewGame(ctx, req)
	name, badName := o.gameOption().Read(req)
	rounds, badRounds := roundsOption.Read(req)
	if err := cmp.Or(err, badName, badRounds); err != nil {
		return interact.Reply{}, err
	}
	game, plan := o.Games.Find(name), o.planDuels
	if game.Seats.IsSolo() {
		plan = o.planNight
	}
	empty, terms, badPlan := plan(req, game, settings, rounds)
	if err := cmp.Or(badPlan, checkMode(game, req)); err != nil {
		return interact.Reply{}, err
	}
	if empty.Timer, err = readTimer(req, settings); err != nil {
		return interact.Reply{}, err
	}
	if empty.IsLeague() && !empty.Timer.At.Before(empty.League.EndsAt) {
		return interact.Reply{}, locale.Refuse("league.date.before-start", words.Date("start", empty.Timer.At), words.Date("date", empty.League.EndsAt))
	}
	id, err := o.Tournaments.Open(ctx, board.Click(req), empty, terms)
	if err != nil {
		return board.Refuse(req, err), nil
	}
	return board.Answer[ids.Tournament, *tournament.Record]{
		Messages: o.Tournaments.Messages, ID: id, NotStarted: locale.Say("tournament.not-opened"),
		Draw: func(t *tournament.Record) (rest.Message, error) {
			return present.Tournament(o.Reader.In(t.Rules.Language), o.Games, t, nil), nil // A new lobby has no one to name.
		},
	}.To(req), nil
}

func (o Organiser) planDuels(req *interact.Request, game *arcade.Definition, settings club.Settings, rounds int) (*tournament.Tournament, match.Rules, error) {
	format, badFormat := formatOption.Read(req)
	terms, badTerms := setup.ReadRules(req, game, settings)
	empty, badPlan := newDuels(req, format, settings, rounds)
	return empty, terms, cmp.Or(badFormat, o.checkOptionsAreFor(game, req), badTerms, badPlan)
}

func checkMode(game *arcade.Definition, req *interact.Request) error {
	if name := setup.Mode.Name; game.RealTime == nil && !setup.HasOption(game, name) && req.Text(name) != "" {
		return locale.Refuse("tournament.no-mode", phrase.Text("game", game.Name))
	}
	return nil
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
	which, badWhich := whichOption.Read(req)
	t, err := o.Tournaments.In(ctx, board.Click(req), which)
	if err := cmp.Or(badWhich, err); err != nil {
		return interact.Reply{}, err
	}
	return o.showStandings(ctx, req, t.ID)
}

func (o Organiser) showStandings(ctx context.Context, req *interact.Request, id ids.Tournament) (interact.Reply, error) {
	t, err := o.Tournaments.Get(ctx, id)
	if err != nil {
		return interact.Reply{}, err
	}
	known := o.Names.Of(ctx, t.Guild, t.Entrants()...)
	reply := req.Whisper(present.Standings(req.Reader, o.Games, t, known))
	if t.IsLeague() && !t.Over() {
		reply.Message.Components = present.LeagueButtons(req.Reader, t)
	}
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

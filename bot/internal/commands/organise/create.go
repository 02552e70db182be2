package organise

import (
	"cmp"
	"context"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/commands/board"
	"github.com/clubcade/clubcade/bot/internal/commands/setup"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/phrase"
)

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

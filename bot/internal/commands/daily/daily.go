// Package daily has /daily: one run a day, the same for everyone in a club.
package daily

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/commands/board"
	"github.com/clubcade/clubcade/bot/internal/commands/setup"
	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/matches"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/phrase"
)

var showOption = interact.OneOf[string]{Name: "show", Help: locale.Say("command.daily.show"), Values: []string{"table", "yesterday"}}

// Daily is what its command uses.
type Daily struct {
	Games    arcade.List
	Matches  *matches.Service
	Club     *club.Club
	Names    *names.Directory
	Settings setup.Settings
	Board    board.Board
}

// Feature returns the command, or nothing if no game is in real time.
func (d Daily) Feature() (interact.Feature, error) {
	if len(d.Games.RealTime()) == 0 {
		return interact.Feature{}, nil
	}
	for _, game := range d.Games.RealTime() {
		if setup.HasOption(game, showOption.Name) {
			return interact.Feature{}, fmt.Errorf("game %q: option %q: /daily keeps that name for itself", game.Name, showOption.Name)
		}
	}
	command := interact.Command{
		Name:    "daily",
		Help:    locale.Say("command.daily"),
		Guide:   locale.Say("help.daily"),
		Options: []discord.Option{d.gameOption().Option(), setup.Mode.Option(), setup.Style.Option(), showOption.Option()},
		Run:     interact.InServer(d.daily),
	}
	buttons := []interact.Route{present.PlayDaily.On(d.play, interact.InServer), present.DailyTable.On(d.showTable, interact.InServer)}
	return interact.Feature{Commands: []interact.Command{command}, Buttons: buttons}, nil
}

func (d Daily) gameOption() interact.OneOf[string] {
	offered := d.Games.RealTime()
	return setup.GameChoice(offered, locale.Say("command.daily.game", phrase.Text("game", offered[0].Name)))
}

func (d Daily) daily(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	name, badName := d.gameOption().Read(req)
	show, badShow := showOption.Read(req)
	if err := cmp.Or(badName, badShow); err != nil {
		return interact.Reply{}, err
	}
	if show == "" {
		return d.play(ctx, req, name)
	}
	today, err := d.Club.Today(ctx, req.Guild, name)
	if err != nil {
		return interact.Reply{}, err
	}
	day := today.Day
	if show == "yesterday" {
		day = today.Yesterday()
	}
	table, err := d.table(ctx, req, phrase.Phrase{}, name, day, today)
	return interact.Reply{Message: table}, err
}

// play begins the caller's run of today, takes it up again, or says that they have had it.
func (d Daily) play(ctx context.Context, req *interact.Request, name string) (interact.Reply, error) {
	game := d.Games.RealTime().Find(name)
	if game == nil {
		return interact.Reply{}, locale.Refuse("daily.no-such-game")
	}
	today, err := d.Club.Today(ctx, req.Guild, name)
	if err != nil {
		return interact.Reply{}, err
	}
	switch try, err := d.Club.TryAt(ctx, req.Guild, name, today.Day, req.Caller()); {
	case err != nil:
		return interact.Reply{}, err
	case try.Open != nil:
		return d.takeUp(ctx, req, try.Open), nil
	case try.Finished:
		return d.played(ctx, req, name, today)
	default:
		return d.start(ctx, req, game, today)
	}
}

func (d Daily) start(ctx context.Context, req *interact.Request, game *arcade.Definition, today club.Daily) (interact.Reply, error) {
	readSettings := d.Settings.ForNewGame
	if req.IsPress() {
		readSettings = d.Settings.For // The button also works among the announcements, where no games are played.
	}
	settings, err := readSettings(ctx, req)
	if err != nil {
		return interact.Reply{}, err
	}
	rules, err := setup.ReadRules(req, game, settings)
	if err != nil {
		return interact.Reply{}, err
	}
	rules.Daily, rules.Seed = today.Day, today.Seed
	m, err := d.Matches.Open(ctx, board.Click(req), match.Plan{Rules: rules, ClosesAt: today.Ends})
	if errors.Is(err, store.ErrDailyPlayed) {
		return d.play(ctx, req, game.Name) // Another command of theirs got in first.
	}
	return d.Board.Post(req, m, err), nil
}

// takeUp shows an open run in a new message, since its player may have dismissed the old one.
func (d Daily) takeUp(ctx context.Context, req *interact.Request, run *match.Record) interact.Reply {
	switch {
	case !run.Private():
		return req.Whisper(present.Linked(locale.Say("daily.still-open"), d.Matches.Repository.WithReceipt(run)))
	case run.Channel != req.Channel:
		return req.Whisper(locale.Say("daily.open-elsewhere",
			phrase.With("channel", words.Channels(run.Channel)), words.Name("game", run.Rules.Game)))
	}
	if err := d.Matches.Reopen(ctx, run.ID, board.Click(req)); err != nil {
		return board.Refuse(req, err)
	}
	return d.Board.Reopen(req, run.ID)
}

func (d Daily) played(ctx context.Context, req *interact.Request, game string, today club.Daily) (interact.Reply, error) {
	streak, err := d.Club.DailyStreak(ctx, req.Guild, req.Caller())
	if err != nil {
		return interact.Reply{}, err
	}
	preface := words.Lines(locale.Say("daily.played", words.Name("game", game)), present.DailyStreak(streak.Current))
	table, err := d.table(ctx, req, preface, game, today.Day, today)
	table.Private = true
	return interact.Reply{Message: table}, err
}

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
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/matches"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/phrase"
)

var showOption = interact.OneOf[string]{Name: "show", Help: locale.Say("command.daily.show"), Values: []string{"table"}}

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
	return interact.Feature{Commands: []interact.Command{command}, Buttons: []interact.Route{present.PlayDaily.On(d.play, interact.InServer)}}, nil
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
	table, err := d.table(ctx, req, phrase.Phrase{}, name, today)
	return req.Say(table), err
}

func (d Daily) play(ctx context.Context, req *interact.Request, name string) (interact.Reply, error) {
	if d.Games.RealTime().Find(name) == nil {
		return interact.Reply{}, match.ErrUnplayable
	}
	today, err := d.Club.Today(ctx, req.Guild, name)
	if err != nil {
		return interact.Reply{}, err
	}
	switch try, err := d.Club.TryAt(ctx, req.Guild, name, today.Day, req.Caller()); {
	case err != nil:
		return interact.Reply{}, err
	case try.Open != nil && string(try.Open.ID) == req.ID:
		return interact.Reply{Form: interact.Silence}, nil // Discord has delivered this command twice.
	case try.Open != nil:
		return req.Whisper(present.Linked(locale.Say("daily.still-open"), d.Matches.Repository.WithReceipt(try.Open))), nil
	case try.Finished:
		table, err := d.table(ctx, req, locale.Say("daily.played", words.Name("game", name)), name, today)
		return req.Whisper(table), err
	default:
		return d.start(ctx, req, d.Games.Find(name), today)
	}
}

func (d Daily) start(ctx context.Context, req *interact.Request, game *arcade.Definition, today club.Daily) (interact.Reply, error) {
	settings, err := d.Settings.ForNewGame(ctx, req)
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

// table is the day's best runs, under a preface that may be empty.
func (d Daily) table(ctx context.Context, req *interact.Request, preface phrase.Phrase, game string, today club.Daily) (phrase.Phrase, error) {
	rows, err := d.Club.DailyTable(ctx, req.Guild, game, today.Day)
	players := make([]ids.Member, len(rows))
	for i, row := range rows {
		players[i] = row.Member
	}
	top := words.Lines(preface, locale.Say("daily.title", phrase.Text("game", game), phrase.Text("day", today.Day), words.Countdown("when", today.Ends)))
	text := words.Lines(top, d.placings(game, rows, d.Names.Of(ctx, req.Guild, players...)))
	if !req.Reader.FitsTable(text) { // A day on which the rules change has twice the rows.
		text = words.Lines(top, d.placings(game, rows, nil))
	}
	return text, err
}

func (d Daily) placings(game string, rows []club.DailyRow, known names.List) phrase.Phrase {
	var lines []phrase.Phrase
	first, rank := 0, 0
	for i, row := range rows {
		if i == 0 || row.Mode != rows[i-1].Mode || row.Edition != rows[i-1].Edition {
			mode := locale.Say("daily.mode", phrase.Text("mode", string(row.Mode)))
			lines, first = append(lines, words.Facts(mode, present.Edition(d.Games.Find(game), row.Edition))), i
		}
		if i == first || row.Score != rows[i-1].Score {
			rank = i - first + 1
		}
		lines = append(lines, present.Placing(rank, words.Named(known, row.Member), phrase.Int(row.Score)))
	}
	if len(rows) == 0 {
		lines = append(lines, locale.Say("daily.empty"))
	}
	return words.Lines(lines...)
}

package admin

import (
	"cmp"
	"context"

	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/discord/rest"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/publish"
	"github.com/clubcade/clubcade/internal/publish/page"
	"github.com/clubcade/clubcade/phrase"
)

var publishedSeason = interact.WholeNumber{Name: "season", Help: locale.Say("command.club.publish.season"), Min: 1, Max: 9999}

func (a Admin) publishCommand() interact.Command {
	title := interact.Optional(discord.TextOption, "title", locale.Say("command.club.publish.title"))
	title.MaxLength = publish.MaxTitle
	return interact.Command{
		Name:    "publish",
		Help:    locale.Say("command.club.publish"),
		Options: []discord.Option{title, publishedSeason.Option()},
		Private: true,
		Run:     a.Queue.Slow(a.publish),
	}
}

func (a Admin) publish(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	season, err := publishedSeason.Read(req)
	if err != nil {
		return interact.Reply{}, err
	}
	report, err := a.Publisher.Report(ctx, req.Guild, season, req.Text("title"))
	if err != nil {
		return interact.Reply{}, err
	}
	settings, err := a.Settings.For(ctx, req)
	if err != nil {
		return interact.Reply{}, err
	}
	html, badPage := page.HTML(report, phrase.Reader{Language: settings.SharedLanguage(req.Reader.Language())})
	json, badJSON := report.JSON()
	if err := cmp.Or(badPage, badJSON); err != nil {
		return interact.Reply{}, err
	}
	reply := req.Whisper(locale.Say("publish.done", phrase.Number("number", report.Season.Number)))
	reply.Message.Files = []rest.File{
		{Name: "club.html", ContentType: "text/html; charset=utf-8", Data: html},
		{Name: "club.json", ContentType: "application/json", Data: json},
	}
	reply.WithoutFiles = new(req.Private(present.NeedsFiles))
	return reply, a.Club.LogPublishing(ctx, req.Guild, req.Caller(), report.Season.Number)
}

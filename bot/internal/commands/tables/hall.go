package tables

import (
	"context"
	"time"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/names"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/phrase"
)

// mostOnAStep is how many members who share a place are named, if there is room.
const mostOnAStep = 10

var turnHall = interact.ButtonFor[ids.Guild]("hall-page")

func (t Tables) champions(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	return t.showHall(ctx, req, 1)
}

func (t Tables) turnHall(ctx context.Context, req *interact.Request, _ ids.Guild) (interact.Reply, error) {
	return inPlace(t.showHall(ctx, asShown(req), turnedTo(req)))
}

func (t Tables) showHall(ctx context.Context, req *interact.Request, page int) (interact.Reply, error) {
	hall, err := t.Club.HallOfFame(ctx, req.Guild, page)
	if err != nil {
		return interact.Reply{}, err
	}
	var players []ids.Member
	for _, podium := range hall.Podiums {
		for _, step := range stepsOf(podium) {
			for _, placing := range step[:min(len(step), mostOnAStep)] {
				players = append(players, placing.Member)
			}
		}
	}
	reply := req.Say(t.fittedHall(req.Reader, hall, t.Names.Of(ctx, req.Guild, players...)))
	reply.Message.Components = pager(req, turnHall, req.Guild, hall.Number, hall.Number < hall.Last)
	return reply, nil
}

// fittedHall names fewer of those who share a place until the page fits a message.
func (t Tables) fittedHall(reader words.Reader, hall club.Hall, known names.List) phrase.Phrase {
	for named := mostOnAStep; named > 1; named-- {
		if text := t.hallText(hall, known, named); reader.FitsTable(text) {
			return text
		}
	}
	return t.hallText(hall, known, 1)
}

func (t Tables) hallText(hall club.Hall, known names.List, named int) phrase.Phrase {
	lines := []phrase.Phrase{locale.Say("hall.title")}
	if len(hall.Podiums) == 0 {
		lines = append(lines, locale.Say("hall.empty"))
	}
	for _, podium := range hall.Podiums {
		when := present.Season(club.Season{Number: podium.Season, Name: podium.SeasonName})
		if podium.Measure == store.ByTournament {
			when = phrase.Literal(podium.DecidedAt.Format(time.DateOnly))
		}
		lines = append(lines, words.Facts(words.Bold(contestName(t.Games, podium.Contest)), when))
		for _, step := range stepsOf(podium) {
			if len(step) > 0 {
				lines = append(lines, words.Facts(present.WithMedal(step[0].Place, sharers(step, known, named)), earnedWith(podium.Measure, step[0].Points)))
			}
		}
	}
	return words.Lines(lines...)
}

func stepsOf(podium club.Podium) (steps [present.Medals][]store.Placing) {
	for _, placing := range podium.Places {
		steps[placing.Place-1] = append(steps[placing.Place-1], placing)
	}
	return steps
}

// sharers names the first few on a step, and counts the rest.
func sharers(step []store.Placing, known names.List, most int) phrase.Phrase {
	named := words.Each(step[:min(len(step), most)], func(p store.Placing) phrase.Phrase { return words.Named(known, p.Member) })
	if others := len(step) - most; others > 0 {
		named = append(named, locale.Say("hall.others", phrase.Number("count", others)))
	}
	return words.And(named...)
}

// earnedWith is the rating, score or wins that took a place in a season.
func earnedWith(measure store.Measure, points int) phrase.Phrase {
	switch measure {
	case store.ByTournament:
		return phrase.Phrase{}
	case store.ByWins:
		return partyWins(points)
	default:
		return phrase.Int(points)
	}
}

func contestName(games arcade.List, contest store.Contest) phrase.Phrase {
	game := phrase.Text("game", contest.Game)
	switch {
	case contest.Format == tournament.ArcadeNight:
		return locale.Say("hall.night", game)
	case contest.Measure == store.ByTournament:
		return locale.Say("hall.tournament", game, phrase.With("format", locale.Choice(string(contest.Format))))
	case contest.Measure == store.ByScore:
		return words.Facts(locale.Say("hall.scores", game, phrase.With("mode", locale.Choice(string(contest.Mode)))), present.Edition(games.Find(contest.Game), contest.Edition))
	default:
		return phrase.Literal(contest.Game)
	}
}

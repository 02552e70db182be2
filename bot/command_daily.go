package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/store"
)

var (
	dailyGameOption = oneOf[string]{name: "game", help: "Which game (default frogger)", values: builtin.Games().RealTime().Names()}
	dailyShowOption = oneOf[string]{name: "show", help: "See today's table without playing", values: []string{"table"}}
)

func (b *bot) dailyCommand() command {
	return command{
		name: "daily",
		help: "Play today's challenge, the same for everyone, or see its table",
		options: []*discordgo.ApplicationCommandOption{
			dailyGameOption.definition(), modeOption.definition(), styleOption.definition(), dailyShowOption.definition(),
		},
		run: inClub(b.daily),
	}
}

func (b *bot) daily(ctx context.Context, req *request) (reply, error) {
	name, badName := dailyGameOption.read(req)
	show, badShow := dailyShowOption.read(req)
	if err := cmp.Or(badName, badShow); err != nil {
		return reply{}, err
	}
	kind := builtin.Games().Find(cmp.Or(name, dailyGameOption.values[0]))
	today, err := b.club.Today(ctx, req.Guild, kind.Name)
	if err != nil {
		return reply{}, err
	}
	if show != "" {
		return b.showDailyTable(ctx, req, kind, today)
	}

	switch try, err := b.club.TryAt(ctx, req.Guild, kind.Name, today.Day, req.caller()); {
	case err != nil:
		return reply{}, err
	case try.Open != nil && string(try.Open.ID) == req.ID:
		return reply{}, session.ErrDuplicate
	case try.Open != nil:
		return whisper("Your run of today's challenge is still open. Go on with it there." + linkTo(b.sessions.WithMessage(try.Open))), nil
	case try.Finished:
		response, err := b.showDailyTable(ctx, req, kind, today)
		return whisper(lines("You have had your one counted run today. `/"+kind.Name+"` is open all day.", response.message.Content)), err
	}
	return b.startingGame(func(ctx context.Context, req *request, settings club.Settings) (reply, error) {
		run, err := readRun(req, kind, settings)
		if err != nil {
			return reply{}, err
		}
		run.Daily = today
		change, err := b.sessions.Start(ctx, req.click(), req.token(), run)
		if errors.Is(err, store.ErrDailyPlayed) {
			return b.daily(ctx, req) // Another command of theirs got in first.
		}
		return post(change, err)
	})(ctx, req)
}

func (b *bot) showDailyTable(ctx context.Context, req *request, kind *arcade.Definition, today club.Daily) (reply, error) {
	rows, err := b.club.DailyTable(ctx, req.Guild, kind.Name, today.Day)
	parts := []string{fmt.Sprintf("**Daily %s** · %s · the next begins %s", kind.Name, today.Day, countdown(today.Ends))}
	first, rank := 0, 0
	for i, row := range rows {
		if i == 0 || row.Mode != rows[i-1].Mode {
			parts, first = append(parts, "Mode: "+string(row.Mode)), i
		}
		if i == first || row.Score != rows[i-1].Score {
			rank = i - first + 1
		}
		parts = append(parts, placing(rank, row.Member, strconv.Itoa(row.Score)))
	}
	if len(rows) == 0 {
		parts = append(parts, "No one has finished it yet.")
	}
	return say(lines(parts...)), err
}

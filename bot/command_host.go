package bot

import (
	"cmp"
	"context"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/tournament"
)

var (
	roundOption  = wholeNumber{name: "round", help: "As on the match's board", min: 1, max: 64}
	tableOption  = wholeNumber{name: "table", help: "As on the match's board", min: 1, max: 128}
	resultOption = oneOf[string]{name: "result", help: "Who should have it: the player named first, or second", values: []string{"first", "second", "draw", "neither"}}

	results = map[string]tournament.Result{
		"first": tournament.FirstWon, "second": tournament.SecondWon, "draw": tournament.Drawn, "neither": tournament.NeitherWon,
	}
)

// hostCommands are for a tournament's creator and for managers.
func (b *bot) hostCommands() []command {
	simple := func(done string, change func(*tournament.Tournament) error, announcement string) handler {
		return func(ctx context.Context, req *request) (reply, error) {
			return b.order(ctx, req, newOrder(done+" a tournament", change), announcement)
		}
	}
	corrections := []*discordgo.ApplicationCommandOption{roundOption.definition(), tableOption.definition(), resultOption.definition()}
	for _, option := range corrections {
		option.Required = true
	}
	return []command{
		{name: "start", help: "Seed the entrants and post the first round", run: mayPost(b.startTournament)},
		{name: "pause", help: "Stop all play and all clocks",
			run: simple("paused", (*tournament.Tournament).Pause, "The tournament is paused, and its clocks are stopped.")},
		{name: "resume", help: "Go on after a pause",
			run: simple("resumed", (*tournament.Tournament).Resume, "The tournament goes on, with full clocks.")},
		{name: "remove", help: "Take a player out", run: b.removeEntrant,
			options: []*discordgo.ApplicationCommandOption{required(discordgo.ApplicationCommandOptionUser, "member", "Who")}},
		{name: "correct", help: "Set a match's result", options: corrections, run: b.correctResult},
		{name: "cancel", help: "End it with no winner",
			run: simple("cancelled", (*tournament.Tournament).Cancel, "The tournament is cancelled.")},
	}
}

func newOrder(what string, change func(*tournament.Tournament) error) session.Order {
	return session.Order{What: what, Apply: func(draw *tournament.Tournament, _ func(string) float64) error { return change(draw) }}
}

func (b *bot) startTournament(ctx context.Context, req *request) (reply, error) {
	return b.order(ctx, req, session.Order{What: "started a tournament", Apply: (*tournament.Tournament).Start},
		"The tournament has begun. I will call each pair to their board.")
}

func (b *bot) removeEntrant(ctx context.Context, req *request) (reply, error) {
	member := req.text("member")
	return b.order(ctx, req, newOrder("removed a player from a tournament", func(draw *tournament.Tournament) error { return draw.Leave(member) }),
		entrant(member)+" is out of the tournament.")
}

func (b *bot) correctResult(ctx context.Context, req *request) (reply, error) {
	round, badRound := roundOption.read(req)
	table, badTable := tableOption.read(req)
	result, badResult := resultOption.read(req)
	if err := cmp.Or(badRound, badTable, badResult); err != nil {
		return reply{}, err
	}
	what := fmt.Sprintf("set the result of round %d, table %d to: %s", round, table, result)
	return b.order(ctx, req, newOrder(what, func(draw *tournament.Tournament) error { return draw.Correct(round, table, results[result]) }),
		mention(req.caller())+" "+what+".")
}

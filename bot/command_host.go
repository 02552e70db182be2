package bot

import (
	"cmp"
	"context"
	"fmt"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/internal/club"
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
			_, err := b.direct(ctx, req, done+" a tournament", func(event *session.Event) error { return change(event.Draw) })
			return say(announcement), err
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
			run: mayPost(simple("resumed", (*tournament.Tournament).Resume, "The tournament goes on, with full clocks."))},
		{name: "remove", help: "Take a player out", run: b.removeEntrant,
			options: []*discordgo.ApplicationCommandOption{required(discordgo.ApplicationCommandOptionUser, "member", "Who")}},
		{name: "correct", help: "Set a match's result", options: corrections, run: b.correctResult},
		{name: "cancel", help: "End it with no winner",
			run: simple("cancelled", (*tournament.Tournament).Cancel, "The tournament is cancelled.")},
	}
}

// direct carries out an order, which what describes in the club's log.
func (b *bot) direct(ctx context.Context, req *request, what string, change func(*session.Event) error) (*session.Event, error) {
	return b.sessions.Direct(ctx, req.click(), newOrder(req, what, func(event *session.Event, _ func(string) float64) error { return change(event) }))
}

func newOrder(req *request, what string, apply func(*session.Event, func(string) float64) error) session.Order {
	return session.Order{ByManager: req.fromManager(), What: what, Token: req.token(), Apply: apply}
}

func (b *bot) startTournament(ctx context.Context, req *request) (reply, error) {
	var rounds string
	_, err := b.sessions.Direct(ctx, req.click(), newOrder(req, "started a tournament", func(event *session.Event, rating func(string) float64) error {
		rounds = roundsPlanned(event.Draw)
		return event.Draw.Start(rating)
	}))
	return say("The tournament has begun. I will call each pair to their board. " + rounds), err
}

func (b *bot) removeEntrant(ctx context.Context, req *request) (reply, error) {
	member := req.text("member")
	if member == string(req.caller()) {
		return whisper("To take yourself out, press **Leave** on the tournament's message."), nil
	}
	_, err := b.direct(ctx, req, "removed a player from a tournament", func(event *session.Event) error { return event.Draw.Remove(member) })
	return say(entrant(member) + " is out of the tournament."), err
}

func (b *bot) correctResult(ctx context.Context, req *request) (reply, error) {
	round, badRound := roundOption.read(req)
	table, badTable := tableOption.read(req)
	result, badResult := resultOption.read(req)
	if err := cmp.Or(badRound, badTable, badResult); err != nil {
		return reply{}, err
	}
	corrected := fmt.Sprintf("corrected round %d, table %d", round, table)
	logged := corrected + " of a tournament: " + resultWords(results[result], "the first player", "the second player")
	event, err := b.direct(ctx, req, logged, func(event *session.Event) error { return event.Draw.Correct(round, table, results[result]) })
	if err != nil {
		return reply{}, err
	}
	now, _ := event.Draw.Table(round, table)
	return say(fmt.Sprintf("%s %s: %s. The standings follow this, but no rating has changed. "+
		"If the game was rated, a manager can strike it from the ratings with `/club void`.",
		mention(req.caller()), corrected, resultWords(now.Result, entrant(now.First), entrant(now.Second)))), nil
}

func resultWords(result tournament.Result, first, second string) string {
	switch result {
	case tournament.FirstWon:
		return first + " beat " + second
	case tournament.SecondWon:
		return second + " beat " + first
	case tournament.Drawn:
		return first + " drew with " + second
	default:
		return first + " and " + second + " both lost"
	}
}

// voidedFixtureWords says what voiding a tournament's game leaves as it was. For any other game it is empty.
func voidedFixtureWords(voided club.Voided) string {
	if voided.Fixture.Tournament == "" {
		return ""
	}
	return fmt.Sprintf(" Its tournament's standings have not changed (%s). To change those too, use `/tournament correct` in its channel.", voided.Fixture.Caption)
}

package organise

import (
	"cmp"
	"context"

	"github.com/clubcade/clubcade/bot/internal/commands/board"
	"github.com/clubcade/clubcade/bot/internal/discord"
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/internal/tournaments"
	"github.com/clubcade/clubcade/phrase"
)

// hostCommands are for a tournament's creator and for managers.
func (o Organiser) hostCommands() []interact.Command {
	simple := func(change func(*tournament.Record) error, logged store.DeedCode, announcement, ofLeague phrase.Phrase) interact.Handler {
		return func(ctx context.Context, req *interact.Request) (interact.Reply, error) {
			t, err := o.direct(ctx, req, "", store.Deed{Code: logged}, change)
			if err != nil {
				return interact.Reply{}, err
			}
			if t.IsLeague() {
				return o.tell(t, ofLeague), nil
			}
			return o.tell(t, announcement), nil
		}
	}
	pause := simple((*tournament.Record).Pause, store.PausedTournament, locale.Say("host.paused"), locale.Say("league.paused"))
	resume := simple((*tournament.Record).Resume, store.ResumedTournament, locale.Say("host.resumed"), locale.Say("league.resumed"))
	cancel := simple((*tournament.Record).Cancel, store.CancelledTournament, locale.Say("host.cancelled"), locale.Say("league.cancelled"))

	member := interact.Required(discord.MemberOption, "member", locale.Say("command.tournament.remove.member"))
	which := []discord.Option{whichOption.Option()}
	return []interact.Command{
		{Name: "start", Help: locale.Say("command.tournament.start"), Run: mayPost(o.start), Options: which},
		{Name: "pause", Help: locale.Say("command.tournament.pause"), Run: pause, Options: which},
		{Name: "resume", Help: locale.Say("command.tournament.resume"), Run: mayPost(resume), Options: which},
		{Name: "remove", Help: locale.Say("command.tournament.remove"), Run: o.remove, Options: []discord.Option{member, whichOption.Option()}},
		{Name: "correct", Help: locale.Say("command.tournament.correct"), Run: o.correct, Options: required(roundOption.Option(), tableOption.Option(), resultOption.Option())},
		{Name: "correct-league", Help: locale.Say("command.tournament.correct-league"), Run: o.correctLeague, Options: required(leagueTableOption.Option(), resultOption.Option())},
		{Name: "cancel", Help: locale.Say("command.tournament.cancel"), Run: cancel, Options: which},
	}
}

// tell is a reply that all of a tournament's players see, and so in its language.
func (o Organiser) tell(t *tournament.Record, text phrase.Phrase) interact.Reply {
	return interact.Reply{Message: o.Reader.In(t.Rules.Language).Message(text)}
}

// direct is order for a change that needs no ratings.
func (o Organiser) direct(ctx context.Context, req *interact.Request, usual tournaments.Which, logged store.Deed, change func(*tournament.Record) error) (*tournament.Record, error) {
	return o.order(ctx, req, usual, logged, func(t *tournament.Record, _ func(string) float64) error { return change(t) })
}

// order carries out a host's order, and notes it in the club's log. It goes to the usual tournament unless the host says which.
func (o Organiser) order(ctx context.Context, req *interact.Request, usual tournaments.Which, logged store.Deed, apply func(*tournament.Record, func(string) float64) error) (*tournament.Record, error) {
	which, err := whichOption.Read(req)
	if err != nil {
		return nil, err
	}
	return o.Tournaments.Order(ctx, board.Click(req), tournaments.Order{Which: cmp.Or(which, usual), ByManager: req.FromManager(), What: logged, Apply: apply})
}

func (o Organiser) start(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	var rounds phrase.Phrase
	t, err := o.order(ctx, req, tournaments.TheLobby, store.Deed{Code: store.StartedTournament}, func(t *tournament.Record, rating func(string) float64) error {
		rounds = present.RoundsPlanned(t)
		return t.Start(rating)
	})
	if err != nil {
		return interact.Reply{}, err
	}
	if t.IsLeague() {
		reply := o.tell(t, words.Lines(locale.Say("league.started"), present.LeagueEnd(t)))
		reply.Message.Components = present.LeagueButtons(o.Reader.In(t.Rules.Language), t)
		return reply, nil
	}
	if t.IsNight() {
		return o.tell(t, words.Sentences(locale.Say("night.started"), rounds)), nil
	}
	return o.tell(t, words.Sentences(locale.Say("host.started"), rounds)), nil
}

func (o Organiser) remove(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	member := req.Text("member")
	if member == string(req.Caller()) {
		return interact.Reply{}, locale.Refuse("host.remove-self")
	}
	t, err := o.direct(ctx, req, "", store.Deed{Code: store.RemovedPlayer}, func(t *tournament.Record) error { return t.Remove(member) })
	if err != nil {
		return interact.Reply{}, err
	}
	if t.IsLeague() {
		return o.tell(t, locale.Say("league.removed", phrase.With("player", present.Entrant(member)))), nil
	}
	return o.tell(t, locale.Say("host.removed", phrase.With("player", present.Entrant(member)))), nil
}

func (o Organiser) useDecisive(ctx context.Context, req *interact.Request, id ids.Tournament) (interact.Reply, error) {
	lobby, err := o.Tournaments.Get(ctx, id)
	if err != nil {
		return interact.Reply{}, err
	}
	which := tournaments.TheTournament
	if lobby.IsLeague() {
		which = tournaments.TheLeague
	}
	_, err = o.direct(ctx, req, which, store.Deed{Code: store.ChangedBoard}, func(t *tournament.Record) error {
		if t.ID != id {
			return locale.Refuse("host.old-lobby")
		}
		better, _ := present.Decisive(o.Games, t)
		if better == nil {
			return nil // An earlier press has changed it.
		}
		return t.ChangeGame(better)
	})
	return req.Whisper(locale.Say("host.changed-board")), err
}

func required(options ...discord.Option) []discord.Option {
	for i := range options {
		options[i].Required = true
	}
	return options
}

package organise

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/phrase"
)

// myMatches answers with a private list, or turns that list's page.
func (o Organiser) myMatches(ctx context.Context, req *interact.Request, id ids.Tournament) (interact.Reply, error) {
	t, err := o.Tournaments.Get(ctx, id)
	if err == nil {
		err = t.CheckMayCall(string(req.Caller()))
	}
	if err != nil {
		return interact.Reply{}, err
	}
	page, noPage := strconv.Atoi(req.Argument())
	list := present.Opponents(req.Reader, t, o.Names.Of(ctx, t.Guild, t.Entrants()...), req.Caller(), page)
	if noPage == nil {
		return interact.Reply{Form: interact.InPlace, Message: list}, nil
	}
	list.Private = true
	return interact.Reply{Message: list}, nil
}

func (o Organiser) call(ctx context.Context, req *interact.Request, id ids.Tournament) (interact.Reply, error) {
	t, err := o.Tournaments.Get(ctx, id)
	if err != nil {
		return interact.Reply{}, err
	}
	opponent := seeded(t, req.Argument())
	accepted, err := o.Tournaments.Call(ctx, id, req.Caller(), opponent)
	if accepted {
		return o.tell(t, callAccepted(opponent, req.Caller())), err
	}
	return interact.Reply{Message: present.LeagueCall(o.Reader.In(t.Rules.Language), o.Games, t, req.Caller(), opponent)}, err
}

func (o Organiser) acceptCall(ctx context.Context, req *interact.Request, id ids.Tournament) (interact.Reply, error) {
	return o.answerCall(ctx, req, id, func(from, to ids.Member) (phrase.Phrase, error) {
		if req.Caller() == from {
			return phrase.Phrase{}, locale.Refuse("league.refusal.own-call")
		}
		return callAccepted(from, to), o.Tournaments.Accept(ctx, id, from, to)
	})
}

func (o Organiser) declineCall(ctx context.Context, req *interact.Request, id ids.Tournament) (interact.Reply, error) {
	return o.answerCall(ctx, req, id, func(from, to ids.Member) (phrase.Phrase, error) {
		outcome := locale.Say("league.call-declined", words.Member("from", from), words.Member("to", to))
		if req.Caller() == from {
			outcome = locale.Say("league.call-withdrawn", words.Member("from", from), words.Member("to", to))
		}
		return outcome, o.Tournaments.CloseCall(ctx, id, from, to)
	})
}

// answerCall lets either of a call's two players answer it, and replaces it with the outcome.
func (o Organiser) answerCall(ctx context.Context, req *interact.Request, id ids.Tournament, answer func(from, to ids.Member) (phrase.Phrase, error)) (interact.Reply, error) {
	t, err := o.Tournaments.Get(ctx, id)
	if err != nil {
		return interact.Reply{}, err
	}
	fromSeed, toSeed, _ := strings.Cut(req.Argument(), "-")
	from, to := seeded(t, fromSeed), seeded(t, toSeed)
	if req.Caller() != from && req.Caller() != to {
		return interact.Reply{}, locale.Refuse("league.refusal.not-your-call")
	}
	outcome, err := answer(from, to)
	if errors.Is(err, tournament.ErrCallClosed) {
		reply := req.Refuse(req.Explain(err))
		reply.Message.Components = present.LeagueButtons(req.Reader, t)[:1] // so that calling back is a press away
		return reply, nil
	}
	return interact.Reply{Form: interact.InPlace, Message: present.ClosedLeagueCall(o.Reader.In(t.Rules.Language), o.Games, t, from, to, outcome)}, err
}

func callAccepted(from, to ids.Member) phrase.Phrase {
	return locale.Say("league.call-accepted", words.Member("from", from), words.Member("to", to))
}

// seeded is the player whom a button names by seed, or "".
func seeded(t *tournament.Record, seed string) ids.Member {
	number, _ := strconv.Atoi(seed)
	return ids.Member(t.Seeded(number))
}

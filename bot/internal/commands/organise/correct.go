package organise

import (
	"cmp"
	"context"

	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/bot/internal/present"
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/tournament"
	"github.com/clubcade/clubcade/internal/tournaments"
	"github.com/clubcade/clubcade/phrase"
)

var (
	roundOption       = interact.WholeNumber{Name: "round", Help: locale.Say("command.tournament.correct.round"), Min: 1, Max: 64}
	tableOption       = interact.WholeNumber{Name: "table", Help: locale.Say("command.tournament.correct.table"), Min: 1, Max: 128}
	leagueTableOption = interact.WholeNumber{Name: "table", Help: tableOption.Help, Min: 1, Max: 9999}
	resultOption      = interact.OneOf[string]{Name: "result", Help: locale.Say("command.tournament.correct.result"), Values: []string{"first", "second", "draw", "neither"}}

	results = map[string]tournament.Result{
		"first": tournament.FirstWon, "second": tournament.SecondWon, "draw": tournament.Drawn, "neither": tournament.NeitherWon,
	}
)

func (o Organiser) correct(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	round, badRound := roundOption.Read(req)
	table, badTable := tableOption.Read(req)
	result, badResult := resultOption.Read(req)
	if err := cmp.Or(badRound, badTable, badResult); err != nil {
		return interact.Reply{}, err
	}
	logged := store.Deed{Code: store.CorrectedResult, Round: round, Table: table, Result: results[result]}
	t, err := o.direct(ctx, req, tournaments.TheTournament, logged, func(t *tournament.Record) error { return t.Correct(round, table, results[result]) })
	if err != nil {
		return interact.Reply{}, err
	}
	now, _ := t.Table(round, table)
	return o.tell(t, locale.Say("host.corrected", words.Member("host", req.Caller()), phrase.Number("round", round), phrase.Number("table", table),
		present.TableResult(now.Result, present.Entrant(now.First), present.Entrant(now.Second)))), nil
}

func (o Organiser) correctLeague(ctx context.Context, req *interact.Request) (interact.Reply, error) {
	table, badTable := leagueTableOption.Read(req)
	result, badResult := resultOption.Read(req)
	if err := cmp.Or(badTable, badResult); err != nil {
		return interact.Reply{}, err
	}
	logged := store.Deed{Code: store.CorrectedResult, Table: table, Result: results[result]}
	t, err := o.direct(ctx, req, tournaments.TheLeague, logged, func(t *tournament.Record) error {
		if _, found := t.Table(1, logged.Table); !found {
			return locale.Refuse("league.refusal.no-such-table", phrase.Number("table", logged.Table))
		}
		return t.Correct(1, logged.Table, logged.Result)
	})
	if err != nil {
		return interact.Reply{}, err
	}
	now, _ := t.Table(1, logged.Table)
	return o.tell(t, locale.Say("league.corrected", words.Member("host", req.Caller()), phrase.Number("table", now.Number),
		present.TableResult(now.Result, present.Entrant(now.First), present.Entrant(now.Second)))), nil
}

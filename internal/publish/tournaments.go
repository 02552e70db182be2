package publish

import (
	"context"
	"slices"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/tournament"
)

// addTournaments adds those that are being played, and then those that finished, newest first.
func (g *gatherer) addTournaments(ctx context.Context) error {
	listed, err := g.db.Tournaments().FinishedIn(ctx, g.guild, g.Season.Number, mostTournaments+1)
	if err != nil {
		return err
	}
	if g.open {
		live, err := g.db.Tournaments().LiveIn(ctx, g.guild)
		if err != nil {
			return err
		}
		slices.Sort(live)
		listed = append(live, listed...)
	}
	for _, id := range listed {
		if g.MoreTournaments = len(g.Tournaments) == mostTournaments; g.MoreTournaments {
			break
		}
		held, err := g.db.Tournaments().Get(ctx, id)
		if err != nil {
			return err
		}
		if held.Phase != tournament.Lobby {
			g.Tournaments = append(g.Tournaments, g.tournament(held))
		}
	}
	return nil
}

func (g *gatherer) tournament(held *tournament.Record) Tournament {
	shown := Tournament{
		Game: held.Rules.Game, Format: string(held.Format), Date: g.day(held.CreatedAt),
		Finished: held.Phase == tournament.Finished, Entrants: len(held.Players),
	}
	for _, line := range firstOf(held.Standings(), mostRows) {
		standing := Standing{Place: g.roster.place(line.Rank, ids.Member(line.ID)), Points: line.Points}
		if !held.IsNight() {
			standing.Record = &Record{Wins: line.Wins, Losses: line.Losses, Draws: line.Draws}
		}
		shown.Standings = append(shown.Standings, standing)
	}
	if shown.Finished {
		for step, players := range held.Podium() {
			for _, id := range firstOf(players, mostOnPodium-len(shown.Podium)) {
				shown.Podium = append(shown.Podium, g.roster.place(step+1, ids.Member(id)))
			}
		}
	}
	if held.Format == tournament.Knockout {
		shown.Bracket = g.bracket(&held.Tournament)
	}
	return shown
}

// bracket has the rounds that have been drawn, from the first that is small enough to show.
func (g *gatherer) bracket(held *tournament.Tournament) (rounds []Round) {
	for number := max(1, held.Rounds-mostRounds+1); number <= held.Round; number++ {
		round := Round{Number: number}
		for _, table := range held.Tables {
			if table.Round != number {
				continue
			}
			match := Match{Players: [2]*Player{g.roster.player(ids.Member(table.First)), g.roster.player(ids.Member(table.Second))}}
			if through := held.Through(table); through != "" {
				match.Through = slices.Index([]string{table.First, table.Second}, through) + 1
			}
			round.Matches = append(round.Matches, match)
		}
		rounds = append(rounds, round)
	}
	return rounds
}

package faults

import (
	"math"

	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/store"
)

// tallies is each member's record, worked out from matches alone.
type tallies map[ids.Member]store.Tally

func (t tallies) add(m *played) {
	for _, member := range m.Members() {
		tally := t[member]
		switch m.Winner {
		case "":
			tally.Draws++
		case member:
			tally.Wins++
		default:
			tally.Losses++
		}
		t[member] = tally
	}
}

// checkResultsCountOnce compares the results and standings with the matches.
// A member plays only one kind of game.
func (w *world) checkResultsCountOnce(tx *store.Store, l ledger) {
	ctx, guild := w.t.Context(), ids.Guild(w.discord.GuildID())
	results := map[ids.Match][]store.Outcome{}
	for _, game := range builtin.Games() {
		for result, err := range tx.Results().OnLadder(ctx, store.Ladder{Guild: guild, Season: 1, Game: game.Name}, 0, math.MaxInt64) {
			must(w.t, err)
			results[result.Match] = append(results[result.Match], result.Outcome)
		}
	}

	want := tallies{}
	for _, m := range l.matches {
		if !m.decided() { // A run that was given up unseen has no result either.
			continue
		}
		if got := results[m.ID]; len(got) != 1 || got[0] != m.outcome() {
			w.t.Errorf("%v has the results %q, want only %q", m, got, m.outcome())
		}
		delete(results, m.ID)
		if !m.isParty() && len(m.Members()) == 2 && !m.walkover() {
			want.add(m)
		}
	}
	if len(results) > 0 {
		w.t.Errorf("there are results of matches that are not over: %v", results)
	}

	for id := range w.members {
		standings, err := tx.Standings().Of(ctx, guild, 1, ids.Member(id))
		must(w.t, err)
		var got store.Tally
		if len(standings) > 0 {
			got = standings[0].Tally
		}
		if want := want[ids.Member(id)]; got != want || len(standings) > 1 {
			w.t.Errorf("%s has the standings %+v, but their matches give %+v", id, standings, want)
		}
	}
}

func (m *played) outcome() store.Outcome {
	switch {
	case m.isParty():
		return store.Party
	case m.isRun():
		return ""
	case m.Winner == "":
		return store.Drawn
	case m.Winner == m.Players[0].Member:
		return store.FirstWon
	default:
		return store.SecondWon
	}
}

func (w *world) checkTournamentScores(l ledger) {
	for _, e := range l.events {
		want := tallies{}
		for _, m := range l.matches {
			if m.Fixture.Tournament == e.ID && m.decided() {
				want.add(m)
			}
		}
		for _, s := range e.Standings() {
			if want := want[ids.Member(s.ID)]; want != (store.Tally{Wins: s.Wins, Losses: s.Losses, Draws: s.Draws}) {
				w.t.Errorf("the tournament has %+v, but its matches give %+v", s, want)
			}
		}
	}
}

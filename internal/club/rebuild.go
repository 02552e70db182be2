package club

import (
	"context"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
)

// A rebuild judges a ladder's results again, from the first, leaving one out.
type rebuild struct {
	void store.Result
	// reached is the number of the last result read.
	reached   int64
	standings map[ids.Member]store.Standing
	rivalries map[[2]ids.Member]store.Rivalry
	// best belongs to the member and mode of a void run. No other can change.
	best store.HighScore
	// affected is the void duel's members, and whoever has met an affected member since.
	affected map[ids.Member]bool
	// revised is the results whose verdicts have changed.
	revised []store.Result
}

func rebuildWithout(void store.Result) *rebuild {
	void.Voided, void.Verdict = true, match.Verdict{}
	if void.Mode == "" {
		void.Verdict.Unrated = match.Voided
	}
	return &rebuild{
		void:      void,
		standings: map[ids.Member]store.Standing{},
		rivalries: map[[2]ids.Member]store.Rivalry{},
		best:      store.HighScore{Ladder: void.Ladder, Mode: void.Mode, Member: void.Members[0]},
		affected:  map[ids.Member]bool{},
		revised:   []store.Result{void},
	}
}

// standsAlone is true if nothing that is stored rests on the void game.
func (r *rebuild) standsAlone() bool { return r.void.Level != "" || r.void.Outcome == store.Party }

// catchUp judges the results that it has not yet seen.
func (r *rebuild) catchUp(ctx context.Context, db *store.Store) error {
	if r.standsAlone() {
		return nil
	}
	for result, err := range db.Results().OnLadder(ctx, r.void.Ladder, r.reached) {
		if err != nil {
			return err
		}
		r.reached = result.Number
		if verdict := r.judge(result); verdict != result.Verdict {
			result.Verdict = verdict
			r.revised = append(r.revised, result)
		}
	}
	return ctx.Err()
}

func (r *rebuild) judge(result store.Result) match.Verdict {
	first, second := result.Members[0], result.Members[1]
	switch {
	case result.Number == r.void.Number:
		r.affected[first], r.affected[second] = true, true
		return result.Verdict
	case result.Level != "", result.Verdict.Unrated == match.LoserNeverMoved, result.Mode != r.void.Mode, result.Mode != "" && first != r.best.Member:
		return result.Verdict
	case result.Mode != "":
		return judgeRun(result, &r.best)
	}
	if r.affected[first] || r.affected[second] {
		r.affected[first], r.affected[second] = true, true
	}
	sides := r.sides(result.Members)
	verdict := judgeDuel(result, &sides)
	for _, side := range sides {
		r.standings[side.standing.Member] = side.standing
		r.rivalries[[2]ids.Member{side.rivalry.Member, side.rivalry.Rival}] = side.rivalry
	}
	return verdict
}

func (r *rebuild) sides(members [2]ids.Member) (sides [2]side) {
	for seat, member := range members {
		rival := members[1-seat]
		standing, rivalry := r.standings[member], r.rivalries[[2]ids.Member{member, rival}]
		standing.Ladder, standing.Member = r.void.Ladder, member
		rivalry.Ladder, rivalry.Member, rivalry.Rival = r.void.Ladder, member, rival
		sides[seat] = side{standing, rivalry}
	}
	return sides
}

// save stores only what the void has changed.
func (r *rebuild) save(ctx context.Context, tx *store.Store) error {
	for _, result := range r.revised {
		if err := tx.Results().Revise(ctx, result); err != nil {
			return err
		}
	}
	switch {
	case r.standsAlone():
		return nil
	case r.void.Mode != "":
		return tx.HighScores().Save(ctx, r.best)
	}
	for member, standing := range r.standings {
		if !r.affected[member] {
			continue
		}
		if err := tx.Standings().Save(ctx, standing); err != nil {
			return err
		}
	}
	return saveSides(ctx, tx, r.sides(r.void.Members))
}

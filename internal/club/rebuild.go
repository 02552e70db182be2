package club

import (
	"context"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/jobs"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
)

// A rebuild judges a ladder's results again, from the first, and stores what has changed.
// Games go on meanwhile, on the old ratings, and it judges those again too. It holds
// a page of results and a standing for each member, however long the history is.
type rebuild struct {
	ladder store.Ladder
	// reached is the number of the last result read, and caughtUp is true if there was no later one.
	reached  int64
	caughtUp bool
	// revised is the results whose new verdicts are not stored yet.
	revised []store.Result

	standings totals[ids.Member, store.Standing]
	// rivalries and bests are only those of the void games' players. No others can change.
	rivalries totals[[2]ids.Member, store.Rivalry]
	bests     totals[runner, store.HighScore]
}

// A runner is a member in one mode.
type runner struct {
	member ids.Member
	mode   match.Mode
}

func rebuildWithout(voids []store.Result) *rebuild {
	r := &rebuild{ladder: voids[0].Ladder}
	for _, void := range voids {
		if member := void.Members[0]; void.Mode != "" {
			r.bests.set(runner{member, void.Mode}, store.HighScore{Ladder: r.ladder, Mode: void.Mode, Member: member})
			continue
		}
		for _, side := range r.sides(void.Members) {
			r.standings.set(side.standing.Member, side.standing)
			r.rivalries.set([2]ids.Member{side.rivalry.Member, side.rivalry.Rival}, side.rivalry)
		}
	}
	return r
}

// read judges the ladder's share of the server's next results.
func (r *rebuild) read(ctx context.Context, db *store.Store, rows int) error {
	next, err := db.Results().NextNumber(ctx, r.ladder.Guild)
	if err != nil {
		return err
	}
	last := min(r.reached+int64(rows), next-1)
	for result, err := range db.Results().OnLadder(ctx, r.ladder, r.reached, last) {
		if err != nil {
			return err
		}
		if verdict := r.judge(result); verdict != result.Verdict {
			result.Verdict = verdict
			r.revised = append(r.revised, result)
		}
	}
	r.reached, r.caughtUp = last, last == next-1
	return nil
}

func (r *rebuild) judge(result store.Result) match.Verdict {
	switch {
	case standsAlone(result), result.Verdict.Unrated == match.LoserNeverMoved:
		return result.Verdict
	case result.Mode != "":
		return r.judgeRun(result)
	default:
		return r.judgeDuel(result)
	}
}

func (r *rebuild) judgeRun(result store.Result) match.Verdict {
	who := runner{result.Members[0], result.Mode}
	best, followed := r.bests.values[who]
	if !followed {
		return result.Verdict
	}
	verdict := judgeRun(result, &best)
	r.bests.set(who, best)
	return verdict
}

func (r *rebuild) judgeDuel(result store.Result) match.Verdict {
	sides := r.sides(result.Members)
	_, followed := r.rivalries.values[result.Members]
	if !followed && !result.Verdict.Rated { // This pair is over the day's cap, as it was.
		sides[0].rivalry.Day, sides[0].rivalry.RatedOnDay = result.Day, MaxRatedPerDay
	}
	verdict := judgeDuel(result, &sides)
	for _, side := range sides {
		r.standings.set(side.standing.Member, side.standing)
		if followed {
			r.rivalries.set([2]ids.Member{side.rivalry.Member, side.rivalry.Rival}, side.rivalry)
		}
	}
	return verdict
}

func (r *rebuild) sides(members [2]ids.Member) (sides [2]side) {
	for seat, member := range members {
		rival := members[1-seat]
		standing, rivalry := r.standings.values[member], r.rivalries.values[[2]ids.Member{member, rival}]
		standing.Ladder, standing.Member = r.ladder, member
		rivalry.Ladder, rivalry.Member, rivalry.Rival = r.ladder, member, rival
		sides[seat] = side{standing, rivalry}
	}
	return sides
}

// save stores as much as a step has room for, and reports whether the ladder is now right.
func (r *rebuild) save(ctx context.Context, step *jobs.Step) (done bool, err error) {
	tx := step.Tx
	if r.caughtUp { // A game may have ended since, and none can now.
		if err := r.read(ctx, tx, 4*step.Room()); err != nil {
			return false, err
		}
	}
	for ; len(r.revised) > 0 && step.Room() > 0; r.revised = r.revised[1:] {
		if err := tx.Results().Revise(ctx, r.revised[0]); err != nil {
			return false, err
		}
		step.Used(1)
	}
	if !r.caughtUp || len(r.revised) > 0 {
		return false, nil
	}
	if err := r.standings.save(ctx, step, tx.Standings().Save); err != nil {
		return false, err
	}
	if err := r.rivalries.save(ctx, step, tx.Rivalries().Save); err != nil {
		return false, err
	}
	err = r.bests.save(ctx, step, tx.HighScores().Save)
	return len(r.standings.unsaved)+len(r.rivalries.unsaved)+len(r.bests.unsaved) == 0, err
}

// totals are rows that a rebuild adds up, and which of them have changed since they were stored.
type totals[K comparable, V any] struct {
	values  map[K]V
	unsaved map[K]bool
}

func (t *totals[K, V]) set(key K, value V) {
	if t.values == nil {
		t.values, t.unsaved = map[K]V{}, map[K]bool{}
	}
	t.values[key], t.unsaved[key] = value, true
}

func (t *totals[K, V]) save(ctx context.Context, step *jobs.Step, save func(context.Context, V) error) error {
	for key := range t.unsaved {
		if step.Room() == 0 {
			break
		}
		if err := save(ctx, t.values[key]); err != nil {
			return err
		}
		delete(t.unsaved, key)
		step.Used(1)
	}
	return nil
}

package club_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
)

// replica is another process's club. Only one process can have a SQLite file, so there it shares the store.
func (f *fixture) replica() (*club.Club, *store.Store) {
	db := f.db
	if db.Shared() {
		db = fixtureAt(f.t, f.path).db
	}
	replica := club.New(db)
	replica.Jobs.StepRows = 4
	return replica, db
}

// duelOn begins and ends a duel in two transactions, so that a step can come between them.
func duelOn(ctx context.Context, db *store.Store, id ids.Match, winner, loser ids.Member) error {
	err := db.Matches().Create(ctx, &match.Record{
		ID: id, Guild: home, Channel: ids.Channel(id), Rules: match.Rules{Game: "gomoku"}, Phase: match.Playing,
		Players: []match.Player{{Member: winner}, {Member: loser}},
	})
	if errors.Is(err, store.ErrBeingForgotten) {
		return nil
	}
	return errors.Join(err, db.TransactIn(ctx, home, func(tx *store.Store) error {
		m, err := tx.Matches().Get(ctx, id)
		if err != nil {
			return err
		}
		m.Phase, m.Ending, m.Winner = match.Finished, match.PlayedOut, m.Players[0].Member
		return errors.Join(club.Record(ctx, tx, m, club.Score{}, firstDay), tx.Matches().Save(ctx, m))
	}))
}

func TestReplicasThatPlayVoidAndForgetAtOnceLeaveTheRightTables(t *testing.T) {
	synctest.Test(t, playVoidAndForgetAtOnce)
}

func playVoidAndForgetAtOnce(t *testing.T) {
	// The games are yesterday's. The model does not know that a leaver's older
	// rivalries are renamed while they still play, or that today's limits outlast them.
	time.Sleep(time.Until(firstDay.AddDate(0, 0, 1)))
	f, ctx := newFixture(t), t.Context()
	members := []ids.Member{"A", "B", "C", "D", "E", "F"}
	var early []*match.Record
	for i := range 12 {
		early = append(early, f.beat(home, members[i%6], members[(i+1+i/6)%6]))
	}

	var replicas sync.WaitGroup
	for i := range 3 {
		replica, db := f.replica()
		chance := rand.New(rand.NewPCG(uint64(i), 19))
		replicas.Go(func() {
			for game := range 30 {
				pair := chance.Perm(len(members))
				if err := duelOn(ctx, db, ids.Match(fmt.Sprint(i, "-", game)), members[pair[0]], members[pair[1]]); err != nil {
					t.Error(err)
				}
			}
		})
		replicas.Go(func() {
			_, before := replica.Void(ctx, home, "manager", string(early[i].ID))
			_, forgetting := replica.Forget(ctx, members[i])
			_, after := replica.Void(ctx, home, "manager", string(early[6+i].ID))
			if err := errors.Join(before, forgetting, after); err != nil {
				t.Error(err)
			}
		})
	}
	replicas.Wait()
	f.finishJobs()

	results, err := f.db.Results().After(ctx, home, 0, 200)
	f.ok(err)
	var history model
	for _, result := range results {
		game := played{record: f.stored(result.Match), season: 1}
		f.same("a result's members", result.Members, game.members())
		if !result.Voided {
			history = append(history, game)
		}
	}
	f.same("the void games", len(results)-len(history), 6)
	f.same("the first game's players are forgotten", results[0].Members[0].Forgotten() && results[0].Members[1].Forgotten(), true)
	f.checkEveryTable(history, map[ids.Guild]int{home: 1})
}

package store_test

import (
	"errors"
	"math"
	"net"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"golang.org/x/sync/errgroup"

	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/match"
	"github.com/clubcade/clubcade/internal/store"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Fatalf("got %v, want an error with %q", err, words)
	}
}

// replicas opens a database several times, or repeats the one store that SQLite allows.
func replicas(t *testing.T, url string, count int) []*store.Store {
	t.Helper()
	stores := slices.Repeat([]*store.Store{open(t, url)}, count)
	for i := 1; i < count && stores[0].Shared(); i++ {
		stores[i] = open(t, url)
	}
	return stores
}

// together runs work once on each store, all at the same time.
func together(t *testing.T, stores []*store.Store, work func(i int, db *store.Store) error) {
	t.Helper()
	var group errgroup.Group
	for i, db := range stores {
		group.Go(func() error { return work(i, db) })
	}
	must(t, group.Wait())
}

func TestReplicasThatStartTogetherMigrateOnce(t *testing.T) {
	url := storetest.Postgres(t)
	var replicas errgroup.Group
	for range 6 {
		replicas.Go(func() error {
			db, err := store.Open(t.Context(), url)
			if err != nil {
				return err
			}
			return db.Close()
		})
	}
	must(t, replicas.Wait())
	if !open(t, url).Shared() || open(t, storetest.File(t)).Shared() {
		t.Error("PostgreSQL is shared, and SQLite is not")
	}
}

func TestARunningReplicaOutlivesAnotherOnesUpgrade(t *testing.T) {
	url, ctx := storetest.Postgres(t), t.Context()
	old := open(t, url)
	play := func(m *match.Record) {
		must(t, old.Matches().Create(ctx, m))
		stored, err := old.Matches().Get(ctx, m.ID)
		must(t, err)
		must(t, old.Matches().Save(ctx, stored))
	}
	play(duel("1", "A", "B"))
	storetest.Exec(t, url, "ALTER TABLE matches ADD COLUMN newer TEXT NOT NULL DEFAULT ''")
	play(duel("2", "C", "D"))
}

func TestANewerFormatIsRefused(t *testing.T) {
	url := storetest.URL(t)
	must(t, open(t, url).Close())
	storetest.Exec(t, url, "INSERT INTO clubcade_migrations (version_id, is_applied) VALUES (999, TRUE)")
	_, err := store.Open(t.Context(), url)
	wantError(t, err, "newer clubcade")
}

func TestWriteTransactionsTakeTurns(t *testing.T) {
	wantTurnsTaken(t, storetest.URL(t))
}

func TestWriteTransactionsTakeTurnsWhateverTheServersIsolation(t *testing.T) {
	wantTurnsTaken(t, storetest.Postgres(t)+"&default_transaction_isolation=serializable")
}

func TestWriteTransactionsTakeTurnsBehindPgBouncer(t *testing.T) {
	wantTurnsTaken(t, storetest.PgBouncer(t, 3))
}

func wantTurnsTaken(t *testing.T, url string) {
	t.Helper()
	stores, ctx := replicas(t, url, 4), t.Context()
	increment := func(tx *store.Store) error {
		club, err := tx.Clubs().Get(ctx, "1")
		club.Rewrites++
		return errors.Join(err, tx.Clubs().Save(ctx, club))
	}
	together(t, stores, func(_ int, db *store.Store) (err error) {
		for range 5 {
			err = errors.Join(err, db.Transact(ctx, increment), db.TransactIn(ctx, "1", increment))
		}
		return err
	})
	if club, err := stores[0].Clubs().Get(ctx, "1"); err != nil || club.Rewrites != 40 {
		t.Errorf("40 increments left %d, %v", club.Rewrites, err)
	}
}

func TestOneServersTransactionDoesNotHoldUpAnothers(t *testing.T) {
	db, ctx := open(t, storetest.Postgres(t)), t.Context()
	must(t, db.TransactIn(ctx, "1", func(*store.Store) error {
		return db.TransactIn(ctx, "2", func(tx *store.Store) error { return tx.CommandGuilds().Add(ctx, "2") })
	}))
	wantGuilds(t, db, "2")
}

func TestAMatchReadInATransactionIsHeldAndClaimsPassItBy(t *testing.T) {
	db, ctx, at := open(t, storetest.Postgres(t)), t.Context(), time.UnixMilli
	for _, m := range []*match.Record{duel("1", "A", "B"), duel("2", "C", "D")} {
		m.Deadline = at(1)
		must(t, db.Matches().Create(ctx, m))
	}
	must(t, db.Transact(ctx, func(tx *store.Store) error {
		_, err := tx.Matches().Get(ctx, "1")
		must(t, err)
		claimed, err := db.Agendas().Claim(ctx, store.DueMatches, store.Shards{}, at(1), at(2), 10)
		if !slices.Equal(claimed, []string{"2"}) {
			t.Errorf("claimed %v, want only 2", claimed)
		}
		return err
	}))
}

func TestRacingClaimsTakeEachMatchOnce(t *testing.T) {
	stores, ctx, at := replicas(t, storetest.URL(t), 4), t.Context(), time.UnixMilli
	db := stores[0]
	var want []string
	for i := range 60 {
		id := strconv.Itoa(100 + i)
		m := duel(ids.Match(id), ids.Member(id), ids.Member("rival"+id))
		m.Deadline = at(1)
		must(t, db.Matches().Create(ctx, m))
		want = append(want, string(m.ID))
	}
	var claims [4][]string
	together(t, stores, func(i int, db *store.Store) error {
		for {
			claimed, err := db.Agendas().Claim(ctx, store.DueMatches, store.Shards{}, at(1), at(2), 3)
			if len(claimed) > 3 {
				t.Errorf("claimed %v, want at most 3", claimed)
			}
			if claims[i] = append(claims[i], claimed...); len(claimed) == 0 {
				return err
			}
		}
	})
	if got := slices.Sorted(slices.Values(slices.Concat(claims[:]...))); !slices.Equal(got, want) {
		t.Errorf("claimed %v", got)
	}
}

func TestAReadersTransactionSeesOneInstant(t *testing.T) {
	db, ctx := open(t, storetest.Migrated(t)), t.Context()
	must(t, db.Reader().Transact(ctx, func(tx *store.Store) error {
		for _, guild := range []ids.Guild{"7", "8"} {
			if guilds, err := tx.CommandGuilds().All(ctx); err != nil || len(guilds) > 0 {
				t.Errorf("got %v, %v; want no server", guilds, err)
			}
			must(t, db.Transact(ctx, func(tx *store.Store) error { return tx.CommandGuilds().Add(ctx, guild) }))
		}
		return nil
	}))
}

func TestNumbersHave64BitsAndTextIsSortedByItsBytes(t *testing.T) {
	db, ctx := open(t, storetest.Migrated(t)), t.Context()
	ladder, want := store.Ladder{Season: math.MaxInt}, []ids.Member{"B", "a", "a-c", "ab"}
	for _, member := range want {
		must(t, db.Standings().Save(ctx, store.Standing{Ladder: ladder, Member: member, Tally: store.Tally{Wins: 1}}))
	}
	got, err := db.Standings().Top(ctx, ladder, 0, math.MaxInt)
	if !slices.EqualFunc(got, want, func(s store.Standing, member ids.Member) bool { return s.Member == member }) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestNoErrorHoldsThePassword(t *testing.T) {
	// The server accepts no one, and says nothing.
	server, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer server.Close()
	t.Chdir(t.TempDir())
	for url, want := range map[string]string{
		"postgresql://club:s3cret@HOST/club?connect_timeout=1": "timeout",
		"postgres://club:s3cret@HOST/club?sslmode=perhaps":     "should look like",
		"postgres://club:s3cret%zz@HOST/club":                  "should look like",
		"postgres://club:a@s3cret@HOST/club":                   "should look like",
		"postgres://HOST/s3cret@HOST/club":                     "should look like",
		"mysql://club:s3cret@HOST/club":                        "must be",
		"host=HOST password=s3cret":                            "must be",
	} {
		_, err := store.Open(t.Context(), strings.ReplaceAll(url, "HOST", server.Addr().String()))
		if wantError(t, err, want); strings.Contains(err.Error(), "s3cret") {
			t.Errorf("the password is in %q", err)
		}
	}
}

// shortPatience also bounds the statements that have to succeed, on however busy a machine.
const shortPatience = 3 * time.Second

func TestAServerThatFallsSilentIsGivenUpOn(t *testing.T) {
	t.Parallel()
	url := storetest.Postgres(t)
	db, err := store.ConnectPostgres(t.Context(), url, shortPatience)
	must(t, err)
	defer db.Close()
	const stall = "SELECT pg_sleep(600)"

	err = db.Transact(t.Context(), func(tx *store.Store) error { return tx.Run(t.Context(), stall) })
	if refusal, ok := errors.AsType[*pgconn.PgError](err); !ok && !isTimeout(err) || ok && refusal.Code != "57014" {
		t.Errorf("a slow statement got %v, want it cancelled", err)
	}
	// Outside a transaction the server has no limit, and says nothing for as long as it sleeps.
	if err := db.Run(t.Context(), stall); !isTimeout(err) {
		t.Errorf("a silent server gave %v, want a timeout", err)
	}
	must(t, db.Run(t.Context(), "SELECT 1"))
}

func TestAStatementThatIsGivenUpOnStopsOnTheServer(t *testing.T) {
	t.Parallel()
	url := storetest.PgBouncer(t, 2)
	db, err := store.ConnectPostgres(t.Context(), url, shortPatience)
	must(t, err)
	defer db.Close()
	// The lock is held for as long as the statement runs.
	const lock = "SELECT pg_advisory_xact_lock(current_schema()::regnamespace::oid::bigint)"
	if err := db.Run(t.Context(), lock+", pg_sleep(600)"); !isTimeout(err) {
		t.Fatalf("got %v, want a timeout", err)
	}
	must(t, open(t, url).Run(t.Context(), lock))
}

func isTimeout(err error) bool {
	failure, ok := errors.AsType[net.Error](err)
	return ok && failure.Timeout()
}

package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"hash/crc32"
	"net"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"

	"github.com/clubcade/clubcade/internal/ids"
)

const (
	maxPostgresWriters = 8
	connectTimeout     = 10 * time.Second
	// postgresPatience is how long a statement may take, and a transaction may stand idle.
	postgresPatience = 30 * time.Second

	// A write transaction begins with one of these. The keys are the schema's,
	// so that bots in other schemas do not wait.
	awaitEveryone = "SELECT pg_advisory_xact_lock(oid::bigint)" + ofOurSchema
	awaitGuild    = "SELECT pg_advisory_xact_lock_shared(oid::bigint), pg_advisory_xact_lock(oid::int, $1)" + ofOurSchema
	ofOurSchema   = " FROM pg_namespace WHERE nspname = current_schema()"
)

// The parser's own error would quote the URL.
var errBadURL = errors.New("it should look like postgres://user:password@host:5432/database, " +
	"with any @ / ? # % or space in the password percent-encoded, and name only options and files that exist")

func isPostgres(url string) bool {
	return strings.HasPrefix(url, "postgres://") || strings.HasPrefix(url, "postgresql://")
}

func cannotUsePostgres(err error) error {
	return fmt.Errorf("cannot use the PostgreSQL database at DATABASE_URL: %w", err)
}

func openPostgres(ctx context.Context, url string) (*Store, error) {
	s, err := connectPostgres(ctx, url, postgresPatience)
	if err != nil {
		return nil, cannotUsePostgres(err)
	}
	if err := s.migrate(ctx); err != nil {
		return nil, cannotUsePostgres(errors.Join(err, s.Close()))
	}
	return s, nil
}

func connectPostgres(ctx context.Context, url string, patience time.Duration) (*Store, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil || passwordMaySpill(url) {
		return nil, errBadURL
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, connectTimeout)
	dial := config.DialFunc
	config.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := dial(ctx, network, address)
		if err != nil {
			return nil, err
		}
		// A server that is only slow gets the time to say so itself.
		return impatientConn{conn, patience + patience/6}, nil
	}
	if err := suitServer(ctx, config); err != nil {
		return nil, err
	}
	limits := fmt.Sprintf("SET LOCAL statement_timeout = %d; SET LOCAL idle_in_transaction_session_timeout = %[1]d", patience.Milliseconds())
	s := postgresPool(config, limits, maxPostgresWriters)
	s.turns = newTurns()
	s.reader = postgresPool(config, limits+"; SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY", maxReaders)
	s.reader.readOnly = true
	if err := s.pool.PingContext(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// passwordMaySpill is true if a part of the password could be taken for the
// host or the database, which errors do name.
func passwordMaySpill(url string) bool {
	_, rest, _ := strings.Cut(url, "://")
	login, _, found := strings.Cut(rest, "@")
	return found && (strings.Count(rest, "@") > 1 || strings.ContainsAny(login, "/?#"))
}

func postgresPool(config *pgx.ConnConfig, preamble string, size int) *Store {
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(size)
	db.SetMaxIdleConns(size)
	return &Store{pool: db, run: db, preamble: preamble, postgres: true}
}

// begin starts a transaction with its settings, which end when it does: a pooler
// such as PgBouncer may then hand the server's connection to another client.
func (s *Store) begin(ctx context.Context) (*sql.Tx, error) {
	tx, err := s.pool.BeginTx(ctx, nil)
	if err != nil || s.preamble == "" {
		return tx, err
	}
	if _, err := tx.ExecContext(ctx, s.preamble); err != nil {
		_ = tx.Rollback() // It frees the connection, which may be broken.
		return nil, err
	}
	return tx, nil
}

// impatientConn gives up on a server that has gone silent. Unlike a context, it
// covers every exchange, commits included, and lets a long answer keep coming.
// The driver then asks the server to cancel the statement.
type impatientConn struct {
	net.Conn
	patience time.Duration
}

func (c impatientConn) Read(p []byte) (int, error) {
	_ = c.SetReadDeadline(time.Now().Add(c.patience)) // If it is closed, Read says so.
	return c.Conn.Read(p)
}

func (c impatientConn) Write(p []byte) (int, error) {
	_ = c.SetDeadline(time.Now().Add(c.patience)) // If it is closed, Write says so.
	return c.Conn.Write(p)
}

// lockKey may be the same for two servers, which only makes one wait for the other.
func lockKey(guild ids.Guild) int32 { return int32(crc32.ChecksumIEEE([]byte(guild))) }

// holdingRow ends a SELECT so that, in a write transaction, no single
// statement elsewhere can change the row before the commit.
func (s *Store) holdingRow() string {
	if s.postgres && s.inTransaction() && !s.readOnly {
		return " FOR UPDATE"
	}
	return ""
}

// skippingHeldRows ends a SELECT so that racing claims take different rows.
func (s *Store) skippingHeldRows() string {
	if s.postgres {
		return " FOR UPDATE SKIP LOCKED"
	}
	return ""
}

// inDialect numbers the placeholders for PostgreSQL. No statement has a ? of another kind.
func (s *Store) inDialect(query string) string {
	if !s.postgres {
		return query
	}
	parts := strings.Split(query, "?")
	for i := 1; i < len(parts); i++ {
		parts[i] = "$" + strconv.Itoa(i) + parts[i]
	}
	return strings.Join(parts, "")
}

package store

import (
	"context"

	"github.com/jackc/pgx/v5"
)

const readCommitted = "read committed"

// suitServer asks what is at the other end, and changes config to suit it.
func suitServer(ctx context.Context, config *pgx.ConnConfig) error {
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	var process uint32
	var isolation string
	err = conn.QueryRow(ctx, "SELECT pg_backend_pid(), current_setting('default_transaction_isolation')", pgx.QueryExecModeExec).Scan(&process, &isolation)
	if err != nil {
		return err
	}
	// A pooler greets its clients with a made-up process id. Prepared statements
	// are quicker, but would stay behind on its connections.
	if process != conn.PgConn().PID() && config.DefaultQueryExecMode == pgx.QueryExecModeCacheStatement {
		config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	// A write must see what was committed while it waited for its turn. Asking for that at
	// login also covers single statements, and a pooler that cannot keep to it refuses the login.
	if isolation != readCommitted {
		config.RuntimeParams["default_transaction_isolation"] = readCommitted
	}
	return nil
}

package storetest

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// Each transaction takes the next of the server's connections, so none can rely on what the last one left.
const pgBouncerConfig = `[databases]
club = host=%s port=%d dbname=%s user=%s password=%s connect_query='SET search_path = %s'
[pgbouncer]
unix_socket_dir = %s
auth_type = any
pool_mode = transaction
server_round_robin = 1
default_pool_size = %d
log_connections = 0
log_disconnections = 0
`

// PgBouncer is Postgres behind a PgBouncer of the test's own, in transaction mode,
// whose clients share that many connections. Outside CI it is skipped without one.
func PgBouncer(tb testing.TB, connections int) string {
	tb.Helper()
	server, err := pgx.ParseConfig(Postgres(tb))
	check(tb, err)
	program, err := exec.LookPath("pgbouncer")
	if err != nil && os.Getenv("CI") == "" {
		tb.Skip("pgbouncer is not on the PATH")
	}
	check(tb, err)

	dir, err := os.MkdirTemp("/tmp", "pgbouncer") //nolint:usetesting // A socket's path has to be short.
	check(tb, err)
	tb.Cleanup(func() { os.RemoveAll(dir) })
	path := filepath.Join(dir, "pgbouncer.ini")
	config := fmt.Sprintf(pgBouncerConfig, server.Host, server.Port, server.Database, server.User,
		server.Password, server.RuntimeParams["search_path"], dir, connections)
	check(tb, os.WriteFile(path, []byte(strings.Replace(config, "password= ", "", 1)), 0o600))

	process := exec.Command(program, path)
	if os.Geteuid() == 0 { // It refuses to run as root.
		check(tb, exec.Command("chown", "-R", "postgres", dir).Run())
		process = exec.Command(program, "--user=postgres", path)
	}
	log, err := process.StderrPipe()
	check(tb, err)
	check(tb, process.Start())
	tb.Cleanup(func() { _, _ = process.Process.Kill(), process.Wait() })
	awaitLine(tb, log, "process up")
	return "postgres:///club?user=club&port=6432&host=" + dir
}

// awaitLine reads a log up to a line that has some text.
func awaitLine(tb testing.TB, log io.Reader, text string) {
	tb.Helper()
	var before []string
	for lines := bufio.NewScanner(log); lines.Scan(); before = append(before, lines.Text()) {
		if strings.Contains(lines.Text(), text) {
			return
		}
	}
	tb.Fatalf("the log ended without %q:\n%s", text, strings.Join(before, "\n"))
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

package e2e

import (
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/store/storetest"
)

// BenchmarkCluster plays 1,000 duels through three replicas' HTTP endpoints.
// PostgreSQL must be on this machine, so that its processes can be measured too.
func BenchmarkCluster(b *testing.B) {
	c := newCluster(b)
	for b.Loop() {
		crowd := newCrowd(b, c.Chat, 1000)
		crowd.challenge()
		crowd.accept()

		backends := c.backends()
		bots, database, start := c.cpu(c.processes[:]), c.cpu(backends), time.Now()
		waits := crowd.playToDraws()
		moves, elapsed := float64(len(waits)), time.Since(start)

		slices.Sort(waits)
		b.ReportMetric(0, "ns/op")
		b.ReportMetric((c.cpu(c.processes[:])-bots).Seconds()*1000/moves, "replica-cpu-ms/move")
		b.ReportMetric((c.cpu(backends)-database).Seconds()*1000/moves, "postgres-cpu-ms/move")
		b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, "p99-ms")
		b.ReportMetric(moves/elapsed.Seconds(), "moves/s")
		b.ReportMetric((&host{t: b, process: c.processes[0]}).mebibytes(peak), "replica-peak-MiB")
	}
}

func (c *cluster) cpu(processes []*exec.Cmd) (used time.Duration) {
	for _, process := range processes {
		used += (&host{t: c.t, process: process}).cpu()
	}
	return used
}

// backends are PostgreSQL's processes, but for the one that lists them.
func (c *cluster) backends() (processes []*exec.Cmd) {
	db := storetest.Connect(c.t, c.database)
	defer db.Close()
	rows, err := db.QueryContext(c.t.Context(), "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid() AND backend_type <> 'autovacuum worker'")
	if err != nil {
		c.t.Fatal(err)
	}
	defer rows.Close()
	for rows.Next() {
		backend := &exec.Cmd{Process: new(os.Process)}
		if err := rows.Scan(&backend.Process.Pid); err != nil {
			c.t.Fatal(err)
		}
		processes = append(processes, backend)
	}
	if err := rows.Err(); err != nil {
		c.t.Fatal(err)
	}
	return processes
}

package e2e

import (
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/testing/storetest"
)

// BenchmarkCluster plays 1,000 duels through three replicas' HTTP endpoints.
// PostgreSQL must be on this machine, so that its processes can be measured too.
func BenchmarkCluster(b *testing.B) {
	c := newCluster(b)
	var replicas []int
	for _, replica := range c.processes {
		replicas = append(replicas, replica.Process.Pid)
	}
	for b.Loop() {
		crowd := newCrowd(b, c.Chat, 1000)
		crowd.challenge()
		crowd.accept()

		backends := c.backends()
		bots, database, start := cpuOf(b, replicas...), cpuOf(b, backends...), time.Now()
		waits := crowd.playToDraws()
		moves, elapsed := float64(len(waits)), time.Since(start)

		b.ReportMetric(0, "ns/op")
		b.ReportMetric((cpuOf(b, replicas...)-bots).Seconds()*1000/moves, "replica-cpu-ms/move")
		b.ReportMetric((cpuOf(b, backends...)-database).Seconds()*1000/moves, "postgres-cpu-ms/move")
		b.ReportMetric(p99(waits).Seconds()*1000, "p99-ms")
		b.ReportMetric(moves/elapsed.Seconds(), "moves/s")
		b.ReportMetric(mebibytesOf(b, replicas[0], peak), "replica-peak-MiB")
	}
}

// backends are PostgreSQL's processes, but for the one that lists them.
func (c *cluster) backends() (pids []int) {
	db := storetest.Connect(c.t, c.database)
	defer db.Close()
	rows, err := db.QueryContext(c.t.Context(), "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid() AND backend_type <> 'autovacuum worker'")
	must(c.t, err)
	defer rows.Close()
	for rows.Next() {
		var pid int
		must(c.t, rows.Scan(&pid))
		pids = append(pids, pid)
	}
	must(c.t, rows.Err())
	return pids
}

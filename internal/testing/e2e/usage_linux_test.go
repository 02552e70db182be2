package e2e

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

func (h *host) cpu() time.Duration { return cpuOf(h.t, h.process.Process.Pid) }

func (h *host) mebibytes(field string) float64 { return mebibytesOf(h.t, h.process.Process.Pid, field) }

// cpuOf is the processor time that some processes have used, in user and kernel mode.
func cpuOf(t testing.TB, pids ...int) (total time.Duration) {
	for _, pid := range pids {
		var used unix.Timespec
		// This is how clock_getcpuclockid(3) names a process's clock.
		must(t, unix.ClockGettime(int32(^pid<<3|2), &used))
		total += time.Duration(used.Nano())
	}
	return total
}

// Fields of /proc/PID/status.
const (
	resident = "VmRSS"
	peak     = "VmHWM"
)

func mebibytesOf(t testing.TB, pid int, field string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	must(t, err)
	kibibytes, err := strconv.ParseFloat(string(regexp.MustCompile(field + `:\s+(\d+)`).FindSubmatch(status)[1]), 64)
	must(t, err)
	return kibibytes / 1024
}

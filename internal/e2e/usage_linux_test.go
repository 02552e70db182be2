package e2e

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// cpu is the processor time that the bot has used, in user and kernel mode.
func (h *host) cpu() time.Duration {
	// This is how clock_getcpuclockid(3) names a process's clock.
	clock := int32(^h.process.Process.Pid<<3 | 2)
	var used unix.Timespec
	h.must(unix.ClockGettime(clock, &used))
	return time.Duration(used.Nano())
}

// Fields of /proc/PID/status.
const (
	resident = "VmRSS"
	peak     = "VmHWM"
)

func (h *host) mebibytes(field string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", h.process.Process.Pid))
	h.must(err)
	kibibytes, err := strconv.ParseFloat(string(regexp.MustCompile(field + `:\s+(\d+)`).FindSubmatch(status)[1]), 64)
	h.must(err)
	return kibibytes / 1024
}

// Package effort sets how much a test tries. A plain "go test" takes a sample,
// so that it stays quick, and with CI set it takes every seed and the full sizes.
package effort

import (
	"os"
	"testing"
)

// Full reports whether CI is set.
func Full() bool { return os.Getenv("CI") != "" }

// Pick returns quick, or full if CI is set.
func Pick[T any](quick, full T) T {
	if Full() {
		return full
	}
	return quick
}

// SkipUnlessFull leaves a test that cannot be made smaller to CI.
func SkipUnlessFull(tb testing.TB) {
	tb.Helper()
	if !Full() {
		tb.Skip("slow: run with CI=true")
	}
}

// Package program builds clubcade for the tests that run it as a process.
package program

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"testing"

	_ "github.com/clubcade/clubcade/bot" // So that a change to the bot is not hidden by the test cache.
	"github.com/clubcade/clubcade/internal/testing/effort"
)

// Main runs a package's tests, after building the program if *path is empty.
// The program has the race detector if the tests do.
func Main(m *testing.M, path *string) {
	flag.Parse()
	if *path == "" {
		folder, err := os.MkdirTemp("", "clubcade")
		if err != nil {
			panic(err)
		}
		defer os.RemoveAll(folder)
		*path = filepath.Join(folder, "clubcade.exe")
		// Without a debugger's tables, linking takes half as long.
		build := exec.Command("go", "build", fmt.Sprint("-race=", racing()), "-ldflags=-w", "-o", *path, "github.com/clubcade/clubcade/cmd/clubcade")
		// A release has no cgo, but that compiles most packages a second time, so a quick run does not insist.
		if !racing() && (effort.Full() || benchmarking()) {
			build.Env = append(os.Environ(), "CGO_ENABLED=0")
		}
		if output, err := build.CombinedOutput(); err != nil {
			panic(fmt.Sprintf("%v: %s", err, output))
		}
	}
	m.Run()
}

func benchmarking() bool { return flag.Lookup("test.bench").Value.String() != "" }

func racing() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

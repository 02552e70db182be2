package e2e

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
)

// openPlayground starts the binary in folder, and returns once its page has loaded.
func openPlayground(t testing.TB, folder string, env []string, args ...string) (stop func()) {
	t.Helper()
	process := exec.Command(*binary, args...)
	process.Dir, process.Env = folder, append([]string{"HTTP_ADDR=127.0.0.1:0", "TMPDIR=" + t.TempDir()}, env...)
	output, err := process.StdoutPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	stop = func() {
		if process.Process.Kill() == nil {
			_ = process.Wait() // It reports the kill.
		}
	}
	t.Cleanup(stop)

	address := ""
	for lines := bufio.NewScanner(output); address == "" && lines.Scan(); {
		address = regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(lines.Text())
	}
	response, err := http.Get(address)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if page, err := io.ReadAll(response.Body); err != nil || !strings.Contains(string(page), "composer") {
		t.Fatalf("got %v and the page:\n%s", err, page)
	}
	return stop
}

func TestThePlaygroundLeavesARealClubAlone(t *testing.T) {
	discord, folder := sandboxtest.Start(t, sandbox.Config{}), t.TempDir()
	club := []string{"DISCORD_API_URL=" + discord.APIURL, "DATABASE_URL=club.db"}
	openPlayground(t, folder, club)
	openPlayground(t, folder, append(club, "DISCORD_TOKEN="+discord.Token()), "playground")

	if files, err := os.ReadDir(folder); err != nil || len(files) > 0 || discord.Counts().Requests > 0 {
		t.Errorf("it made %d requests with the club's token and left %v (%v)", discord.Counts().Requests, files, err)
	}
}

func BenchmarkPlaygroundStart(b *testing.B) {
	for b.Loop() {
		openPlayground(b, b.TempDir(), nil, "playground")()
	}
}

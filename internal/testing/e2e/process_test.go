package e2e

import (
	"bytes"
	"flag"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/e2e/program"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
)

var (
	binary   = flag.String("binary", "", "test this program instead of building one")
	emulator = flag.String("emulator", "", "start a lone bot through this command, such as 'qemu-arm -cpu arm1176'")
)

func TestMain(m *testing.M) { program.Main(m, binary) }

// host runs the binary in an empty folder, given only a token and the stand-in's address.
type host struct {
	chattest.Chat
	t      testing.TB
	folder string
	// settings are for a test that wants more than that.
	settings []string
	process  *exec.Cmd
	output   bytes.Buffer
}

func newHost(t testing.TB, config sandbox.Config, options ...sandboxtest.Option) *host {
	h := newStoppedHost(t, config, options...)
	h.start()
	return h
}

func newStoppedHost(t testing.TB, config sandbox.Config, options ...sandboxtest.Option) *host {
	h := &host{Chat: chattest.New(t, sandboxtest.Start(t, config, options...)), t: t, folder: t.TempDir()}
	t.Cleanup(func() {
		h.kill()
		if t.Failed() {
			t.Log(&h.output)
		}
	})
	return h
}

func (h *host) start() {
	h.t.Helper()
	command := append(strings.Fields(*emulator), *binary)
	bot := exec.Command(command[0], command[1:]...)
	bot.Env = slices.Clone(h.settings)
	h.launch(bot)
}

// launch starts any bot, and waits until it is connected.
func (h *host) launch(bot *exec.Cmd) {
	h.t.Helper()
	h.process = bot
	h.process.Dir = h.folder
	h.process.Env = append(h.process.Env, "DISCORD_TOKEN="+h.Token(), "DISCORD_API_URL="+h.APIURL)
	h.process.Stdout, h.process.Stderr = &h.output, &h.output
	must(h.t, h.process.Start())
	h.Until(func() bool { return h.Gateway().Connected }, func() string { return "the bot did not connect" })
}

func (h *host) kill() {
	if h.process != nil && h.process.Process != nil && h.process.Process.Kill() == nil {
		_ = h.process.Wait() // It reports the kill.
	}
}

func (h *host) crashAndRestart() {
	h.t.Helper()
	h.kill()
	h.Until(func() bool { return !h.Gateway().Connected }, func() string { return "the dead bot is still connected" })
	h.start()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// drawnGame fills a 3×3 board with no line.
var drawnGame = []string{"1,1", "2,1", "3,1", "2,2", "1,2", "3,2", "2,3", "1,3", "3,3"}

package faults

import (
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox/sandboxtest"
)

// process is the bot, over all its restarts.
type process struct {
	t        testing.TB
	discord  *sandboxtest.Discord
	folder   string
	settings []string
	output   transcript

	command *exec.Cmd
	exited  chan struct{}
	// startedAt is how much of the output came from earlier starts.
	startedAt int
}

func startBot(t testing.TB, discord *sandboxtest.Discord, settings ...string) *process {
	p := &process{t: t, discord: discord, folder: t.TempDir()}
	p.settings = append([]string{
		"DISCORD_TOKEN=" + discord.Token(), "DISCORD_API_URL=" + discord.APIURL, "HTTP_ADDR=127.0.0.1:0", "GORACE=atexit_sleep_ms=0",
	}, settings...)
	p.start()
	t.Cleanup(func() {
		p.kill()
		output := p.output.String()
		for _, sign := range []string{"DATA RACE", "panic", discord.Token()} {
			if strings.Contains(output, sign) {
				t.Errorf("the bot printed %q", sign)
			}
		}
		if t.Failed() {
			t.Logf("the bot's output:\n%s", output)
		}
	})
	p.awaitConnected()
	return p
}

func (p *process) start(extraSettings ...string) {
	p.startedAt = len(p.output.String())
	command, exited := exec.Command(*binary), make(chan struct{})
	command.Dir, command.Env = p.folder, slices.Concat(p.settings, extraSettings)
	command.Stdout, command.Stderr = &p.output, &p.output
	must(p.t, command.Start())
	p.command, p.exited = command, exited
	go func() {
		_ = command.Wait() // awaitExit reads the status.
		close(exited)
	}()
}

// restart does a supervisor's job, once the process has ended.
func (p *process) restart(extraSettings ...string) {
	eventually(p.t, func() string { return unless(!p.discord.Gateway().Connected, "the dead bot is still connected") })
	p.start(extraSettings...)
}

var listening = regexp.MustCompile(`listening addr=(\S+) `)

// url waits until the bot listens, and says where it serves a path.
func (p *process) url(path string) string {
	var found []string
	eventually(p.t, func() string {
		found = listening.FindStringSubmatch(p.output.String()[p.startedAt:])
		return unless(found != nil, "the bot is not listening")
	})
	return "http://" + found[1] + path
}

func (p *process) awaitConnected() {
	eventually(p.t, func() string {
		select {
		case <-p.exited:
			p.t.Fatalf("the bot stopped by itself: %v", p.command.ProcessState)
		default:
		}
		return unless(p.discord.Gateway().Connected, "the bot is not connected")
	})
}

func (p *process) awaitExit() (status int) {
	select {
	case <-p.exited:
	case <-time.After(patience):
		p.t.Fatal("the bot did not exit")
	}
	return p.command.ProcessState.ExitCode()
}

func (p *process) kill() {
	_ = p.command.Process.Kill() // It may have ended already.
	<-p.exited
}

// stop checks that the bot can still shut down cleanly.
func (p *process) stop() {
	if runtime.GOOS == "windows" {
		return // It has no SIGTERM.
	}
	must(p.t, p.command.Process.Signal(syscall.SIGTERM))
	if status := p.awaitExit(); status != 0 {
		p.t.Errorf("the bot exited with status %d on SIGTERM", status)
	}
}

// logsAnError returns a condition: that the bot has logged an error since this call.
func (p *process) logsAnError() func() bool {
	before := len(p.output.String())
	return func() bool { return strings.Contains(p.output.String()[before:], "ERROR") }
}

// transcript is output that may be read while it is being written.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

package bot_test

import (
	"bytes"
	"context"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/bot"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

// club is the real bot, a real database and the stand-in, on a fake clock.
type club struct {
	chattest.Chat
	t      *testing.T
	config bot.Config
	output *output
	stop   func()
}

// inClub runs a test in a synctest bubble, which also fails it if any
// goroutine outlives the bot.
func inClub(t *testing.T, test func(t *testing.T, c *club)) {
	t.Helper()
	inClosedClub(t, func(t *testing.T, c *club) {
		c.start()
		test(t, c)
	})
}

// inClosedClub leaves the bot for the test to start.
func inClosedClub(t *testing.T, test func(t *testing.T, c *club)) {
	t.Helper()
	inClosedClubAt(t, sandbox.Config{}, test)
}

func inClosedClubAt(t *testing.T, standIn sandbox.Config, test func(t *testing.T, c *club)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		discord := sandboxtest.StartInMemory(t, standIn)
		c := &club{Chat: chattest.New(t, discord), t: t, output: new(output), stop: func() {}}
		c.config = bot.Config{
			Token:       discord.Token(),
			APIURL:      discord.APIURL,
			Dial:        discord.Dial,
			DatabaseURL: storetest.Migrated(t),
			Log:         slog.New(slog.NewTextHandler(c.output, &slog.HandlerOptions{Level: slog.LevelDebug})),
			Out:         c.output,
		}
		t.Cleanup(func() {
			c.stop()
			c.checkNoTokenWasLogged()
			if t.Failed() {
				t.Log(c.output)
			}
		})
		test(t, c)
	})
}

func (c *club) start() {
	c.t.Helper()
	c.startWith(bot.RunWithEnglishCommands)
}

func (c *club) startWith(run func(context.Context, bot.Config) error) {
	c.t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error, 1)
	go func() { stopped <- run(ctx, c.config) }()
	c.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-stopped; err != nil {
			c.t.Errorf("the bot stopped with: %v", err)
		}
		synctest.Wait()
	})
	c.Until(func() bool { return c.Gateway().Connected }, func() string { return "the bot did not connect" })
	synctest.Wait()
}

func (c *club) restart() {
	c.t.Helper()
	c.stop()
	c.start()
}

// pass moves the fake clock on, and lets the bot finish what that set off.
func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// passDays is pass for a day or so. On PostgreSQL the bot polls every second,
// which would take minutes, so the rest of the test is left to SQLite.
func (c *club) passDays(d time.Duration) {
	if strings.Contains(c.config.DatabaseURL, "://") {
		c.t.Skip("a day is too long to poll through")
	}
	pass(d)
}

// requestsDuring lists what the bot asked of Discord while something happened,
// but for its regular check on its own application.
func (c *club) requestsDuring(happen func()) []sandbox.Request {
	synctest.Wait()
	before := c.Counts().Requests
	happen()
	synctest.Wait()
	all := c.Requests()
	during := all[max(0, len(all)-(c.Counts().Requests-before)):]
	return slices.DeleteFunc(during, func(r sandbox.Request) bool { return r.Route == "/applications/@me" })
}

func (c *club) checkNoTokenWasLogged() {
	secrets := []string{c.config.Token}
	for _, request := range c.Requests() {
		if request.IsCallback() {
			secrets = append(secrets, strings.Split(request.Path, "/")[3])
		}
	}
	logged := c.output.String()
	for _, secret := range secrets {
		if strings.Contains(logged, secret) {
			c.t.Errorf("the token %s was logged", secret)
		}
	}
}

type output struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

func size(width, height int) []sandbox.Option {
	return []sandbox.Option{sandbox.Int("width", width), sandbox.Int("height", height)}
}

// topRow is a game that the first player takes.
var topRow = []string{"1,1", "1,2", "2,1", "2,2", "3,1"}

package release

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/bot"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
)

// startBot runs the real bot against a stand-in, until stop is called or the test ends.
func startBot(t *testing.T, discord *sandboxtest.Discord, config bot.Config) (stop func()) {
	t.Helper()
	config.Token, config.APIURL, config.Dial = discord.Token(), discord.APIURL, discord.Dial
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() {
		defer cancel()
		if err := bot.Run(ctx, config); err != nil {
			t.Errorf("the bot stopped with: %v", err)
		}
	})
	stop = func() {
		cancel()
		running.Wait()
	}
	t.Cleanup(stop)
	must(t, discord.AwaitConnected(ctx))
	return stop
}

// fixtureClub is the server in which a fixture is played. It needs a fake clock.
// The stand-in makes ids from the time and the order of asking, so the same
// members and channels come back for as long as new ones are added last.
type fixtureClub struct {
	chattest.Chat
	t       *testing.T
	manager sandbox.Member
	rooms   []chattest.Chat
}

func newFixtureClub(t *testing.T) *fixtureClub {
	discord := sandboxtest.StartInMemory(t, sandbox.Config{})
	c := &fixtureClub{Chat: chattest.New(t, discord), t: t, manager: discord.AddMember("manager", sandbox.ManagesServer)}
	for range 20 {
		c.rooms = append(c.rooms, c.In(sandbox.ChannelOptions{}))
	}
	return c
}

// nextRoom is a channel in which nobody has a game going.
func (c *fixtureClub) nextRoom() chattest.Chat {
	room := c.rooms[0]
	c.rooms = c.rooms[1:]
	return room
}

// pass moves the fake clock on, and lets the bot finish what that set off.
func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

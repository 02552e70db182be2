// Package playground puts the bot in a browser page, with no Discord account.
//
// The real bot connects to an imitation of Discord on this machine, and the page
// is its chat client. The page knows no game, so it is the place to try a new one.
package playground

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/bot"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/internal/sandbox"
)

// Config has no token and no database: the playground makes its own. Any
// field may be left out.
type Config struct {
	// Games are the games on offer. The default is the built-in ones.
	Games arcade.List
	// Addr is where the page is served. With no host it is on loopback. The
	// default is port 7272, or a free port if that is taken.
	Addr string
	// RPSMoves and Log are as in [bot.Config].
	RPSMoves rps.List
	Log      *slog.Logger
	// Unicode has the imitation refuse the games' own emoji, to show what stands in for them.
	Unicode bool
	// Ready is called with the page's address once it can be opened. The default prints it.
	Ready func(url string)
}

// history is how many messages each channel keeps.
const history = 300

// Run serves the playground until ctx ends. Its games end with it.
func Run(ctx context.Context, config Config) error {
	if len(config.Games) == 0 {
		config.Games = builtin.Games()
	}
	if config.Ready == nil {
		config.Ready = func(url string) { fmt.Println("The playground is open at", url) }
	}
	pageListener, err := listen(config.Addr)
	if err != nil {
		return err
	}
	defer pageListener.Close()
	discordListener, err := net.Listen("tcp", loopback+":0")
	if err != nil {
		return err
	}
	defer discordListener.Close()
	folder, err := os.MkdirTemp("", "clubcade-playground")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)

	discord := sandbox.New(sandbox.Config{Token: rand.Text(), History: history, AppEmoji: !config.Unicode})
	page := guard(config.Addr, pageListener.Addr(), newChat(discord, config.Games).routes())

	// The bot stops first, so that it never sees Discord vanish.
	parts, running := errgroup.WithContext(ctx)
	botStopped, stopServers := context.WithCancel(context.WithoutCancel(ctx))
	parts.Go(func() error { return serve(botStopped, discordListener, discord) })
	parts.Go(func() error {
		defer discord.Close()
		defer stopServers()
		return bot.Run(running, bot.Config{
			Token:       discord.Token(),
			APIURL:      "http://" + discordListener.Addr().String() + sandbox.APIPath,
			DatabaseURL: filepath.Join(folder, "playground.db"),
			Games:       config.Games,
			RPSMoves:    config.RPSMoves,
			Log:         config.Log,
		})
	})
	if discord.AwaitConnected(running) == nil {
		parts.Go(func() error { return serve(running, pageListener, page) })
		config.Ready(pageURL(pageListener.Addr()))
	}
	return parts.Wait()
}

func serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// Package playground puts the bot in a browser page, with no Discord account.
//
// The real bot connects to the stand-in for Discord, and the page is that
// stand-in's chat client. Neither this package nor the page knows any game.
package playground

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/clubcade/clubcade/bot"
	"github.com/clubcade/clubcade/games/rps"
	"github.com/clubcade/clubcade/internal/sandbox"
)

// Config has no token and no database: the playground makes its own.
type Config struct {
	// Addr is where the page is served. With no host it is on loopback.
	Addr     string
	RPSMoves rps.List
	Log      *slog.Logger
	// Ready is called with the page's address once it can be opened.
	Ready func(url string)
}

// history is how many messages each channel keeps.
const history = 300

// Run serves the playground until ctx ends. Its games end with it.
func Run(ctx context.Context, config Config) error {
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

	discord := sandbox.New(sandbox.Config{Token: rand.Text(), History: history})
	page := guard(config.Addr, pageListener.Addr(), newChat(discord).routes())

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

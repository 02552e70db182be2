package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/spf13/cobra"

	"github.com/clubcade/clubcade/internal/settings"
)

const healthTimeout = 4 * time.Second

// healthCommand stands in for curl, which the Docker image lacks.
func healthCommand(std console) *cobra.Command {
	return &cobra.Command{
		Use:   "health",
		Short: "Ask the bot at HTTP_ADDR whether it is well, and fail if not.",
		RunE:  withSettings(func(env settings.Settings, _ []string) error { return runHealth(std, env) }),
	}
}

func runHealth(std console, env settings.Settings) error {
	addr, err := env.HTTPAddr()
	if err != nil {
		return err
	}
	host, port, err := net.SplitHostPort(addr)
	if err != nil || port == "0" {
		return errors.New("set HTTP_ADDR to the address and port at which the bot listens")
	}
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	if err := askHealth(net.JoinHostPort(host, port)); err != nil {
		return err
	}
	_, err = fmt.Fprintln(std.out, "ok")
	return err
}

func askHealth(addr string) error {
	ctx, cancel := context.WithTimeout(context.Background(), healthTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+addr+"/healthz", nil)
	if err != nil {
		return err
	}
	// A bare transport heeds no proxy and follows no redirect.
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	if err != nil {
		return fmt.Errorf("no bot answers at HTTP_ADDR: %w", err)
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		return nil
	}
	reason, _ := io.ReadAll(io.LimitReader(response.Body, 200)) // the status is enough
	return fmt.Errorf("unhealthy (HTTP %d): %q", response.StatusCode, bytes.TrimSpace(reason))
}

package bot_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

// awaitPage asks until a page has some text. The bot counts an answer only
// after sending it, so a page may be a moment behind the stand-in.
func (s site) awaitPage(path string, want int, text string) (page string) {
	s.t.Helper()
	for range 5000 {
		var status int
		if status, page = s.ask("GET", path, nil, nil); status == want && strings.Contains(page, text) {
			return page
		}
	}
	s.t.Fatalf("want status %d and %q in:\n%s", want, text, page)
	return ""
}

func TestHealthFollowsTheGateway(t *testing.T) {
	s := openSite(t, sandboxtest.Start(t, sandbox.Config{}), "")
	s.Until(func() bool { return s.Gateway().Connected }, func() string { return "the bot did not connect" })
	s.awaitPage("/healthz", 200, "ok")
	if status, _ := s.ask("POST", "/interactions", nil, nil); status != 404 {
		t.Errorf("without a key, /interactions gives %d, want 404", status)
	}
	s.FailHandshakes(sandbox.NoHello)
	s.DropGateway()
	s.awaitPage("/healthz", 503, "the gateway is not connected")
}

func TestHealthNeedsEveryShard(t *testing.T) {
	s := openSite(t, sandboxtest.Start(t, sandbox.Config{Shards: 2, MaxConcurrency: 2}), "")
	s.Until(func() bool { return s.Gateway().Connected }, func() string { return "the bot did not connect" })
	s.awaitPage("/healthz", 200, "ok")
	s.CutShard(1)
	s.awaitPage("/healthz", 503, "only 1 of 2 shards are connected")
	s.MendShard(1)
	s.Until(func() bool { return s.Gateway().Connected }, func() string { return "the shard did not return" })
	s.awaitPage("/healthz", 200, "ok")
}

func TestHealthFollowsTheDatabase(t *testing.T) {
	s := openEndpoint(t)
	s.awaitPage("/healthz", 200, "ok")
	storetest.Exec(t, s.database, "PRAGMA busy_timeout = 5000; ALTER TABLE seats RENAME TO away")
	if status, page := s.ask("GET", "/healthz", nil, nil); status != 503 || page != "the database cannot be reached\n" {
		t.Errorf("status %d with %q, want 503 and none of the database's own words", status, page)
	}
	storetest.Exec(t, s.database, "PRAGMA busy_timeout = 5000; ALTER TABLE away RENAME TO seats")
	s.awaitPage("/healthz", 200, "ok")
}

func TestMetricsCountADuelAndNameNoOne(t *testing.T) {
	discord := sandboxtest.Start(t, sandbox.Config{})
	discord.Inject(sandbox.Fault{Status: 429, Times: 1})
	s := openSite(t, discord, discord.PublicKey())
	s.DeliverTo(s.url + "/interactions")
	s.awaitPage("/healthz", 200, "ok")

	board := s.Duel("tictactoe")
	s.awaitPage("/metrics", 200, "clubcade_live_games 1\n")
	s.Play(board, topRow...)
	var page string
	for _, want := range []string{
		"clubcade_answer_seconds_count 7\n", "clubcade_frames_painted_total 7\n",
		"clubcade_rate_limited_total 1\n", "clubcade_live_games 0\n", "go_goroutines",
	} {
		page = s.awaitPage("/metrics", 200, want)
	}
	if !regexp.MustCompile(`clubcade_database_write_seconds_count [1-9]`).MatchString(page) {
		t.Error("no write to the database was timed")
	}
	for _, secret := range []string{s.Token(), s.A.ID, s.GuildID(), s.Channel.ID} {
		if strings.Contains(page, secret) {
			t.Errorf("the metrics hold %s", secret)
		}
	}
}

package bot_test

import (
	"bytes"
	"context"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/clubcade/clubcade/bot"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
	"github.com/clubcade/clubcade/internal/testing/storetest"
)

// site is a bot that listens on a loopback port, and so runs on the real clock.
type site struct {
	chattest.Chat
	t             *testing.T
	url, database string
	stop          func()
}

// addressCatcher is a log that passes on the address that the bot has bound.
type addressCatcher chan string

var boundAddress = regexp.MustCompile(`msg=listening addr=(\S+)`)

func (c addressCatcher) Write(line []byte) (int, error) {
	if found := boundAddress.FindSubmatch(line); found != nil {
		c <- string(found[1])
	}
	return len(line), nil
}

// openSite starts a bot, which uses the gateway if it is given no key.
func openSite(t *testing.T, discord *sandboxtest.Discord, publicKey string) site {
	t.Helper()
	bound, stopped := make(addressCatcher, 1), make(chan error, 1)
	config := bot.Config{
		Token: discord.Token(), APIURL: discord.APIURL, Dial: discord.Dial,
		DatabaseURL: filepath.Join(t.TempDir(), "club.db"),
		HTTPAddr:    "127.0.0.1:0", PublicKey: publicKey,
		Log: slog.New(slog.NewTextHandler(io.MultiWriter(t.Output(), bound), nil)),
	}
	ctx, cancel := context.WithCancel(t.Context())
	go func() { stopped <- bot.RunWithEnglishCommands(ctx, config) }()
	s := site{Chat: chattest.New(t, discord), t: t, database: config.DatabaseURL}
	select {
	case addr := <-bound:
		s.url = "http://" + addr
	case err := <-stopped:
		t.Fatalf("the bot did not start: %v", err)
	}
	s.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-stopped; err != nil {
			t.Errorf("the bot stopped with: %v", err)
		}
	})
	t.Cleanup(s.stop)
	return s
}

func openEndpoint(t *testing.T) site {
	t.Helper()
	discord := sandboxtest.Start(t, sandbox.Config{})
	s := openSite(t, discord, discord.PublicKey())
	s.DeliverTo(s.url + "/interactions")
	return s
}

func (s site) ask(method, path string, header http.Header, body []byte) (status int, text string) {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.url+path, bytes.NewReader(body))
	if err != nil {
		s.t.Fatal(err)
	}
	request.Header, request.Close = header, true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.t.Fatal(err)
	}
	defer response.Body.Close()
	read, err := io.ReadAll(response.Body)
	if err != nil {
		s.t.Fatal(err)
	}
	return response.StatusCode, string(read)
}

func TestADuelThroughTheEndpoint(t *testing.T) {
	s := openEndpoint(t)
	board := s.Duel("tictactoe")
	s.Whispers(s.Click(s.B, board, "1,1"), s.B, "not your turn")
	s.Says(s.Play(board, topRow...), chattest.Wins(s.A))
	if s.Gateway().Connected {
		t.Error("the bot opened the gateway too")
	}
}

func TestASlowMoveIsDeferredOverTheEndpointAndThenShown(t *testing.T) {
	s := openEndpoint(t)
	board := s.Duel("tictactoe")
	db := storetest.Connect(t, s.database)
	defer db.Close()
	db.SetMaxOpenConns(1)
	if _, err := db.Exec("PRAGMA busy_timeout = 5000; BEGIN IMMEDIATE"); err != nil {
		t.Fatal(err)
	}
	answer := s.Answer(s.Tap(s.A, board, "2,2"))
	if answer.Type != sandbox.DeferredUpdate || chattest.Taken(s.Now(board)) != 0 {
		t.Errorf("with the database locked, the answer had type %d and the board:\n%s", answer.Type, s.Now(board).Text())
	}
	if _, err := db.Exec("ROLLBACK"); err != nil {
		t.Fatal(err)
	}
	if taken := chattest.Taken(s.Eventually(board, chattest.ToMove(s.B))); taken != 1 {
		t.Errorf("%d cells are taken, want 1", taken)
	}
}

func TestTheEndpointRefusesWhatDiscordDidNotJustSign(t *testing.T) {
	s := openEndpoint(t)
	board := s.Duel("tictactoe")
	nowhere := httptest.NewServer(nil)
	nowhere.Close()
	s.DeliverTo(nowhere.URL)
	undelivered, err := s.Tap(s.A, board, "2,2")
	if err != nil {
		t.Fatal(err)
	}
	s.DeliverTo(s.url + "/interactions")
	move := undelivered.Payload()
	now, stranger := time.Now(), sandbox.New(sandbox.Config{})
	defer stranger.Close()
	padded := append(bytes.Repeat([]byte(" "), 1<<20), move...)
	asksFirst := s.Sign(padded, now)
	asksFirst.Set("Expect", "100-continue") // or the refusal could break the client's write

	for name, test := range map[string]struct {
		header http.Header
		body   []byte
		want   int
	}{
		"unsigned":       {http.Header{}, move, 401},
		"wrongly signed": {stranger.Sign(move, now), move, 401},
		"altered":        {s.Sign(move[1:], now), move, 401},
		"stale":          {s.Sign(move, now.Add(-time.Hour)), move, 401},
		"oversized":      {asksFirst, padded, 413},
		"cut short":      {s.Sign(move[:len(move)-1], now), move[:len(move)-1], 400},
	} {
		if status, _ := s.ask("POST", "/interactions", test.header, test.body); status != test.want {
			t.Errorf("%s: status %d, want %d", name, status, test.want)
		}
	}
	s.Whispers(s.Click(s.B, board, "1,1"), s.B, "not your turn")

	s.ask("POST", "/interactions", s.Sign(move, time.Now()), move)
	s.Eventually(board, chattest.ToMove(s.B))
	if taken := chattest.Taken(s.Click(s.B, board, "1,1")); taken != 2 {
		t.Errorf("%d cells are taken after the same press was rightly signed, want 2", taken)
	}
}

func TestABadEndpointSettingStopsItWithAPlainMessage(t *testing.T) {
	key := strings.Repeat("5e", 32)
	for _, test := range []struct{ addr, key, want string }{
		{"", key, "DISCORD_PUBLIC_KEY needs HTTP_ADDR"},
		{"127.0.0.1:0", key[2:], "DISCORD_PUBLIC_KEY must be"},
		{"127.0.0.1:0", "not-the-key", "DISCORD_PUBLIC_KEY must be"},
	} {
		inClosedClub(t, func(t *testing.T, c *club) {
			c.config.HTTPAddr, c.config.PublicKey = test.addr, test.key
			err := bot.Run(t.Context(), c.config)
			if err == nil || !strings.Contains(err.Error(), test.want) || strings.Contains(err.Error(), test.key) {
				t.Errorf("got %v, want %q and not the key", err, test.want)
			}
		})
	}
}

func TestInteractionsPassOverAnEndpointThatHasStopped(t *testing.T) {
	s := openEndpoint(t)
	other := openSite(t, s.Discord, s.PublicKey())
	other.stop()
	s.DeliverTo(other.url+"/interactions", s.url+"/interactions")
	s.Says(s.Play(s.Duel("tictactoe"), topRow...), chattest.Wins(s.A))
}

func TestTheEndpointAnswersWithFilesOrSaysWhyNot(t *testing.T) {
	s := openEndpoint(t)
	sum := sandbox.String("expression", "53@20 + 34@63")
	if reply := s.Run(s.A, "vector calc", sum); len(reply.Attachments) != 1 {
		t.Errorf("%d attachments, want the diagram", len(reply.Attachments))
	}
	s.SetAppPermissions(s.Channel, sandbox.UsualPermissions&^sandbox.AttachFiles)
	s.Inject(sandbox.Fault{Match: hasFiles, Code: sandbox.CodeMissingPermissions})
	s.Eventually(s.Run(s.A, "vector calc", sum), "Attach Files")
}

func TestTheEndpointStaysSilentOnACommandSentTwice(t *testing.T) {
	s := openEndpoint(t)
	command, err := s.Command(s.A, s.Channel, "tictactoe")
	s.Says(s.Answer(command, err).Message, "challenges anyone")
	again := command.Payload()
	if status, text := s.ask("POST", "/interactions", s.Sign(again, time.Now()), again); status != 202 || text != "" {
		t.Errorf("status %d with %q, want 202 and nothing", status, text)
	}
}

package playground_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/clubcade/clubcade/arcade"
	"github.com/clubcade/clubcade/games/builtin"
	"github.com/clubcade/clubcade/playground"
)

type apiAnswer struct {
	status int
	header http.Header
	body   string
}

func callAPI(t *testing.T, url, body string, headers ...string) apiAnswer {
	t.Helper()
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		request.Header.Set(name, value)
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return apiAnswer{response.StatusCode, response.Header, string(text)}
}

func TestOtherSitesAreRefused(t *testing.T) {
	address := start(t)
	port := address[strings.LastIndex(address, ":"):]
	for header, want := range map[string]int{
		"Origin: " + address:                http.StatusOK,
		"Host: localhost" + port:            http.StatusOK,
		"Host: example.com" + port:          http.StatusForbidden,
		"Host: localhost.example.com":       http.StatusForbidden,
		"Origin: http://example.com" + port: http.StatusForbidden,
		"Origin: http://127.0.0.1:1":        http.StatusForbidden,
		"Origin: null":                      http.StatusForbidden,
	} {
		for path, body := range map[string]string{"/": "", "/api/act": `{"kind":"latency"}`} {
			got := callAPI(t, address+path, body, header)
			if got.status != want || !strings.Contains(got.header.Get("Content-Security-Policy"), "default-src 'none'") {
				t.Errorf("%s with %s: status %d, want %d and a policy", path, header, got.status, want)
			}
		}
	}
}

func TestTheWelcomeSuggestsTheGamesOnOffer(t *testing.T) {
	own := *builtin.Games().Find("connect4")
	own.Name = "discs"
	address, _ := startWith(t, playground.Config{Games: arcade.List{&own, builtin.Games().Find("rps-party")}})
	if setup := callAPI(t, address+"/api/setup", "").body; !strings.Contains(setup, `"hints":["/discs","/party","/help"]`) {
		t.Errorf("the page is told %s", setup)
	}
}

func TestAPortInUseIsNamed(t *testing.T) {
	taken := strings.TrimPrefix(start(t), "http://")
	err := playground.Run(t.Context(), playground.Config{Addr: taken})
	if err == nil || !strings.Contains(err.Error(), taken) || !strings.Contains(err.Error(), "HTTP_ADDR") {
		t.Errorf("got %v, want the address and what to do", err)
	}
}

func TestActsReachTheBotAndOnlyTheirMemberSeesAPrivateReply(t *testing.T) {
	address := start(t)
	members, channel := setupOf(t, address)
	a, b := members[0], members[1]
	for fields, want := range map[string]string{
		`"kind":"command","command":"help"`: `"error":""`,
		`"kind":"command","command":"vector calc","options":[{"name":"expression","value":"5@30"}]`:     `"error":""`,
		`"kind":"command","command":"move","options":[{"name":"x","value":"one"}]`:                      "takes a whole number",
		`"kind":"autocomplete","command":"rps","options":[{"name":"move","value":"sc","focused":true}]`: "scissors",
		`"kind":"command","command":"club settings","options":[{"name":"channels","value":"#arcade"}]`:  `"error":""`,
		`"kind":"press","messageId":"1"`:                      "sees no message",
		`"kind":"latency","latencyMs":9999`:                   "from 0 to 5000",
		`"kind":"say","text":"` + strings.Repeat("a", 70<<10): "at most 64 KiB",
	} {
		got := callAPI(t, address+"/api/act", fmt.Sprintf(`{"member":%q,"channel":%q,%s}`, a, channel, fields))
		if !strings.Contains(got.body, want) {
			t.Errorf("%.80s: got %s, want %q", fields, got.body, want)
		}
	}

	// A slow answer is deferred, and shown after its act has returned.
	forA := eventsUntil(t, address, a, "Pick a game", `Channels: \u003c#`+channel)
	forB := eventsUntil(t, address, b, "/files/")
	if !strings.Contains(forA, `"private":true`) || strings.Contains(forB, `"private":true`) {
		t.Errorf("want the help for A alone.\nA: %s\nB: %s", forA, forB)
	}
	file := regexp.MustCompile(`/files/(\d+)/[^"]+`).FindStringSubmatch(forB)
	diagram, public := file[0], file[1]
	dismissal := fmt.Sprintf(`{"member":%q,"channel":%q,"kind":"dismiss","messageId":%q}`, a, channel, public)
	if got := callAPI(t, address+"/api/act", dismissal); !strings.Contains(got.body, "dismiss only") {
		t.Errorf("dismissing a public message gave %s", got.body)
	}
	if picture := callAPI(t, address+diagram, ""); !strings.HasPrefix(picture.body, "\x89PNG") {
		t.Errorf("the diagram came as %.40q", picture.body)
	}
	if trace := callAPI(t, address+"/api/trace?member="+a, "").body; !strings.Contains(trace, `"token":"…"`) {
		t.Errorf("want the last interaction without its token, got %s", trace)
	}
}

func TestAPictureThatHasBeenReplacedIsNoError(t *testing.T) {
	address := start(t)
	members, channel := setupOf(t, address)
	run := func(member, fields string) {
		callAPI(t, address+"/api/act", fmt.Sprintf(`{"member":%q,"channel":%q,"kind":"command",%s}`, member, channel, fields))
	}
	run(members[0], `"command":"tictactoe","options":[{"name":"level","value":"easy"},{"name":"style","value":"picture"}]`)
	first := regexp.MustCompile(`/files/[^"]+`).FindString(eventsUntil(t, address, members[1], "/files/"))
	run(members[0], `"command":"resign"`)
	eventsUntil(t, address, members[1], "resigned")
	if got := callAPI(t, address+first, ""); got.status != http.StatusNoContent {
		t.Errorf("the old board came with status %d", got.status)
	}
}

// setupOf gives the ids of the members and of the first channel.
func setupOf(t *testing.T, address string) (members []string, channel string) {
	t.Helper()
	var setup struct{ Members, Channels []struct{ ID string } }
	if err := json.Unmarshal([]byte(callAPI(t, address+"/api/setup", "").body), &setup); err != nil {
		t.Fatal(err)
	}
	for _, member := range setup.Members {
		members = append(members, member.ID)
	}
	return members, setup.Channels[0].ID
}

// eventsUntil is all that a member's page is sent until it has had each of some texts.
func eventsUntil(t *testing.T, address, member string, wanted ...string) (events string) {
	t.Helper()
	socket, response, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(address, "http")+"/api/events?member="+member, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	defer socket.Close()
	_ = socket.SetReadDeadline(time.Now().Add(patience)) // A broken socket fails the read too.
	for _, text := range wanted {
		for !strings.Contains(events, text) {
			_, event, err := socket.ReadMessage()
			if err != nil {
				t.Fatalf("waiting for %q: %v\nThe page was sent:\n%s", text, err, events)
			}
			events += string(event)
		}
	}
	return events
}

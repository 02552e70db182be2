package sandbox_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/gorilla/websocket"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
)

const (
	commands = `[{"name":"play","description":"d","integration_types":[0,1],"options":[
		{"type":6,"name":"rival","description":"d"},
		{"type":4,"name":"size","description":"d","min_value":3,"max_value":5,"autocomplete":true},
		{"type":3,"name":"mode","description":"d","choices":[{"name":"Easy","value":"easy"}]}]},
		{"name":"vector","description":"d","options":[{"type":1,"name":"calc","description":"d","options":[
			{"type":10,"name":"x","description":"d","required":true}]}]},
		{"name":"setup","description":"d","default_member_permissions":"32"},
		{"name":"Count","type":3}]`
	board = `{"content":"board","components":[
		{"type":1,"components":[{"type":2,"style":1,"label":"Go","custom_id":"go"},
			{"type":2,"style":1,"label":"Off","custom_id":"off","disabled":true}]},
		{"type":1,"components":[{"type":3,"custom_id":"menu","options":[{"label":"X","value":"x"}]}]}]}`
)

// rig plays the bot by hand. Its stand-in has no schema check, so that the
// tests see the sandbox's own rules.
type rig struct {
	*sandboxtest.Discord
	t       *testing.T
	a       sandbox.Member
	channel sandbox.Channel
	conn    *websocket.Conn
	ready   frame
}

func scenario(t *testing.T, config sandbox.Config, story func(*rig)) {
	synctest.Test(t, func(t *testing.T) {
		r := &rig{Discord: sandboxtest.StartInMemory(t, config, sandboxtest.WithoutSchema), t: t}
		r.a, r.channel = r.AddMember("A"), r.AddChannel(sandbox.ChannelOptions{})
		r.call("PUT", r.commandsPath(), commands).is(200, 0)
		r.connect()
		r.ready = r.identify(r.Token(), 0)
		story(r)
	})
}

var unlimited = sandbox.Config{NoRateLimits: true}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.EquateErrors()); diff != "" {
		t.Fatalf("(-want +got)\n%s", diff)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func failure[T any](_ T, err error) error { return err }

// frame is JSON to look into by dotted path.
type frame []byte

func (f frame) at(path string) string {
	node := json.RawMessage(f)
	for key := range strings.SplitSeq(path, ".") {
		children := map[string]json.RawMessage{}
		var items []json.RawMessage
		if json.Unmarshal(node, &children) != nil && json.Unmarshal(node, &items) == nil {
			for i, item := range items {
				children[fmt.Sprint(i)] = item
			}
		}
		node = children[key]
	}
	return string(node)
}

func (f frame) text(path string) string { return strings.Trim(f.at(path), `"`) }

type response struct {
	frame
	t      *testing.T
	status int // 0 if the connection failed
	header http.Header
}

func (r response) is(status, code int) response {
	r.t.Helper()
	if r.status != status || code != 0 && r.at("code") != fmt.Sprint(code) {
		r.t.Fatalf("got %d %s, want %d with code %d", r.status, r.frame, status, code)
	}
	return r
}

func (r *rig) call(method, path, body string, files ...string) response {
	contentType := "application/json"
	if len(files) > 0 {
		var buffer bytes.Buffer
		parts := multipart.NewWriter(&buffer)
		equal(r.t, parts.WriteField("payload_json", body), nil)
		for i, data := range files {
			must(io.WriteString(must(parts.CreateFormFile(fmt.Sprintf("files[%d]", i), "f.png")), data))
		}
		equal(r.t, parts.Close(), nil)
		body, contentType = buffer.String(), parts.FormDataContentType()
	}
	request := must(http.NewRequest(method, r.APIURL+path, strings.NewReader(body)))
	request.Header = http.Header{"Content-Type": {contentType}, "Authorization": {"Bot " + sandbox.DefaultToken}}
	answer, err := r.Client.Do(request)
	if err != nil {
		return response{t: r.t}
	}
	defer answer.Body.Close()
	return response{must(io.ReadAll(answer.Body)), r.t, answer.StatusCode, answer.Header}
}

func (r *rig) commandsPath() string { return "/applications/" + r.BotUser().ID + "/commands" }

func messagesIn(c sandbox.Channel) string { return "/channels/" + c.ID + "/messages" }

func (r *rig) post(body string, files ...string) response {
	return r.call("POST", messagesIn(r.channel), body, files...)
}

func (r *rig) edit(id, body string, files ...string) response {
	return r.call("PATCH", messagesIn(r.channel)+"/"+id, body, files...)
}

func (r *rig) answer(in *sandbox.Interaction, callback int, data string) response {
	return r.call("POST", "/interactions/"+in.ID+"/"+in.Token+"/callback", fmt.Sprintf(`{"type":%d,"data":%s}`, callback, data))
}

func (r *rig) webhook(in *sandbox.Interaction) string {
	return "/webhooks/" + r.BotUser().ID + "/" + in.Token
}

func (r *rig) play() *sandbox.Interaction { return must(r.Command(r.a, r.channel, "play")) }

func (r *rig) message(id string) sandbox.Message {
	r.t.Helper()
	m, ok := r.Message(id)
	equal(r.t, ok, true)
	return m
}

// blamed checks exactly which violations there have been.
func (r *rig) blamed(want ...sandbox.ViolationKind) {
	r.t.Helper()
	var got []sandbox.ViolationKind
	for _, violation := range r.Violations() {
		got = append(got, violation.Kind)
	}
	equal(r.t, got, want)
	r.Expect(want...)
}

func (r *rig) dial(url string) error {
	conn, answer, err := (&websocket.Dialer{NetDialContext: r.Dial}).Dial(url+"/?v=9&encoding=json", nil)
	if answer != nil {
		answer.Body.Close()
	}
	r.conn = conn
	return err
}

func (r *rig) gatewayURL() string { return r.call("GET", "/gateway", "").text("url") }

func (r *rig) connect() {
	equal(r.t, r.dial(r.gatewayURL()), nil)
	equal(r.t, r.read().at("op"), "10")
}

// read returns the next frame, or {"closed":code}.
func (r *rig) read() frame {
	_, data, err := r.conn.ReadMessage()
	if closed, ok := err.(*websocket.CloseError); ok { //nolint:errorlint // never wrapped
		return fmt.Appendf(nil, `{"closed":%d}`, closed.Code)
	}
	return must(data, err)
}

func (r *rig) exchange(op int, data string) frame {
	equal(r.t, r.conn.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, `{"op":%d,"d":%s}`, op, data)), nil)
	return r.read()
}

func (r *rig) identify(token string, intents int) frame {
	return r.exchange(2, fmt.Sprintf(`{"token":%q,"intents":%d}`, token, intents))
}

func (r *rig) resume(sequence int) frame {
	equal(r.t, r.dial(r.ready.text("d.resume_gateway_url")), nil)
	r.read()
	return r.exchange(6, fmt.Sprintf(`{"token":%q,"session_id":%s,"seq":%d}`, r.Token(), r.ready.at("d.session_id"), sequence))
}

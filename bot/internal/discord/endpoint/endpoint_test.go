package endpoint

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
)

const press = `{"type":3,"id":"1","token":"t"}`

func newEndpoint(t *testing.T, take func([]byte)) (*Endpoint, *sandbox.Server) {
	t.Helper()
	discord := sandbox.New(sandbox.Config{})
	t.Cleanup(discord.Close)
	key, err := ParseKey(discord.PublicKey())
	if err != nil {
		t.Fatal(err)
	}
	return New(key, slog.New(slog.DiscardHandler), take), discord
}

func signed(discord *sandbox.Server, body string, age time.Duration) *http.Request {
	request := httptest.NewRequest("POST", "/interactions", strings.NewReader(body))
	request.Header = discord.Sign([]byte(body), time.Now().Add(-age))
	return request
}

func TestOnlyFreshSignedInteractionsAreTaken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		taken := false
		e, discord := newEndpoint(t, func([]byte) { taken = true })
		_, stranger := newEndpoint(t, nil)
		spoiled := func(spoil func(*http.Request)) *http.Request {
			request := signed(discord, press, 0)
			spoil(request)
			return request
		}
		unread := io.NopCloser(iotest.ErrReader(io.ErrClosedPipe)) // reading it would give 400
		largest := press + strings.Repeat(" ", maxBodyBytes-len(press))
		chunked := signed(discord, largest+" ", 0)
		chunked.ContentLength = -1

		for name, test := range map[string]struct {
			request *http.Request
			want    int
		}{
			"fresh":               {signed(discord, press, 0), 202},
			"a minute old":        {signed(discord, press, maxAge), 202},
			"largest":             {signed(discord, largest, 0), 202},
			"stale":               {signed(discord, press, maxAge+time.Second), 401},
			"from the future":     {signed(discord, press, -maxAge-time.Second), 401},
			"by another key":      {signed(stranger, press, 0), 401},
			"ping by another key": {signed(stranger, `{"type":1}`, 0), 401},
			"unsigned":            {spoiled(func(r *http.Request) { r.Header, r.Body = nil, unread }), 401},
			"short signature":     {spoiled(func(r *http.Request) { r.Header.Set("X-Signature-Ed25519", "00") }), 401},
			"redated":             {spoiled(func(r *http.Request) { r.Header.Set("X-Signature-Timestamp", "946684801") }), 401},
			"said to be too long": {spoiled(func(r *http.Request) { r.ContentLength, r.Body = maxBodyBytes+1, unread }), 413},
			"found to be so":      {chunked, 413},
			"empty":               {signed(discord, "", 0), 400},
			"not an object":       {signed(discord, "[]", 0), 400},
			"without a token":     {signed(discord, `{"type":3,"id":"1"}`, 0), 400},
		} {
			taken = false
			response := httptest.NewRecorder()
			e.ServeHTTP(response, test.request)
			if response.Code != test.want || taken != (test.want == 202) {
				t.Errorf("%s: status %d and taken is %t, want %d", name, response.Code, taken, test.want)
			}
		}
	})
}

func TestAPingGetsAPong(t *testing.T) {
	e, discord := newEndpoint(t, nil)
	response := httptest.NewRecorder()
	e.ServeHTTP(response, signed(discord, `{"type":1,"id":"1","token":"t"}`, 0))
	if got := response.Body.String(); got != `{"type":1}` || response.Header().Get("Content-Type") != "application/json" {
		t.Errorf("got %s with %v", got, response.Header())
	}
}

func TestAClosedEndpointTakesNothing(t *testing.T) {
	e, discord := newEndpoint(t, nil)
	e.Close()
	response := httptest.NewRecorder()
	if e.ServeHTTP(response, signed(discord, press, 0)); response.Code != 503 {
		t.Errorf("status %d, want 503", response.Code)
	}
}

package main

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestHealthExitsWithWhatTheBotSays(t *testing.T) {
	t.Chdir(t.TempDir())
	answering := func(status int, text string) *httptest.Server {
		routes := http.NewServeMux()
		routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { http.Error(w, text, status) })
		server := httptest.NewServer(routes)
		t.Cleanup(server.Close)
		return server
	}
	well, ill := answering(200, "ok"), answering(503, "the gateway is not connected")
	// It hangs up but keeps its port, which another program could take if it were closed.
	silent := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	defer silent.Close()
	port := well.URL[strings.LastIndex(well.URL, ":")+1:]

	for _, test := range []struct {
		addr, want string
		code       int
	}{
		{well.URL, "ok", 0},
		{port, "ok", 0},
		{"0.0.0.0:" + port, "ok", 0},
		{ill.URL, "the gateway is not connected", exitFailed},
		{silent.URL, "no bot answers", exitFailed},
		{"", "set HTTP_ADDR", exitFailed},
		{"0", "set HTTP_ADDR", exitFailed},
	} {
		t.Setenv("HTTP_ADDR", test.addr)
		var said strings.Builder
		if code := run([]string{"health"}, console{out: &said, err: &said}); code != test.code || !strings.Contains(said.String(), test.want) {
			t.Errorf("at %q: exit %d with %q, want %d with %q", test.addr, code, &said, test.code, test.want)
		}
	}
}

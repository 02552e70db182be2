package sandbox

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestEmojiAreHeldToDiscordsLimits(t *testing.T) {
	s := New(Config{AppEmoji: true})
	defer s.Close()
	post := func(path, body string) int {
		request, answer := httptest.NewRequestWithContext(t.Context(), http.MethodPost, APIPath+path, strings.NewReader(body)), httptest.NewRecorder()
		request.Header = http.Header{"Authorization": {"Bot " + s.Token()}, "Content-Type": {"application/json"}}
		s.ServeHTTP(answer, request)
		return answer.Code
	}
	for _, c := range []struct {
		name       string
		side, want int
	}{{"frog", 128, 200}, {"frog", 128, 400}, {"toad", 129, 400}, {"f", 128, 400}, {"a-b", 128, 400}} {
		var file bytes.Buffer
		if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, c.side, c.side))); err != nil {
			t.Fatal(err)
		}
		body := `{"name":"` + c.name + `","image":"data:image/png;base64,` + base64.StdEncoding.EncodeToString(file.Bytes()) + `"}`
		if got := post("/applications/"+s.bot.ID+"/emojis", body); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
	frog, channel := s.AppEmojis()[0].ID, s.AddChannel(ChannelOptions{})
	if len(frog) != 19 {
		t.Errorf("the id %s is not as long as a real one", frog)
	}
	for id, want := range map[string]int{frog: 200, "404": 400} {
		body := `{"components":[{"type":1,"components":[{"type":2,"style":1,"custom_id":"a","emoji":{"name":"frog","id":"` + id + `"}}]}]}`
		if got := post("/channels/"+channel.ID+"/messages", body); got != want {
			t.Errorf("a button with emoji %s: got %d, want %d", id, got, want)
		}
	}
}

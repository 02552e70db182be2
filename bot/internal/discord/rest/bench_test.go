package rest

import (
	"fmt"
	"io"
	"net/http"
	"testing"

	"github.com/clubcade/clubcade/bot/internal/discord/rest/resttest"
)

// BenchmarkUpdate sends a 3×3 board. The server's share of the work is included.
func BenchmarkUpdate(b *testing.B) {
	client, err := New(Config{Token: botToken, APIURL: "http://discord.test", Dial: resttest.Serve(b,
		http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			_, _ = io.Copy(io.Discard, r.Body)
			w.WriteHeader(http.StatusNoContent)
		}))})
	if err != nil {
		b.Fatal(err)
	}
	defer client.Close()
	board := Message{Content: "A to move"}
	for y := range 3 {
		var row Row
		for x := range 3 {
			row = append(row, Control{Label: "·", CustomID: fmt.Sprint("game:123456:", x, y)})
		}
		board.Components = append(board.Components, row)
	}
	b.ReportAllocs()
	for b.Loop() {
		if err := client.Update(b.Context(), press, board); err != nil {
			b.Fatal(err)
		}
	}
}

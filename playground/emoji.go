package playground

import (
	"net/http"

	"github.com/clubcade/clubcade/internal/sandbox"
)

// serveEmoji does the job of Discord's CDN.
func (c *chat) serveEmoji(w http.ResponseWriter, r *http.Request) {
	emoji, ok := first(c.discord.AppEmojis(), func(e sandbox.AppEmoji) bool { return e.ID == r.PathValue("id") })
	if !ok {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "image/png")
	w.Header().Set("Cache-Control", "max-age=86400, immutable")
	_, _ = w.Write(emoji.PNG) // It fails only if the page has gone.
}

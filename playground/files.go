package playground

import (
	"mime"
	"net/http"
	"strings"

	"github.com/clubcade/clubcade/internal/sandbox"
)

// serveFile shows a picture, and offers anything else only as a download.
func (c *chat) serveFile(w http.ResponseWriter, r *http.Request, member sandbox.Member) {
	message, _ := c.discord.Message(r.PathValue("message"))
	file, ok := first(message.Attachments, func(a sandbox.Attachment) bool { return a.ID == r.PathValue("attachment") })
	if !ok || !message.VisibleTo(member) {
		// A picture is often replaced before it has loaded, and a 404 would be an error in the console.
		w.WriteHeader(http.StatusNoContent)
		return
	}
	disposition := "attachment"
	if strings.HasPrefix(file.ContentType, "image/") {
		disposition = "inline"
	}
	w.Header().Set("Content-Type", file.ContentType)
	w.Header().Set("Content-Disposition", mime.FormatMediaType(disposition, map[string]string{"filename": file.Filename}))
	_, _ = w.Write(file.Data) // It fails only if the page has gone.
}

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

package sandbox

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"image/png"
	"net/http"
	"regexp"
	"slices"
	"strings"
)

const (
	emojisRoute = "/applications/{application_id}/emojis"

	maxAppEmoji   = 2000
	maxEmojiBytes = 256 << 10
	maxEmojiSide  = 128
)

var (
	emojiName   = regexp.MustCompile(`^\w{2,32}$`)
	emojiMarkup = regexp.MustCompile(`<(:\w+:)(\d+)>`)
)

// AppEmoji is one of the application's own emoji.
type AppEmoji struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	PNG  []byte `json:"-"`
}

// IsEmojiUpload reports whether r creates an emoji.
func (r Request) IsEmojiUpload() bool { return r.Route == emojisRoute && r.Method == http.MethodPost }

// AppEmojis returns the application's emoji, oldest first.
func (s *Server) AppEmojis() []AppEmoji {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.emojis)
}

// AddAppEmoji adds an emoji, as the application's owner can.
func (s *Server) AddAppEmoji(name string) {
	s.change(func() { s.emojis = append(s.emojis, AppEmoji{ID: s.newID(), Name: name}) })
}

// DeleteAppEmoji deletes an emoji, as the application's owner can. A button that
// has it is then refused, and content shows its name between colons.
func (s *Server) DeleteAppEmoji(id string) {
	s.change(func() {
		s.emojis = slices.DeleteFunc(s.emojis, func(e AppEmoji) bool { return e.ID == id })
		s.lostEmojis = append(s.lostEmojis, id)
	})
}

// refuseEmojis is outside the journal and the faults, so that a test that is not
// about emoji never meets the request that the bot makes in the background.
func refuseEmojis(w http.ResponseWriter, _ *http.Request) {
	no := refuse(CodeMissingAccess)
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(no.status)
	_, _ = w.Write(encode(no)) // a bot that has hung up needs no answer
}

func (s *Server) getEmojis(req *call) (json.RawMessage, *refusal) {
	if req.http.PathValue("application_id") != s.bot.ID {
		return nil, refuse(CodeMissingAccess)
	}
	return encode(struct {
		Items []AppEmoji `json:"items"`
	}{append([]AppEmoji{}, s.emojis...)}), nil
}

func (s *Server) postEmoji(req *call) (json.RawMessage, *refusal) {
	upload, no := decode[struct{ Name, Image string }](req.Body)
	file, isPicture := readEmojiImage(upload.Image)
	switch {
	case no != nil:
		return nil, no
	case req.http.PathValue("application_id") != s.bot.ID:
		return nil, refuse(CodeMissingAccess)
	case !emojiName.MatchString(upload.Name):
		return nil, invalid("name", "STRING_TYPE_REGEX", "Must be 2 to 32 letters, digits or underscores.")
	case !isPicture:
		return nil, invalid("image", "IMAGE_INVALID", "Must be a PNG of at most 128×128 and 256 KiB.")
	case len(s.emojis) >= maxAppEmoji:
		return nil, refuse(CodeTooManyEmojis)
	case slices.ContainsFunc(s.emojis, func(e AppEmoji) bool { return e.Name == upload.Name }):
		no = invalid("name", "APPLICATION_EMOJI_NAME_ALREADY_TAKEN", "An emoji with this name already exists.")
		no.blame = "" // Replicas may race.
		return nil, no
	}
	emoji := AppEmoji{ID: s.newID(), Name: upload.Name, PNG: file}
	s.emojis = append(s.emojis, emoji)
	return encode(emoji), nil
}

func readEmojiImage(uri string) (file []byte, ok bool) {
	data, isPNG := strings.CutPrefix(uri, "data:image/png;base64,")
	file, err := base64.StdEncoding.DecodeString(data)
	if !isPNG || err != nil || len(file) > maxEmojiBytes {
		return nil, false
	}
	size, err := png.DecodeConfig(bytes.NewReader(file))
	return file, err == nil && max(size.Width, size.Height) <= maxEmojiSide
}

// checkButtonEmojis refuses an id that the application does not have.
func (s *Server) checkButtonEmojis(rows []wireRow) *refusal {
	for y, row := range rows {
		for x, c := range row.Components {
			if c.Emoji == nil || c.Emoji.ID == "" || slices.ContainsFunc(s.emojis, func(e AppEmoji) bool { return e.ID == c.Emoji.ID }) {
				continue
			}
			no := invalid(at(at("components", y)+".components", x)+".emoji.id", "BUTTON_COMPONENT_INVALID_EMOJI", "Invalid emoji")
			if slices.Contains(s.lostEmojis, c.Emoji.ID) {
				no.blame = ""
			}
			return no
		}
	}
	return nil
}

func (s *Server) withoutLostEmojis(content string) string {
	if len(s.lostEmojis) == 0 {
		return content
	}
	return emojiMarkup.ReplaceAllStringFunc(content, func(markup string) string {
		if parts := emojiMarkup.FindStringSubmatch(markup); slices.Contains(s.lostEmojis, parts[2]) {
			return parts[1]
		}
		return markup
	})
}

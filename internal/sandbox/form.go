package sandbox

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

const (
	linkButtonStyle = 5
	mostEmojiDrawn  = 199
)

// form checks a request body and remembers the first thing wrong with it.
type form struct{ refusal *refusal }

func at(path string, index int) string { return path + "." + strconv.Itoa(index) }

func (f *form) fail(path, code, message string) {
	if f.refusal == nil {
		f.refusal = invalid(path, code, message)
	}
}

func (f *form) count(path string, n, least, most int) {
	switch {
	case n >= least && n <= most:
	case least == 0:
		f.fail(path, "BASE_TYPE_MAX_LENGTH", fmt.Sprintf("Must be %d or fewer in length.", most))
	default:
		f.fail(path, "BASE_TYPE_BAD_LENGTH", fmt.Sprintf("Must be between %d and %d in length.", least, most))
	}
}

func (f *form) length(path, text string, least, most int) {
	f.count(path, utf8.RuneCountInString(text), least, most)
}

func (f *form) require(path string, present bool) {
	if !present {
		f.fail(path, "BASE_TYPE_REQUIRED", "This field is required")
	}
}

func (f *form) embeds(embeds []Embed) {
	f.count("embeds", len(embeds), 0, 10)
	for i, e := range embeds {
		path := at("embeds", i)
		hasText := len(Message{Embeds: embeds[i : i+1]}.textParts()) > 0
		f.require(path+".description", hasText || e.Image.URL != "" || e.Thumbnail.URL != "")
		f.length(path+".title", e.Title, 0, 256)
		f.length(path+".description", e.Description, 0, 4096)
		f.length(path+".author.name", e.Author.Name, 0, 256)
		f.length(path+".footer.text", e.Footer.Text, 0, 2048)
		f.count(path+".fields", len(e.Fields), 0, 25)
		for j, field := range e.Fields {
			f.length(at(path+".fields", j)+".name", field.Name, 0, 256)
			f.length(at(path+".fields", j)+".value", field.Value, 0, 1024)
		}
	}
	if utf8.RuneCountInString(strings.Join(Message{Embeds: embeds}.textParts(), "")) > 6000 {
		f.fail("embeds", "MAX_EMBED_SIZE_EXCEEDED", "Embed size exceeds maximum size of 6000")
	}
}

// rows checks action rows and returns their contents.
func (f *form) rows(sent []wireRow) [][]Component {
	f.count("components", len(sent), 0, 5)
	var rows [][]Component
	used := map[string]bool{}
	for i, row := range sent {
		rowPath := at("components", i)
		if row.Type != actionRow {
			f.fail(rowPath+".type", "UNION_TYPE_CHOICES", "Value of field \"type\" must be one of (1,).")
		}
		f.count(rowPath+".components", len(row.Components), 1, 5)
		for j, c := range row.Components {
			path := at(rowPath+".components", j)
			f.component(path, c)
			if c.Type != Button && len(row.Components) > 1 {
				f.fail(path, "COMPONENT_LAYOUT_WIDTH_EXCEEDED", "The specified component exceeds the maximum width")
			}
			if c.CustomID != "" && used[c.CustomID] {
				f.fail(path+".custom_id", "COMPONENT_CUSTOM_ID_DUPLICATED", "Component custom id cannot be duplicated")
			}
			used[c.CustomID] = true
		}
		rows = append(rows, row.Components)
	}
	return rows
}

func (f *form) component(path string, c Component) {
	if c.Type == Button && c.Style == linkButtonStyle {
		f.length(path+".url", c.URL, 1, 512)
		f.length(path+".custom_id", c.CustomID, 0, 0)
	} else {
		f.length(path+".custom_id", c.CustomID, 1, 100)
		f.length(path+".url", c.URL, 0, 0)
	}
	switch c.Type {
	case Button:
		f.require(path+".style", c.Style >= 1 && c.Style <= linkButtonStyle)
		f.require(path+".label", strings.TrimSpace(c.Label) != "" || c.Emoji != nil)
		f.length(path+".label", c.Label, 0, 80)
		f.emoji(path+".emoji", c.Emoji)
	case SelectMenu:
		f.menu(path, c)
	default:
		f.fail(path+".type", "UNION_TYPE_CHOICES", "Value of field \"type\" must be one of (2, 3).")
	}
}

func (f *form) menu(path string, c Component) {
	least, most := c.valueRange()
	f.length(path+".placeholder", c.Placeholder, 0, 150)
	f.count(path+".max_values", most, max(least, 1), 25)
	f.count(path+".options", len(c.Options), most, 25)
	used := map[string]bool{}
	for i, option := range c.Options {
		path := at(path+".options", i)
		f.length(path+".label", option.Label, 1, 100)
		f.length(path+".value", option.Value, 1, 100)
		f.length(path+".description", option.Description, 0, 100)
		f.emoji(path+".emoji", option.Emoji)
		if used[option.Value] {
			f.fail(path+".value", "SELECT_COMPONENT_OPTION_VALUE_DUPLICATED", "The specified option value is already used")
		}
		used[option.Value] = true
	}
}

func (f *form) emoji(path string, e *Emoji) {
	if e != nil && e.ID == "" && (uniseg.GraphemeClusterCount(e.Name) != 1 || !isEmoji(e.Name)) {
		f.fail(path+".name", "BUTTON_COMPONENT_INVALID_EMOJI", "Invalid emoji")
	}
}

// isEmoji judges one grapheme cluster by the blocks that hold emoji, which
// also hold a few symbols that are not.
func isEmoji(cluster string) bool {
	first, _ := utf8.DecodeRuneInString(cluster)
	return strings.ContainsAny(cluster, "\ufe0f\u20e3") ||
		first >= 0x1F000 && first <= 0x1FAFF ||
		first >= 0x2190 && first <= 0x21AA ||
		first >= 0x231A && first <= 0x23FA ||
		first >= 0x25AA && first <= 0x27BF ||
		first >= 0x2B05 && first <= 0x2B55
}

var namedEmoji = regexp.MustCompile(`:[a-zA-Z_]\w+:`)

func countEmoji(text string) int {
	n := len(namedEmoji.FindAllStringIndex(text, -1))
	for state := -1; text != ""; {
		var cluster string
		cluster, text, _, state = uniseg.FirstGraphemeClusterInString(text, state)
		if isEmoji(cluster) {
			n++
		}
	}
	return n
}

// drawingFlaw describes what Discord accepts but would not show as meant.
func drawingFlaw(m Message) string {
	if text := m.Text(); utf8.RuneCountInString(text) > mostEmojiDrawn {
		if n := countEmoji(text); n > mostEmojiDrawn {
			return fmt.Sprintf("%d emoji, of which only %d are drawn", n, mostEmojiDrawn)
		}
	}
	for _, e := range m.Embeds {
		for _, url := range []string{e.Image.URL, e.Thumbnail.URL} {
			name, local := strings.CutPrefix(url, "attachment://")
			if local && !slices.ContainsFunc(m.Attachments, func(a Attachment) bool { return a.Filename == name }) {
				return "an embed shows " + url + ", which is not attached"
			}
		}
	}
	return ""
}

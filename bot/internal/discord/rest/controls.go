package rest

import "github.com/bwmarrin/discordgo"

// A Row is up to five buttons.
type Row []Control

// A Control is a button. discordgo's own
// types each encode themselves, which for a board costs more than storing the move.
type Control struct {
	CustomID string `json:"custom_id"`
	Disabled bool   `json:"disabled,omitempty"`

	Label string `json:"label,omitempty"`
	Emoji Emoji  `json:"emoji,omitzero"`
	Style Style  `json:"style,omitempty"`
}

// Style is a button's colour.
type Style int

// The styles: blue, grey, green and red.
const (
	Primary   = Style(discordgo.PrimaryButton)
	Secondary = Style(discordgo.SecondaryButton)
	Success   = Style(discordgo.SuccessButton)
	Danger    = Style(discordgo.DangerButton)
)

type rowJSON struct {
	Type     discordgo.ComponentType `json:"type"`
	Controls []controlJSON           `json:"components"`
}

type controlJSON struct {
	Type discordgo.ComponentType `json:"type"`
	*Control
}

func (r Row) asJSON() rowJSON {
	row := rowJSON{discordgo.ActionsRowComponent, make([]controlJSON, len(r))}
	for i := range r {
		row.Controls[i] = controlJSON{discordgo.ButtonComponent, &r[i]}
	}
	return row
}

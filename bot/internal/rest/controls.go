package rest

import "github.com/bwmarrin/discordgo"

// A Row is up to five buttons, or one menu.
type Row []Control

// A Control is a menu if it has Options, and else a button. discordgo's own
// types each encode themselves, which for a board costs more than storing the move.
type Control struct {
	CustomID string `json:"custom_id"`
	Disabled bool   `json:"disabled,omitempty"`

	Label string                    `json:"label,omitempty"`
	Emoji *discordgo.ComponentEmoji `json:"emoji,omitempty"`
	Style discordgo.ButtonStyle     `json:"style,omitempty"`

	Placeholder string                       `json:"placeholder,omitempty"`
	Options     []discordgo.SelectMenuOption `json:"options,omitempty"`
}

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
		if r[i].Options != nil {
			row.Controls[i].Type = discordgo.SelectMenuComponent
		}
	}
	return row
}

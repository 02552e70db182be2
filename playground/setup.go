package playground

import (
	"net/http"

	"github.com/clubcade/clubcade/internal/sandbox"
)

// named is a member or a channel, as the page gets it.
type named struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Manager bool   `json:"manager"`
	Locale  string `json:"locale,omitempty"`
}

func (c *chat) serveSetup(w http.ResponseWriter, _ *http.Request) {
	setup := struct {
		Bot      named             `json:"bot"`
		Members  []named           `json:"members"`
		Channels []named           `json:"channels"`
		Roles    []sandbox.Role    `json:"roles"`
		Commands []sandbox.Command `json:"commands"`
		Hints    []string          `json:"hints"`
		Locales  []string          `json:"locales"`
	}{Bot: named{ID: c.discord.BotUser().ID, Name: c.discord.BotUser().Name}, Commands: c.discord.Commands(""), Hints: c.hints()}
	setup.Members, setup.Roles, setup.Locales = c.roster(), c.roles, sandbox.Locales()
	for _, channel := range c.channels {
		setup.Channels = append(setup.Channels, named{ID: channel.ID, Name: channel.Name})
	}
	writeJSON(w, setup)
}

// hints are the commands that the welcome suggests: those that start a game, and /help.
func (c *chat) hints() []string {
	var hints []string
	for _, game := range c.games {
		if game.Party.Of != "" {
			continue
		}
		hints = append(hints, "/"+game.Name)
		for _, variant := range game.Variants {
			hints = append(hints, "/"+variant.Name)
		}
	}
	if len(c.games.Parties()) > 0 {
		hints = append(hints, "/party")
	}
	return append(hints, "/help")
}

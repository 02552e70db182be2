package chattest

import "github.com/clubcade/clubcade/internal/sandbox"

// Party is a party's message, and its players by seat.
type Party struct {
	Message sandbox.Message
	Players []sandbox.Member
}

// PartyOf has some new members open a party, join it and start it.
func (c Chat) PartyOf(game string, players int) Party {
	c.t.Helper()
	host := c.AddMember("host")
	party := Party{Message: c.Run(host, "party", sandbox.String("game", game)), Players: []sandbox.Member{host}}
	for range players - 1 {
		guest := c.AddMember("guest")
		party.Players = append(party.Players, guest)
		c.Click(guest, party.Message, "Join")
	}
	// A party that is full has started by itself, and has a pad or moves in place of its lobby's buttons.
	if c.Now(party.Message).Rows[0][0].Label == "Join" {
		c.Click(host, party.Message, "Start")
	}
	return party
}

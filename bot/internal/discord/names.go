package discord

import (
	"cmp"

	"github.com/clubcade/clubcade/internal/names"
)

// Names lists the names of the caller and of the members given as options. Outside a server there are none.
func (in *Interaction) Names() (seen []names.Sighting) {
	add := func(user User, nickname string) {
		if name := names.New(nickname, user.GlobalName, user.Username); in.Guild != "" && !user.Bot && name.Display != "" {
			seen = append(seen, names.Sighting{Guild: in.Guild, Member: user.ID, Name: name, Occasion: cmp.Or(in.Message.ID, in.ID)})
		}
	}
	add(in.Member.User, in.Member.Nickname)
	for id, member := range in.Data.Resolved.Members {
		if id != in.Caller() {
			add(in.Data.Resolved.Users[id], member.Nickname)
		}
	}
	return seen
}

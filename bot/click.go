package bot

import (
	"hash/crc32"

	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/internal/session"
	"github.com/clubcade/clubcade/internal/store"
)

func (r *request) click() session.Click {
	return session.Click{
		ID:      r.ID,
		Member:  r.caller(),
		Guild:   r.Guild,
		Channel: r.Channel,
		Access:  store.Access{Edit: r.botIsPresent(), Attach: r.botMay(discordgo.PermissionAttachFiles)},
		Message: r.Message.ID,
		Frame:   crc32.ChecksumIEEE([]byte(r.Message.Content)),
	}
}

// mayBeMove is true of whatever a player can stop their clock with.
func (r *request) mayBeMove() bool {
	does := r.control().action
	return does == play || does == pick || r.Data.Name == "move"
}

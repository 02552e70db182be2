package discord

import (
	"github.com/bwmarrin/discordgo"

	"github.com/clubcade/clubcade/internal/ids"
)

const createPublicThreads Permission = discordgo.PermissionCreatePublicThreads

// ThreadParent is the channel that this thread belongs to. It is empty outside a thread.
func (in *Interaction) ThreadParent() ids.Channel {
	if !in.InThread() {
		return "" // A channel's parent is its category.
	}
	return in.Place.Parent
}

// BotMayStartThreads is true in a channel that can have threads, if the bot may start them and post in them.
func (in *Interaction) BotMayStartThreads() bool {
	hasThreads := in.Place.Type == discordgo.ChannelTypeGuildText || in.Place.Type == discordgo.ChannelTypeGuildNews
	return hasThreads && in.AppPermissions != nil && in.BotMay(createPublicThreads) && in.BotMay(SendMessagesInThreads)
}

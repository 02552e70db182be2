package discord

import (
	"github.com/bwmarrin/discordgo"
)

// Permission is one of Discord's permissions, or a set of them.
type Permission int64

// The permissions that the bot asks about.
const (
	ViewChannel           Permission = discordgo.PermissionViewChannel
	SendMessages          Permission = discordgo.PermissionSendMessages
	SendMessagesInThreads Permission = discordgo.PermissionSendMessagesInThreads
	AttachFiles           Permission = discordgo.PermissionAttachFiles

	readMessageHistory Permission = discordgo.PermissionReadMessageHistory
	manageServer       Permission = discordgo.PermissionManageServer
	administrator      Permission = discordgo.PermissionAdministrator
	useExternalApps    Permission = 1 << 50
)

func (p Permission) allows(wanted Permission) bool { return p&(wanted|administrator) != 0 }

// BotIsPresent is false where only a member's own install brought the bot.
func (in *Interaction) BotIsPresent() bool {
	return in.Context == inBotDM || in.Context == inGuild && (in.InstalledBy.Guild != "" || in.InstalledBy.User == "")
}

// BotMay reports whether the bot has a permission in this channel.
func (in *Interaction) BotMay(do Permission) bool {
	return in.AppPermissions == nil || in.AppPermissions.allows(do)
}

// BotSeesChannel is true if the bot can reach its messages here with no interaction's token.
func (in *Interaction) BotSeesChannel() bool {
	return in.BotIsPresent() && (in.Context == inBotDM || in.BotMay(ViewChannel))
}

// FromManager is true if the caller has Manage Server.
func (in *Interaction) FromManager() bool { return in.Member.Permissions.allows(manageServer) }

// RepliesAreHidden is true where Discord makes every reply private.
func (in *Interaction) RepliesAreHidden() bool {
	return in.Guild != "" && !in.BotIsPresent() && !in.Member.Permissions.allows(useExternalApps)
}

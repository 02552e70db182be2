package present

import (
	"github.com/clubcade/clubcade/bot/internal/words"
	"github.com/clubcade/clubcade/internal/announcements/fault"
	"github.com/clubcade/clubcade/internal/ids"
	"github.com/clubcade/clubcade/internal/locale"
	"github.com/clubcade/clubcade/phrase"
)

// Fault tells a manager what is wrong with a channel or a role, and how to put it right.
func Fault(found fault.Fault) phrase.Phrase {
	channel := phrase.With("channel", words.Channels(ids.Channel(found.Of)))
	role := phrase.With("role", words.Role(ids.Role(found.Of)))
	switch found.Code {
	case fault.ChannelGone:
		return locale.Say("fault.channel-gone")
	case fault.ChannelClosed:
		return locale.Say("fault.channel-closed", channel)
	case fault.PostRefused:
		return locale.Say("fault.post-refused", channel)
	case fault.RoleGone:
		return locale.Say("fault.role-gone")
	case fault.RoleModerates:
		return locale.Say("fault.role-moderates", role)
	case fault.RoleIsEveryone:
		return locale.Say("fault.role-is-everyone")
	case fault.RoleIsManaged:
		return locale.Say("fault.role-is-managed", role)
	case fault.RoleTooHigh:
		return locale.Say("fault.role-too-high", role)
	case fault.NoManageRoles:
		return locale.Say("fault.no-manage-roles", role)
	default: // A newer replica found it.
		return phrase.Literal(string(found.Code))
	}
}

// StandingFault is a [Fault] that is holding something up.
func StandingFault(found fault.Fault) phrase.Phrase {
	return words.Sentences(phrase.Literal("⚠️"), Fault(found), locale.Say("fault.nothing-lost"))
}

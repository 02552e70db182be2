// Package fault names what is wrong with a club's channel or role, which only its managers can put right.
package fault

// Code says what is wrong. Codes are stored, so their values never change.
type Code string

// What can be wrong with a channel.
const (
	ChannelGone   Code = "channel-gone"
	ChannelClosed Code = "channel-closed"
	PostRefused   Code = "post-refused"
)

// What can be wrong with a role.
const (
	RoleGone       Code = "role-gone"
	RoleModerates  Code = "role-moderates"
	RoleIsEveryone Code = "role-is-everyone"
	RoleIsManaged  Code = "role-is-managed"
	RoleTooHigh    Code = "role-too-high"
	NoManageRoles  Code = "no-manage-roles"
)

// Fault is what is wrong, and with what.
type Fault struct {
	Code Code
	// Of is the id of the channel or the role.
	Of string
}

func (f Fault) Error() string { return string(f.Code) + ": " + f.Of }

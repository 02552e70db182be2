package match

import (
	"github.com/clubcade/clubcade/internal/locale"
)

// What a member is told when a click changes nothing.
var (
	ErrOver          = locale.Refuse("refusal.over")
	ErrNotYours      = locale.Refuse("refusal.not-yours")
	ErrRepeated      = locale.Refuse("refusal.repeated")
	ErrUnplayable    = locale.Refuse("refusal.unplayable")
	errNoSuchControl = locale.Refuse("refusal.no-such-control")
	errDoubleClick   = locale.Refuse("refusal.double-click")
	errOldChoice     = locale.Refuse("refusal.old-choice")
	errHeld          = locale.Refuse("refusal.held")
	errOut           = locale.Refuse("refusal.out")
	errStillPlaying  = locale.Refuse("refusal.still-playing")
)

// Refusals at a challenge.
var (
	errNotAccepted   = locale.Refuse("refusal.not-accepted")
	errNotChallenged = locale.Refuse("refusal.not-challenged")
	errAccepted      = locale.Refuse("refusal.accepted")
	errOwnChallenge  = locale.Refuse("refusal.own-challenge")
	errOpenChallenge = locale.Refuse("refusal.open-challenge")
	errSelfChallenge = locale.Refuse("refusal.self-challenge")
)

// Refusals at a group's lobby.
var (
	errNotStarted = locale.Refuse("refusal.not-started")
	errJoined     = locale.Refuse("refusal.joined")
	errNotJoined  = locale.Refuse("refusal.not-joined")
	errNotOpener  = locale.Refuse("refusal.not-opener")
	errRoundOver  = locale.Refuse("refusal.round-over")
	errStarted    = locale.Refuse("refusal.started")
)

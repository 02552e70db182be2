package present

import (
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/internal/ids"
)

// The buttons and menus on a match's message.
var (
	Accept  = interact.ButtonFor[ids.Match]("accept")
	Decline = interact.ButtonFor[ids.Match]("decline")
	Play    = interact.ButtonFor[ids.Match]("play")
	Pick    = interact.ButtonFor[ids.Match]("pick")
	Rematch = interact.ButtonFor[ids.Match]("rematch")
	Steer   = interact.ButtonFor[ids.Match]("steer")
	Pause   = interact.ButtonFor[ids.Match]("pause")
	Quit    = interact.ButtonFor[ids.Match]("quit")
)

// The buttons on a tournament's message.
var (
	Join        = interact.ButtonFor[ids.Match]("join")
	Leave       = interact.ButtonFor[ids.Match]("leave")
	UseDecisive = interact.ButtonFor[ids.Match]("decisive-board")
)

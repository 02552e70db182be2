package present

import (
	"github.com/clubcade/clubcade/bot/internal/interact"
	"github.com/clubcade/clubcade/internal/ids"
)

// The buttons on a match's message.
var (
	Accept  = interact.ButtonFor[ids.Match]("accept")
	Decline = interact.ButtonFor[ids.Match]("decline")
	Start   = interact.ButtonFor[ids.Match]("start")
	Play    = interact.ButtonFor[ids.Match]("play")
	Spell   = interact.ButtonFor[ids.Match]("spell")
	Rematch = interact.ButtonFor[ids.Match]("rematch")
	Steer   = interact.ButtonFor[ids.Match]("steer")
	Pause   = interact.ButtonFor[ids.Match]("pause")
	Key     = interact.ButtonFor[ids.Match]("key")
	Quit    = interact.ButtonFor[ids.Match]("quit")
	Hand    = interact.ButtonFor[ids.Match]("hand")
	// AddComputer is on a group's lobby.
	AddComputer = interact.ButtonFor[ids.Match]("computer")
	// PlayHand is Play on a private hand.
	PlayHand = interact.ButtonFor[ids.Match]("play-hand")
	// Pick is a menu, which only old messages have.
	Pick = interact.ButtonFor[ids.Match]("pick")
)

// The buttons on a tournament's message.
var (
	Join        = interact.ButtonFor[ids.Tournament]("join")
	Leave       = interact.ButtonFor[ids.Tournament]("leave")
	PlayRun     = interact.ButtonFor[ids.Tournament]("play-run")
	TieBreaks   = interact.ButtonFor[ids.Tournament]("tie-breaks")
	UseDecisive = interact.ButtonFor[ids.Tournament]("decisive-board")
)

// The buttons on a league's messages. They name a player by seed.
var (
	MyMatches     = interact.ButtonFor[ids.Tournament]("my-matches")
	ShowStandings = interact.ButtonFor[ids.Tournament]("show-standings")
	CallOpponent  = interact.ButtonFor[ids.Tournament]("call")
	AcceptCall    = interact.ButtonFor[ids.Tournament]("accept-call")
	DeclineCall   = interact.ButtonFor[ids.Tournament]("decline-call")
)

package faults

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/club"
	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/chattest"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
)

// A newsroom is a manager, and the channel to which they send a club's announcements.
type newsroom struct {
	chattest.Chat
	manager sandbox.Member
}

func newNewsroom(t testing.TB, discord *sandboxtest.Discord, guild string) newsroom {
	return newsroom{chattest.New(t, discord).In(sandbox.ChannelOptions{Guild: guild}), discord.AddMember("M", sandbox.ManagesServer)}
}

func (n newsroom) set(option, value string) {
	n.Whispers(n.Run(n.manager, "club settings", sandbox.String(option, value)), n.manager, "Announcements:")
}

// bringMorning moves the club east until its morning has come, since a real clock cannot be hurried.
func (n newsroom) bringMorning() {
	// Offsets from -12 to +11 reach every hour, and leave room for three more.
	before := (club.MorningHour-2-time.Now().UTC().Hour()+36)%24 - 12
	n.set("time-zone", fmt.Sprintf("UTC%+d", before))
	n.set("announcements", "here")
	n.set("time-zone", fmt.Sprintf("UTC%+d", before+3))
	n.awaitPost("Today's daily is open")
}

// closeSeason waits until the champions are announced, and their role has passed to members of the crowd.
func (n newsroom) closeSeason(role sandbox.Role, members *crowd) {
	n.Click(n.manager, n.Run(n.manager, "club season"), "Close the season")
	n.awaitPost("Champions**")
	eventually(members.t, func() string {
		holders := n.Holders(role)
		stale := slices.ContainsFunc(holders, func(id string) bool { return members.members[id].ID == "" })
		return unless(len(holders) > 0 && !stale, fmt.Sprint("the champions' role is held by ", holders))
	})
}

func (n newsroom) awaitPost(text string) {
	n.Until(func() bool {
		return slices.ContainsFunc(n.posts(), func(post sandbox.Message) bool { return strings.Contains(post.Content, text) })
	}, func() string { return "no announcement says " + text })
}

func (n newsroom) posts() []sandbox.Message { return n.Messages(n.Channel, n.BotUser()) }

// Package ids gives each kind of id a type of its own, so that one cannot be
// passed for another. Discord's are decimal numbers that grow with time.
package ids

import (
	"cmp"
	"crypto/rand"
	"strconv"
	"strings"
	"time"
)

type (
	// Member is a Discord user.
	Member string
	// Guild is a server. It is empty in a direct message.
	Guild string
	// Channel is a channel, thread or direct message.
	Channel string
	// Role is a role in a server.
	Role string
	// Message is a message in a channel.
	Message string
	// Interaction is one press, pick or command.
	Interaction string
	// Match is the id of the interaction that made a match or, for a
	// tournament's match, the tournament's id and a serial number.
	Match string
	// Tournament is the id of the interaction that opened a tournament.
	Tournament string
)

// After reports whether an interaction came later than another.
func (i Interaction) After(other Interaction) bool {
	return cmp.Or(cmp.Compare(len(i), len(other)), cmp.Compare(i, other)) > 0
}

// SentAt is when Discord made an interaction, by its own clock, counted from its own epoch.
func (i Interaction) SentAt() time.Duration {
	return time.Duration(milliseconds(string(i))) * time.Millisecond
}

// Shard is which of count shards a server falls to. A direct message comes to shard 0.
func (g Guild) Shard(count int) int { return int(milliseconds(string(g)) % uint64(max(count, 1))) }

func milliseconds(id string) uint64 {
	number, _ := strconv.ParseUint(id, 10, 64)
	return number >> 22
}

// AliasPrefix begins the id that takes an erased member's place.
const AliasPrefix = "forgotten-"

// NewAlias returns a random id to take an erased member's place.
func NewAlias() Member { return Member(AliasPrefix + rand.Text()[:12]) }

// Forgotten is true of an erased member's alias.
func (m Member) Forgotten() bool { return strings.HasPrefix(string(m), AliasPrefix) }

const computerPrefix = "computer-"

// Computer stands in for a member in a seat that the computer fills. A party numbers them from 1.
func Computer(number int) Member { return Member(computerPrefix + strconv.Itoa(number)) }

// ComputerNumber is the number that was given to [Computer], or 0 for anyone else.
func (m Member) ComputerNumber() int {
	digits, found := strings.CutPrefix(string(m), computerPrefix)
	if !found {
		return 0
	}
	number, _ := strconv.Atoi(digits)
	return number
}

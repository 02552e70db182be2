package faults

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
)

// crowd is members who play game after game. They go only by what they see,
// so a click that is lost is simply made again.
type crowd struct {
	t       testing.TB
	discord *sandboxtest.Discord
	chance  *rand.Rand
	members map[string]sandbox.Member
	tables  []*table
	// leaving stops tables from starting another game.
	leaving bool

	sent []*sandbox.Interaction
	// commands holds the ids of those that were commands. A match takes its id from one.
	commands []string
	// presses counts how often each member has pressed each button.
	presses map[press]int
}

type press struct{ member, customID string }

func newCrowd(t testing.TB, discord *sandboxtest.Discord, chance *rand.Rand) *crowd {
	return &crowd{t: t, discord: discord, chance: chance, members: map[string]sandbox.Member{}, presses: map[press]int{}}
}

// seat adds tables, which take a step in every round of clicks.
func (c *crowd) seat(pastimes ...pastime) {
	for _, pastime := range pastimes {
		c.tables = append(c.tables, c.newTable(pastime))
	}
}

// newTable gives some new members a channel.
func (c *crowd) newTable(pastime pastime) *table {
	seated := &table{crowd: c, pastime: pastime, channel: c.discord.AddChannel(sandbox.ChannelOptions{})}
	for i, name := range []string{"A", "B", "C", "D"} {
		seated.players[i] = c.discord.AddMember(name)
		c.members[seated.players[i].ID] = seated.players[i]
	}
	return seated
}

// click has every table take its next step, and does not wait for the answers.
func (c *crowd) click() []*sandbox.Interaction {
	before := len(c.sent)
	for _, table := range c.tables {
		table.step()
	}
	return slices.Clone(c.sent[before:])
}

// play is rounds of clicks, each answered or timed out before the next.
func (c *crowd) play(rounds int) {
	for range rounds {
		c.await(c.click())
	}
}

func (c *crowd) await(clicks []*sandbox.Interaction) {
	for _, click := range clicks {
		_, _ = click.Wait(c.t.Context()) // A fault may well cost a click its answer.
	}
}

func (c *crowd) awaitAnswers() { c.await(c.sent) }

// finish plays until every table has seen a game through, and has none going.
func (c *crowd) finish() {
	c.leaving = true
	unfinished := func() string {
		c.play(3)
		for _, table := range c.tables {
			if !table.done() {
				return "a table cannot finish:\n" + table.transcript()
			}
		}
		return ""
	}
	// On a busy machine a long series outlasts any fixed time, so the clock starts after enough rounds for it.
	for range 20 {
		if unfinished() == "" {
			return
		}
	}
	eventually(c.t, unfinished)
}

func (c *crowd) note(in *sandbox.Interaction, err error) {
	// There may be no gateway session, or the button may have just gone.
	if !errors.Is(err, sandbox.ErrOffline) && !errors.Is(err, sandbox.ErrRefused) {
		must(c.t, err)
		c.sent = append(c.sent, in)
	}
}

// press presses the button whose custom id ends in name.
func (c *crowd) press(member sandbox.Member, message sandbox.Message, name string) {
	id := subject(message) + ":" + name
	c.presses[press{member.ID, id}]++
	c.note(c.discord.ForcePress(member, message.ID, id))
}

var mention = regexp.MustCompile(`<@(\d+)>`)

// toMove lists the members that a board is waiting for.
func (c *crowd) toMove(board sandbox.Message) (members []sandbox.Member) {
	if waiting, _, found := strings.Cut(status(board), " to move"); found {
		for _, id := range mention.FindAllStringSubmatch(waiting, -1) {
			members = append(members, c.members[id[1]])
		}
	}
	return members
}

// status is a message's last line.
func status(message sandbox.Message) string {
	return message.Content[strings.LastIndex(message.Content, "\n")+1:]
}

// subject is the id of the match or tournament that a message shows, if any.
func subject(message sandbox.Message) string {
	if len(message.Rows) == 0 {
		return ""
	}
	id, _, _ := strings.Cut(message.Rows[0][0].CustomID, ":")
	return id
}

// choices names the buttons that would carry a message's game on.
func choices(message sandbox.Message) (names []string) {
	for _, button := range slices.Concat(message.Rows...) {
		if _, name, _ := strings.Cut(button.CustomID, ":"); !button.Disabled && !slices.Contains([]string{"rematch:", "tie-breaks:", "hand:"}, name) {
			names = append(names, name)
		}
	}
	return names
}

func isOver(message sandbox.Message) bool { return len(choices(message)) == 0 }

func isChallenge(message sandbox.Message) bool {
	return strings.HasSuffix(message.Rows[0][0].CustomID, ":accept:")
}

func isStandings(message sandbox.Message) bool {
	return strings.HasSuffix(message.Rows[0][0].CustomID, ":join:")
}

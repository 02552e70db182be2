// Package chattest lets a test of the bot read like a chat: one member
// challenges, another accepts, a cell is pressed, the message says this.
package chattest

import (
	"context"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/sandboxtest"
)

// patience only ends a test that is failing anyway.
const patience = 45 * time.Second

// Chat is one channel of a stand-in. A and B are the players, and C is anyone else.
type Chat struct {
	*sandboxtest.Discord
	A, B, C sandbox.Member
	Channel sandbox.Channel
	t       testing.TB
}

// New adds three members and a text channel to a stand-in.
func New(t testing.TB, discord *sandboxtest.Discord) Chat {
	chat := Chat{Discord: discord, t: t}
	chat.C = discord.AddMember("C")
	return chat.WithNewPlayers().In(sandbox.ChannelOptions{})
}

// In moves the members to a new channel.
func (c Chat) In(options sandbox.ChannelOptions) Chat {
	c.Channel = c.AddChannel(options)
	return c
}

// WithNewPlayers puts two other members in the places of A and B.
func (c Chat) WithNewPlayers() Chat {
	c.A, c.B = c.AddMember("A"), c.AddMember("B")
	return c
}

// Answer waits for the first answer to what a member did.
func (c Chat) Answer(in *sandbox.Interaction, err error) sandbox.Answer {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
	answer, err := in.Wait(c.t.Context())
	if err != nil {
		c.t.Fatal(err)
	}
	return answer
}

// Run sends a slash command, and returns the reply.
func (c Chat) Run(member sandbox.Member, path string, options ...sandbox.Option) sandbox.Message {
	c.t.Helper()
	return c.Answer(c.Command(member, c.Channel, path, options...)).Message
}

// Move sends /move.
func (c Chat) Move(member sandbox.Member, x, y int) sandbox.Message {
	c.t.Helper()
	return c.Run(member, "move", sandbox.Int("x", x), sandbox.Int("y", y))
}

// Control finds a button by its label or emoji, or by the move it plays.
func (c Chat) Control(message sandbox.Message, name string) sandbox.Component {
	c.t.Helper()
	for _, row := range c.Now(message).Rows {
		for _, control := range row {
			if control.Label == name || strings.HasSuffix(control.CustomID, ":"+name) ||
				control.Emoji != nil && control.Emoji.Name == name {
				return control
			}
		}
	}
	c.t.Fatalf("no control %q on:\n%s", name, c.Now(message).Text())
	return sandbox.Component{}
}

// Tap presses a button, even a disabled one, without waiting for the answer.
func (c Chat) Tap(member sandbox.Member, message sandbox.Message, name string) (*sandbox.Interaction, error) {
	c.t.Helper()
	return c.ForcePress(member, message.ID, c.Control(message, name).CustomID)
}

// Click presses a button, and returns the updated message or the private reply.
// A test is quicker than any member, so a press that is taken for half of a
// double click is made again after a moment.
func (c Chat) Click(member sandbox.Member, message sandbox.Message, name string) sandbox.Message {
	c.t.Helper()
	press := func() sandbox.Message { return c.Answer(c.Tap(member, message, name)).Message }
	if answer := press(); !strings.Contains(answer.Content, "Press again if you meant it") {
		return answer
	}
	time.Sleep(DoubleClick)
	return press()
}

// DoubleClick is how long the bot ignores a member after a press of theirs changes the buttons.
const DoubleClick = 400 * time.Millisecond

// Challenge has A challenge B.
func (c Chat) Challenge(game string, options ...sandbox.Option) sandbox.Message {
	c.t.Helper()
	challenge := c.Run(c.A, game, append(options, sandbox.User("opponent", c.B))...)
	c.Says(challenge, "challenges")
	return challenge
}

// Duel has A challenge B, and B accept.
func (c Chat) Duel(game string, options ...sandbox.Option) sandbox.Message {
	c.t.Helper()
	board := c.Click(c.B, c.Challenge(game, options...), "Accept")
	c.Says(board, "to move")
	return board
}

// Play has whoever the message says is to move press each button in turn.
func (c Chat) Play(board sandbox.Message, moves ...string) sandbox.Message {
	c.t.Helper()
	for _, move := range moves {
		if board = c.Click(c.LastMentioned(c.Now(board)), board, move); board.PrivateTo != "" {
			c.t.Fatalf("%s was refused: %s", move, board.Content)
		}
	}
	return board
}

// Now returns a message as it is at this moment.
func (c Chat) Now(message sandbox.Message) sandbox.Message {
	c.t.Helper()
	latest, ok := c.Message(message.ID)
	if !ok {
		c.t.Fatalf("this message is gone:\n%s", message.Text())
	}
	return latest
}

// Eventually waits until a message has some text in it.
func (c Chat) Eventually(message sandbox.Message, text string) sandbox.Message {
	c.t.Helper()
	c.Until(func() bool { return strings.Contains(c.Now(message).Text(), text) }, func() string {
		return "want " + text + " in:\n" + c.Now(message).Text()
	})
	return c.Now(message)
}

// Until waits for a condition on the stand-in, and fails with complaint if it never holds.
func (c Chat) Until(done func() bool, complaint func() string) {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.t.Context(), patience)
	defer cancel()
	if c.Await(ctx, done) != nil {
		c.t.Fatal(complaint())
	}
}

// Says checks that a message is public and has each piece of text in it.
func (c Chat) Says(message sandbox.Message, texts ...string) {
	c.t.Helper()
	c.check(message, "", texts)
}

// Whispers checks that a message is for one member alone and has each piece of text in it.
func (c Chat) Whispers(message sandbox.Message, member sandbox.Member, texts ...string) {
	c.t.Helper()
	c.check(message, member.ID, texts)
}

func (c Chat) check(message sandbox.Message, privateTo string, texts []string) {
	c.t.Helper()
	if message.PrivateTo != privateTo {
		c.t.Fatalf("private to %q, want %q:\n%s", message.PrivateTo, privateTo, message.Text())
	}
	for _, text := range texts {
		if !strings.Contains(message.Text(), text) {
			c.t.Fatalf("want %q in:\n%s", text, message.Text())
		}
	}
}

var mentions = regexp.MustCompile(`<@(\d+)>`)

// LastMentioned is the member to move or, at the end, the winner.
func (c Chat) LastMentioned(message sandbox.Message) sandbox.Member {
	c.t.Helper()
	if all := mentions.FindAllStringSubmatch(message.Content, -1); len(all) > 0 {
		for _, member := range []sandbox.Member{c.A, c.B, c.C} {
			if member.ID == all[len(all)-1][1] {
				return member
			}
		}
	}
	c.t.Fatalf("the last mention is not of A, B or C:\n%s", message.Content)
	return sandbox.Member{}
}

// Mention is how a message names a member.
func Mention(member sandbox.Member) string { return "<@" + member.ID + ">" }

// Wins is how a message names the winner.
func Wins(member sandbox.Member) string { return Mention(member) + " wins" }

// ToMove is how a message names the member to move.
func ToMove(member sandbox.Member) string { return Mention(member) + " to move" }

// Taken counts the cells of a button board that hold a mark.
func Taken(board sandbox.Message) (taken int) {
	for _, row := range board.Rows {
		for _, cell := range row {
			if cell.Emoji != nil {
				taken++
			}
		}
	}
	return taken
}

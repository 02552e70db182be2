package bot_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
	"github.com/clubcade/clubcade/internal/testing/effort"
)

var (
	firstSequence = flag.Int("sequence", 0, "the seed of the first sequence of members' actions")
	sequenceCount = flag.Int("sequences", effort.Pick(2, 7), "how many sequences of members' actions to try")
)

func TestNoSequenceOfActionsCheatsTheClub(t *testing.T) {
	for seed := *firstSequence; seed < *firstSequence+*sequenceCount; seed++ {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			t.Parallel()
			inClub(t, func(_ *testing.T, c *club) {
				s := newSequence(c, seed)
				for range 4 {
					s.followWhims(15)
					s.walkAway()
					s.checkNoOneIsTiedUp()
				}
				s.checkResults()
			})
		})
	}
}

// A sequence is three members doing as they please in two channels. They and the
// checks know only what the chat shows.
type sequence struct {
	*club
	chance   *rand.Rand
	members  []sandbox.Member
	manager  sandbox.Member
	channels []sandbox.Channel

	// duels are by the id of their message.
	duels map[string]*seenDuel
	// dailies holds the message of each counted run.
	dailies map[seenDaily]string
	// story is what was done and answered, to explain a failure.
	story []string
}

func newSequence(c *club, seed int) *sequence {
	s := &sequence{
		club: c, chance: rand.New(rand.NewPCG(uint64(seed), 0)),
		members: []sandbox.Member{c.A, c.B, c.C}, manager: c.AddMember("M", sandbox.ManagesServer),
		channels: []sandbox.Channel{c.Channel, c.AddChannel(sandbox.ChannelOptions{Name: "lounge"})},
		duels:    map[string]*seenDuel{}, dailies: map[seenDaily]string{},
	}
	c.t.Cleanup(func() {
		if c.t.Failed() {
			names := strings.NewReplacer(c.A.ID, "A", c.B.ID, "B", c.C.ID, "C", s.manager.ID, "M")
			c.t.Logf("-sequence %d -sequences 1 did this:\n%s", seed, names.Replace(strings.Join(s.story, "\n")))
		}
	})
	return s
}

// followWhims has favourites, which differ each time. An even mix would seldom
// repeat anything often enough to reach a limit.
func (s *sequence) followWhims(count int) {
	tastes := slices.Clone(whims)
	for _, whim := range whims {
		for range oneAmong(s.chance, 0, 0, 1, 8) {
			tastes = append(tastes, whim)
		}
	}
	for range count {
		s.Channel = s.channels[s.chance.IntN(4)/3] // Mostly the same one, so that games get in each other's way.
		oneAmong(s.chance, tastes...)(s, oneAmong(s.chance, s.members...))
	}
}

func oneAmong[T any](chance *rand.Rand, choices ...T) T { return choices[chance.IntN(len(choices))] }

func (s *sequence) anyoneBut(member sandbox.Member) sandbox.Member {
	return s.members[(slices.Index(s.members, member)+1+s.chance.IntN(2))%len(s.members)]
}

// send types a command, and returns the reply.
func (s *sequence) send(member sandbox.Member, path string, options ...sandbox.Option) sandbox.Message {
	in, err := s.Command(member, s.Channel, path, options...)
	return s.outcome(member, "/"+path, in, err)
}

// press returns the reply, or else the pressed message as the press left it.
func (s *sequence) press(member sandbox.Member, message sandbox.Message, button sandbox.Component) sandbox.Message {
	in, err := s.Press(member, message.ID, button.CustomID)
	if errors.Is(err, sandbox.ErrRefused) { // The button has gone since they looked.
		return sandbox.Message{}
	}
	answer := s.outcome(member, "presses "+button.CustomID, in, err)
	if duel := s.duels[message.ID]; duel != nil && answer.ID == message.ID && strings.Contains(button.CustomID, ":play:") {
		duel.moved[member.ID] = true
	}
	return answer
}

// pressNamed presses a button by its label, if the message has it.
func (s *sequence) pressNamed(member sandbox.Member, message sandbox.Message, label string) sandbox.Message {
	for _, button := range enabledButtons(message) {
		if button.Label == label {
			return s.press(member, message, button)
		}
	}
	return sandbox.Message{}
}

func (s *sequence) outcome(member sandbox.Member, what string, in *sandbox.Interaction, err error) sandbox.Message {
	answer := s.Answer(in, err).Message
	s.wait(oneAmong(s.chance, 100*time.Millisecond, time.Second, time.Second, 2*time.Second))
	if replies := in.Messages(); len(replies) > 0 {
		answer = replies[0]
	}
	s.story = append(s.story, fmt.Sprintf("%s #%s %s %s: %s", in.At.UTC().Format(time.Stamp), s.Channel.Name, member.Name, what, statusLine(answer)))
	if strings.Contains(answer.Content, "went wrong on my side") {
		s.t.Errorf("%s %s, and the bot failed", member.Name, what)
	}
	return answer
}

func (s *sequence) wait(d time.Duration) {
	s.passDays(d) // Every sequence adds up to hours at least.
	s.look()
}

// pressable lists the messages of this channel on which a member has something to press.
func (s *sequence) pressable(member sandbox.Member) []sandbox.Message {
	return slices.DeleteFunc(s.Messages(s.Channel, member), func(m sandbox.Message) bool { return len(enabledButtons(m)) == 0 })
}

func enabledButtons(message sandbox.Message) []sandbox.Component {
	return slices.DeleteFunc(slices.Concat(message.Rows...), func(c sandbox.Component) bool {
		return c.Disabled || c.Type != sandbox.Button || c.URL != ""
	})
}

func statusLine(message sandbox.Message) string {
	return message.Content[strings.LastIndex(message.Content, "\n")+1:]
}

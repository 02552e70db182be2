package bot_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/clubcade/clubcade/internal/sandbox"
)

func TestRPSNamesBothPicksAndTheResult(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		seen := map[string]bool{}
		for range 25 {
			for _, typed := range []string{"rock", " ROCK ", "1"} {
				seen[c.Run(c.A, "rps", sandbox.String("move", typed)).Content] = true
			}
		}
		want := map[string]bool{
			"You picked **rock** and I picked **rock**.\nWe both picked 🪨 rock. It is a draw.":   true,
			"You picked **rock** and I picked **paper**.\n📄 paper beats 🪨 rock. You lose.":       true,
			"You picked **rock** and I picked **scissors**.\n🪨 rock beats ✂️ scissors. You win.": true,
		}
		if diff := cmp.Diff(want, seen); diff != "" {
			t.Error(diff)
		}
		c.Whispers(c.Run(c.A, "rps", sandbox.String("move", "lizard")), c.A, "1. rock\n2. paper\n3. scissors")
	})
}

func TestRPSSuggestsMoves(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		for typed, want := range map[string]string{"": "[rock paper scissors]", "O": "[rock scissors]", "2": "[paper]", "zzz": "[]"} {
			var names []string
			for _, choice := range c.Answer(c.Autocomplete(c.A, c.Channel, "rps", sandbox.Focused("move", typed))).Choices {
				names = append(names, choice.Value)
			}
			if got := fmt.Sprint(names); got != want {
				t.Errorf("%q suggests %s, want %s", typed, got, want)
			}
		}
	})
}

func TestPigLatinPingsNoOneAndKeepsWhatIsNotAWord(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		kept := " @everyone <@&7> <@" + c.B.ID + "> <:cat:99> https://example.com/a?b=c !?"
		reply := c.Run(c.A, "piglatin", sandbox.String("text", "Hello,"+kept))
		if reply.Content != "elloHay,"+kept || len(reply.Pinged) > 0 {
			t.Errorf("got %q, which pinged %v", reply.Content, reply.Pinged)
		}
	})
}

func TestPigLatinWorksOnAMessage(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		translate := func(text string) sandbox.Message {
			said, err := c.Say(c.B, c.Channel, text)
			if err != nil {
				t.Fatal(err)
			}
			return c.Answer(c.MessageCommand(c.A, said.ID, "Pig Latin")).Message
		}
		c.Says(translate("my string"), "ymay ingstray")
		c.Whispers(translate(""), c.A, "no text")
	})
}

func TestALongTranslationArrivesWholeAsAFile(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		long := sandbox.String("text", strings.Repeat("pig ", 1000))
		files := c.Run(c.A, "piglatin", long).Attachments
		if len(files) != 1 || string(files[0].Data) != strings.Repeat("igpay ", 1000) {
			t.Errorf("want the whole translation in one file, got %d files", len(files))
		}
		c.Whispers(c.Run(c.A, "piglatin", sandbox.String("text", strings.Repeat("a", 6001)), sandbox.Unchecked()), c.A, "at most 6000")

		c.Inject(sandbox.Fault{Match: hasFiles, Code: sandbox.CodeMissingPermissions})
		c.Whispers(c.Run(c.A, "piglatin", long), c.A, "Attach Files")
	})
}

func hasFiles(r sandbox.Request) bool { return r.Files > 0 }

func TestVectorShowsFiguresAndADiagram(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		sum := sandbox.String("expression", "53@20 + 34@63")
		reply := c.Run(c.A, "vector calc", sum)
		c.Says(reply, "65.24", "48.42", "81.25", "36.58°")
		if len(reply.Attachments) != 1 {
			t.Errorf("%d attachments, want the diagram", len(reply.Attachments))
		}
		c.Inject(sandbox.Fault{Match: hasFiles, Code: sandbox.CodeMissingPermissions})
		c.Says(c.Run(c.A, "vector calc", sum), "65.24", "Attach Files")

		v := sandbox.String("vector", "(3, 4)")
		c.Says(c.Run(c.A, "vector set-resultant", v, sandbox.String("magnitude", "13"), sandbox.String("change", "vertical")), "12.65", "76.66°")
		c.Says(c.Run(c.A, "vector set-angle", v, sandbox.String("angle", "45")), "5.66")
		c.Whispers(c.Run(c.A, "vector set-resultant", v, sandbox.String("magnitude", "2")), c.A, "magnitude")
	})
}

func TestVectorRefusesTheAbsurd(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		for expression, cause := range map[string]string{
			"1e999@0":                          "too large",
			strings.Repeat("1@0+", 1400) + "0": "1000",
			strings.Repeat("(", 5000):          "1000",
		} {
			c.Whispers(c.Run(c.A, "vector calc", sandbox.String("expression", expression)), c.A, cause)
		}
	})
}

func TestHelpListsEveryCommand(t *testing.T) {
	inClub(t, func(_ *testing.T, c *club) {
		help := c.Run(c.A, "help")
		for _, command := range c.Commands("") {
			c.Whispers(help, c.A, command.Name)
		}
		c.Whispers(c.Run(c.A, "retired", sandbox.Unchecked()), c.A, "/help")
	})
}

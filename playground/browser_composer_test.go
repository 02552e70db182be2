package playground_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const suggestion = "#composer-list [role=option]"

func TestBrowserCompletesCommands(t *testing.T) {
	page := openPlayground(t, "Blue")

	page.write("/")
	page.see(suggestion, "/vector set-angle")
	page.press(kb.Escape)
	page.see(composerField+"[aria-expanded=false]", "")
	page.seeNo(suggestion, "")

	page.press("fro" + kb.Enter)
	page.composerHolds("/frogger ")
	page.press(kb.ArrowDown + kb.ArrowDown)
	page.see(composerField+"[aria-activedescendant]", "")
	page.see(suggestion+"[aria-selected=true]", "step")
	page.press(kb.Enter + "sty" + kb.Tab + "a" + kb.Tab)
	page.composerHolds("/frogger step style:ascii ")

	page.send("/tournament")
	page.composerHolds("/tournament create ") // By the alphabet it would be cancel.

	page.write("/tictactoe @gr" + kb.Tab)
	page.composerHolds("/tictactoe @Green ")

	page.write("/rps sci")
	page.seeNo(suggestion, "paper")
	page.see(suggestion, "scissors")
	page.press(kb.Tab + kb.Enter)
	page.see(anyMessage, "You picked scissors")
	page.composerHolds("")
}

func TestBrowserCompletesAPartOfAValueOnEnter(t *testing.T) {
	page := openPlayground(t, "Blue")
	page.send("/rps sc")
	page.composerHolds("/rps scissors ")
	page.press(kb.Enter)
	page.see(anyMessage, "You picked scissors")

	page.send("/rps 2")
	page.see(anyMessage, "You picked paper")
}

func TestBrowserRunsANamedTextOnToTheNextName(t *testing.T) {
	page := openPlayground(t, "Organiser")
	page.write("/club settings rps-moves:fire, water, wet grass clo" + kb.Tab)
	page.composerHolds("/club settings rps-moves:fire, water, wet grass clock:")
	page.press("45" + kb.Enter)
	page.see(anyMessage, "wet grass")

	page.send("/rps wet")
	page.composerHolds("/rps wet grass ")
	page.press(kb.Enter)
	page.see(anyMessage, "You picked wet grass")
}

func TestBrowserCompletesByTapOnAPhone(t *testing.T) {
	page := openPlayground(t, "Blue")
	page.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateTouch))
	page.write("/vector set-r")
	page.see(suggestion, "/vector set-resultant")
	page.until("document.documentElement.scrollWidth <= 360")
	page.do(chromedp.Tap(chromedp.CSS(suggestion)))
	page.composerHolds("/vector set-resultant ")
}

func TestBrowserSendsWholeLinesWithOneEnter(t *testing.T) {
	page := openPlayground(t, "Red")
	for _, c := range []struct{ line, reply string }{
		{"hello, club", "hello, club"},
		{"/piglatin Hello, World: again", "elloHay, orldWay: againay"},
		{"/vector calc (3, 4) + 5@30", "7.33"},
		{"/vector set-angle (3, 4) 45 vertical", "4.24"},
		{"/tictactoe @Blue width:7 height: 4", "7×4"},
	} {
		page.send(c.line)
		page.see(anyMessage, c.reply)
		page.composerHolds("")
	}
}

func TestBrowserKeepsARefusedLine(t *testing.T) {
	page := openPlayground(t, "Blue")
	page.send("/move 3 four")
	page.see("#composer-error", "“y” takes a whole number, not “four”.")
	page.composerHolds("/move 3 four")

	// Only the server knows how long a message may be.
	long := strings.Repeat("a", 5000)
	page.do(script("document.querySelector(%q).value = %q", composerField, long))
	page.press(kb.Enter)
	page.seeNo("#composer-error", "four")
	page.until(`document.querySelector("#composer-error").textContent`)
	page.composerHolds(long)
}

// parseLine runs the page's parser on the registered commands and one more,
// which has the sorts of option that they lack.
const parseLine = `(async (line) => {
	const { parse } = await import("/composer-parse.js");
	const setup = await (await fetch("/api/setup")).json();
	setup.member = setup.members.find((member) => !member.manager);
	setup.commands.push(
		{ type: 1, name: "sample", options: [{ type: 7, name: "where" }, { type: 5, name: "loud" }, { type: 3, name: "zone" }, { type: 3, name: "moves" }] },
		{ type: 1, name: "guarded", default_member_permissions: "32" });
	const named = (id) => [...setup.members, ...setup.channels].find((thing) => thing.id === id)?.name ?? id;
	const { error, text, command, options } = parse(line, setup);
	return error ?? text ?? [command, ...options.map((o) => o.name + "=" + named(o.value))].join("|");
})(%q)`

func TestBrowserParsesLinesAsPeopleTypeThem(t *testing.T) {
	page := openPlayground(t, "Blue")
	for line, want := range map[string]string{
		"just chat / talk":                                    "just chat / talk",
		`  / RPS   "rock" `:                                   `rps|move="rock"`,
		"/rps Move : “rock”":                                  "rps|move=“rock”",
		"/piglatin Hello,   text: again":                      "piglatin|text=Hello,   text: again",
		`/piglatin "Hi" she said, "bye"`:                      `piglatin|text="Hi" she said, "bye"`,
		"/vector  CALC (3, 4) + 5@30":                         "vector calc|expression=(3, 4) + 5@30",
		"/vector set-angle 3, 4 45 Vertical":                  "vector set-angle|vector=3, 4|angle=45|change=vertical",
		"/vector set-angle angle:-4.5 vector: 5@3":            "vector set-angle|angle=-4.5|vector=5@3",
		`/piglatin "Hello there"`:                             `piglatin|text="Hello there"`,
		`/vector set-angle "3, 4" 45`:                         "vector set-angle|vector=3, 4|angle=45",
		"/sample zone:New York":                               "sample|zone=New York",
		"/sample moves:rock, paper, 3 zone: New York loud:no": "sample|moves=rock, paper, 3|zone=New York|loud=false",
		"/move 3 4":                 "move|x=3|y=4",
		"/move (3, 4)":              "move|x=3|y=4",
		"/move y=4 3":               "move|y=4|x=3",
		"/tictactoe HEIGHT: 4 blue": "tictactoe|height=4|opponent=Blue",
		"/frogger step":             "frogger|mode=step",
		"/frogger ascii step":       "frogger|style=ascii|mode=step",
		"/sample #Arcade yes":       "sample|where=arcade|loud=true",
		"/guarded":                  "/guarded is for members who manage the server.",
		"/nothing":                  "There is no command /nothing. Type / to see them all.",
		"/vector":                   "/vector is followed by calc, set-resultant or set-angle.",
		"/move y=4":                 "/move needs “x”: The column, counted from the left",
		"/move 3 y:":                "“y” needs a value.",
		"/move 3 4 5":               "“5” is more than the command takes: /move x [y]",
		"/move x:1 x:2":             "“x” is given twice.",
		"/move z:1":                 "There is no option “z” in /move x [y]",
		"/tictactoe 25":             "“width” takes at most 19, not “25”.",
		"/frogger fast":             "“mode” takes live or step, not “fast”.",
	} {
		got, err := chromedp.Run(page.ctx, chromedp.Evaluate[string](fmt.Sprintf(parseLine, line), chromedp.EvalAwaitPromise))
		if err != nil || got != want {
			t.Errorf("%q gives %q, %v; want %q", line, got, err, want)
		}
	}
}

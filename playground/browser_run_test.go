package playground_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// run is JavaScript for the text of the newest run that names this tab's member.
func (p *tab) run() string {
	return visible(anyMessage+":has(.row) .content", "@"+p.member)
}

// startRun starts a run that moves only when it is steered.
func (p *tab) startRun(command string) {
	p.t.Helper()
	p.send(command + " mode:step")
	p.see(anyMessage, "Press an arrow to start, @"+p.member)
}

// steers presses a key, and waits for this member's run to take a step.
func (p *tab) steers(key string) {
	p.t.Helper()
	p.do(script("window.frameBefore = %s.textContent", p.run()))
	p.press(key)
	p.until("%s.textContent !== window.frameBefore", p.run())
}

// lastPress is the custom id that the bot last got from the member Blue.
const lastPress = `(async () => {
	const get = async (path) => (await fetch(path)).json();
	const { id } = (await get("/api/setup")).members.find((member) => member.name === "Blue");
	return (await get("/api/trace?member=" + id)).request.data.custom_id;
})()`

// steersBy is steers for Blue, and checks which button the key pressed.
func (p *tab) steersBy(key, button string) {
	p.t.Helper()
	want := p.read(visible(gameButton, button) + ".dataset.customId")
	p.steers(key)
	got, err := chromedp.Run(p.ctx, chromedp.Evaluate[string](lastPress, chromedp.EvalAwaitPromise))
	if err != nil || got != want {
		p.t.Errorf("the key for %s pressed %q, %v; want %q", button, got, err, want)
	}
}

func TestBrowserSteersFroggerByArrowKeys(t *testing.T) {
	page := openPlayground(t, "Blue")
	page.startRun("/frogger")
	page.steersBy(kb.ArrowLeft, "⬅")
	page.steersBy(kb.ArrowRight, "➡")
	page.steersBy(kb.ArrowUp, "⬆")
}

func TestBrowserSpaceWaitsOrStops(t *testing.T) {
	page := openPlayground(t, "Blue")
	page.startRun("/frogger")
	page.steersBy(" ", "Wait")
	page.composerHolds("")
	page.steersBy(kb.ArrowLeft, "⬅")

	page.write("a b")
	page.composerHolds("a b")

	page.click(gameButton, "Quit")
	page.see(gameButton, "Play again")
	page.startRun("/goblins")
	page.steersBy(" ", "⏹")
}

func TestBrowserSpacePressesAButtonReachedByTab(t *testing.T) {
	page := openPlayground(t, "Blue")
	page.startRun("/frogger")
	page.do(script("%s.focus()", visible(gameButton, "Wait")))
	page.press(kb.Tab + kb.Tab + " ")
	page.see(anyMessage, "@Blue quit")
}

func TestBrowserKeysSteerTheMembersOwnRun(t *testing.T) {
	for name, distract := range map[string]func(blue, green *tab){
		"after Play again": func(blue, _ *tab) {
			blue.point(gameButton, "Quit")
			blue.playAgain()
		},
		"after a command": func(blue, _ *tab) {
			blue.send("/rps rock")
			blue.see(anyMessage, "You picked rock")
		},
		"after a switch of member and back": func(blue, _ *tab) {
			for _, member := range []string{"Red", "Blue"} {
				blue.choose("#member", member)
				blue.until("document.title.startsWith(%q)", member)
				blue.see(gameButton, "Quit")
			}
		},
		"after a click on another's board": func(blue, green *tab) {
			green.startRun("/goblins")
			blue.point(gameButton, "⏹")
			blue.see(privateMessage, "")
		},
	} {
		t.Run(name, func(t *testing.T) {
			blue, green := openPair(t)
			blue.startRun("/frogger")
			distract(blue, green)
			blue.steers(kb.ArrowLeft)
			blue.steers(" ")
			blue.until("%s", inView(blue.run()))
		})
	}
}

func (p *tab) playAgain() {
	p.t.Helper()
	p.point(gameButton, "Play again")
	p.see(gameButton, "Quit")
}

func TestBrowserAnnouncesEachStepInWords(t *testing.T) {
	page := openPlayground(t, "Blue")
	page.startRun("/frogger style:text")
	for _, key := range []string{kb.ArrowLeft, kb.ArrowRight} {
		page.steers(key)
		page.until(`document.querySelector("#announcer").textContent.endsWith(%s.textContent)`, page.run())
	}
}

func TestBrowserFitsARunOnAPhone(t *testing.T) {
	page := openPlayground(t, "Blue")
	for _, command := range []string{"/frogger", "/goblins", "/frogger style:ascii"} {
		page.startRun(command)
		for _, screen := range [][2]int64{{320, 568}, {360, 640}, {568, 320}, {844, 390}} {
			page.do(chromedp.EmulateViewport(screen[0], screen[1]))
			page.until("innerWidth === %d", screen[0])
			page.until("%s && %s", inView(visible(".content :is(.board, pre)", "")), inView(visible(".rows", "Quit")))
			if fault := page.read(fmt.Sprintf(misplacedControl, screen[0])); fault != "undefined" {
				t.Errorf("at %v, %q overlaps another control or the edge", screen, fault)
			}
		}
		page.click(gameButton, "Quit")
		page.seeNo(gameButton, "Quit")
	}
}

// misplacedControl is the text of a control in the header that overlaps another or leaves the screen.
const misplacedControl = `(controls => controls.find(one => {
	const a = one.getBoundingClientRect();
	return a.right > %d || controls.some(other => {
		const b = other.getBoundingClientRect();
		return other !== one && a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
	});
})?.textContent)([...document.querySelectorAll("#sidebar :is(h1, button, select)")])`

package playground_test

import (
	"fmt"
	"net/url"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	gameButton     = anyMessage + " button[data-custom-id]:enabled"
	privateMessage = anyMessage + ".private"
	gameInFocus    = anyMessage + ".focused"
)

func TestBrowserPlaysRockPaperScissors(t *testing.T) {
	page := openPlayground(t, "Blue")
	page.send("/rps rock")
	page.see(anyMessage, "You picked rock and I picked")
	page.see(anyMessage+" .content strong", "rock")
}

func TestBrowserKeepsMembersTextAsText(t *testing.T) {
	page := openPlayground(t, "Blue")
	const markup = `<img onerror="console.error(1)" src=x>`
	page.send("/piglatin " + markup)
	page.see(anyMessage, `<imgay onerroray="`)
	// Pig Latin garbles a tag, so plain chat has to carry one intact.
	page.send(markup)
	page.see(anyMessage, markup)
	page.until(`!document.querySelector("#messages .content :is(img, imgay)")`)
}

func TestBrowserPlaysADuelBetweenTwoTabs(t *testing.T) {
	chromium := launch(t)
	address, _ := startAt(t, ":0")
	blue, green := chromium.open(t, address, "Blue"), chromium.open(t, address, "Green")
	blue.send("/tictactoe @Green")
	green.click(gameButton, "Accept")

	green.see(anyMessage, " to move")
	players := []struct {
		page *tab
		name string
	}{{blue, "Blue"}, {green, "Green"}}
	if green.read(visible(anyMessage, "Green to move")) != "undefined" {
		players[0], players[1] = players[1], players[0]
	}
	for turn, square := range []int{0, 3, 1, 4} {
		player := players[turn%2]
		player.page.see(anyMessage, player.name+" to move")
		player.page.do(script(`document.querySelectorAll("#messages button[data-custom-id]")[%d].click()`, square))
	}
	winner := players[0]
	winner.page.see(anyMessage, winner.name+" to move")
	winner.page.send("/move 3 1")
	blue.see(anyMessage, winner.name+" wins!")
	green.see(anyMessage, winner.name+" wins!")
}

func TestBrowserShowsARefusalToOneMemberOnly(t *testing.T) {
	chromium := launch(t)
	address, _ := startAt(t, ":0")
	blue, red := chromium.open(t, address, "Blue"), chromium.open(t, address, "Red")
	blue.send("/tictactoe @Green")
	red.click(gameButton, "Accept")
	red.see(privateMessage, "Only you can see this")

	// Events come in order, so the refusal would have come before this.
	red.send("never mind")
	blue.see(anyMessage, "never mind")
	blue.until("document.querySelectorAll(%q).length === 2", anyMessage)

	blue.do(chromedp.Reload())
	blue.see(anyMessage, "never mind")
	blue.until("document.querySelectorAll(%q).length === 2", anyMessage)
}

// lastPress is the custom id that the bot last got from the member Blue.
const lastPress = `(async () => {
	const get = async (path) => (await fetch(path)).json();
	const { id } = (await get("/api/setup")).members.find((member) => member.name === "Blue");
	return (await get("/api/trace?member=" + id)).request.data.custom_id;
})()`

func TestBrowserSteersFroggerByArrowKeys(t *testing.T) {
	page := openPlayground(t, "Blue")
	page.send("/frogger step")
	page.see(gameInFocus, "Press an arrow to start")
	frame := fmt.Sprintf("document.querySelector(%q).textContent", gameInFocus+" .content")
	for _, arrow := range []struct{ key, button string }{{kb.ArrowLeft, "⬅"}, {kb.ArrowRight, "➡"}, {kb.ArrowUp, "⬆"}} {
		want := page.read(visible(gameButton, arrow.button) + ".dataset.customId")
		page.do(script("window.frameBefore = %s", frame))
		page.press(arrow.key)
		page.until("%s !== window.frameBefore", frame)
		got, err := chromedp.Run(page.ctx, chromedp.Evaluate[string](lastPress, chromedp.EvalAwaitPromise))
		if err != nil || got != want {
			t.Errorf("the key %s pressed %q, %v; want %q", arrow.button, got, err, want)
		}
	}
}

func TestBrowserRunsAContextMenuCommand(t *testing.T) {
	page := openPlayground(t, "Blue")
	page.send("good morning")
	page.see(anyMessage, "good morning")
	page.click(anyMessage+" [aria-haspopup=menu]", "")
	page.see("[role=menuitem]:focus", "Pig Latin")
	page.press(kb.Enter)
	page.see(anyMessage, "oodgay orningmay")
}

func TestBrowserReconnectsAfterARestart(t *testing.T) {
	chromium := launch(t)
	address, stop := startAt(t, ":0")
	page := chromium.open(t, address, "Green")
	page.send("before the restart")
	page.see(anyMessage, "before the restart")
	page.seeNo("#connection", "lost")

	page.expectOutage.Store(true)
	stop()
	page.see("#connection", "lost")
	page.send("/rps paper")
	page.see("#composer-error", "did not answer")
	page.composerHolds("/rps paper")

	parsed, err := url.Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	startAt(t, parsed.Host)
	page.seeNo("#connection", "lost")
	page.seeNo(anyMessage, "before the restart")
	page.press(kb.Enter)
	page.see(anyMessage, "You picked paper")
	page.see(anyMessage, "Green used /rps")
}

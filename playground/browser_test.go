package playground_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	gameButton     = anyMessage + " button[data-custom-id]:enabled"
	privateMessage = anyMessage + ".private"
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

func TestBrowserShowsARefusalToOneMemberOnly(t *testing.T) {
	address := startForBrowser(t)
	blue, red := openTab(t, address, "Blue"), openTab(t, address, "Red")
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
	findBrowser(t)
	port := holdPort(t)
	stop := port.start()
	page := openTab(t, port.address, "Green")
	page.send("before the restart")
	page.see(anyMessage, "before the restart")
	page.seeNo("#connection", "lost")

	page.expectOutage.Store(true)
	stop()
	page.see("#connection", "lost")
	page.send("/rps paper")
	page.see("#composer-error", "did not answer")
	page.composerHolds("/rps paper")

	port.start()
	page.seeNo("#connection", "lost")
	page.seeNo(anyMessage, "before the restart")
	page.press(kb.Enter)
	page.see(anyMessage, "You picked paper")
	page.see(anyMessage, "Green used /rps")
}

func TestBrowserServesManyTabs(t *testing.T) {
	address := startForBrowser(t)
	var tabs []*tab
	for range 7 { // A browser opens at most six HTTP connections to one server.
		tabs = append(tabs, openTab(t, address, "Blue"))
	}
	tabs[0].send("/rps rock")
	for _, page := range tabs {
		page.see(anyMessage, "You picked rock")
	}
}

func TestBrowserDismissesAPrivateMessage(t *testing.T) {
	page := openPlayground(t, "Blue")
	page.send("hello")
	page.see(anyMessage, "hello")
	page.send("/help")
	page.point(privateMessage+" button", "Dismiss")
	page.seeNo(privateMessage, "")

	page.do(chromedp.Reload())
	page.see(anyMessage, "hello")
	page.seeNo(privateMessage, "")
	page.seeNo(anyMessage+" button", "Dismiss")
}

func TestBrowserClearsAMemberAtOnceOnASwitch(t *testing.T) {
	page := openPlayground(t, "Blue")
	page.send("/help")
	page.see(privateMessage, "")
	page.click("#drawer-toggle", "")
	page.see("#trace", `"help"`)
	page.see("#trace", "Pick a game")
	page.write("my draft")

	// One script switches and looks, so no answer from the server can come between.
	left := page.read(`(menu => {
		menu.value = "Green";
		menu.dispatchEvent(new Event("change"));
		return [...document.querySelectorAll("#trace, #messages, #announcer, #composer-input")].map(e => e.value ?? e.textContent).join("");
	})(document.querySelector("#member"))`)
	if left != "" {
		t.Errorf("Green can see Blue's %.200q", left)
	}
	page.see("#trace", "Last request from Green")
}

func TestBrowserHighlightsAMentionForItsMemberOnly(t *testing.T) {
	blue, green := openPair(t)
	green.click("#channels button", "#club-night")
	blue.send("/tictactoe @Green")
	green.see("#channels .mentions", "1")
	green.click("#channels button", "#arcade")
	green.see(anyMessage+".mentions-you", "@Green")
	green.seeNo("#channels .mentions", "")
	blue.see(anyMessage, "@Green")
	blue.seeNo(anyMessage+".mentions-you", "")
}

func TestBrowserTellsTheTimeInTheMembersLanguage(t *testing.T) {
	page := openPlayground(t, "Blue")
	page.send("/tictactoe")
	page.click("#drawer-toggle", "")
	page.choose("#language", "de")
	page.see(anyMessage+" time", "Minuten")
}

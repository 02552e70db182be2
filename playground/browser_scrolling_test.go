package playground_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const unreadMarker = "#unread"

// staysPut fails if an element has moved once disturb has returned and the page is drawn.
func (p *tab) staysPut(element string, disturb func()) {
	p.t.Helper()
	p.do(script("window.watched = %s", element))
	top := func() int {
		const afterDrawing = `new Promise(done => requestAnimationFrame(() => requestAnimationFrame(
			() => done(Math.round(watched.getBoundingClientRect().top)))))`
		top, err := chromedp.Run(p.ctx, chromedp.Evaluate[int](afterDrawing, chromedp.EvalAwaitPromise))
		if err != nil {
			p.t.Fatal(err)
		}
		return top
	}
	before := top()
	disturb()
	if after := top(); max(after-before, before-after) > 1 {
		p.t.Errorf("it moved from %d px to %d px", before, after)
	}
}

func TestBrowserKeepsARunInPlaceWhenAnotherBegins(t *testing.T) {
	blue, green := openPair(t)
	blue.startRun("/frogger")
	blue.staysPut(visible(gameButton, "Quit"), func() {
		green.startRun("/goblins")
		blue.see(anyMessage, "Goblins")
	})
	blue.point(unreadMarker, "Goblins")
	blue.until("%s", inView(visible(gameButton, "⏹")))
	blue.seeNo(unreadMarker, "")
}

func TestBrowserKeepsAPadInPlaceWhenTheTimelineShrinks(t *testing.T) {
	page := openPlayground(t, "Blue")
	page.do(chromedp.EmulateViewport(1000, 1100))
	page.startRun("/frogger")
	// The first step takes the instructions away, with nothing to scroll.
	page.staysPut(visible(gameButton, "Quit"), func() { page.steers(kb.ArrowLeft) })

	page.do(chromedp.EmulateViewport(1000, 600))
	page.send("/frogger")
	page.until("%s", inView(visible(privateMessage, "")))
	page.staysPut(visible(gameButton, "Quit"), func() {
		page.click(privateMessage+" button", "Dismiss")
		page.seeNo(privateMessage, "")
	})
}

func TestBrowserKeepsABoardUnderThePointer(t *testing.T) {
	blue, green := openPair(t)
	beginDuel(blue, green, "/tictactoe")
	green.point(gameButton, "5")
	green.until("%s || %s", visible(privateMessage, ""), visible(anyMessage, "Last move"))
	green.staysPut(visible(gameButton, "1"), func() {
		for line := range 10 {
			blue.send(fmt.Sprint("line ", line))
		}
		green.see(anyMessage, "line 9")
	})
}

func TestBrowserShowsOrMarksTheAnswerToAPressFarAbove(t *testing.T) {
	page := openPlayground(t, "Blue")
	page.do(chromedp.EmulateViewport(800, 500))
	page.startRun("/frogger")
	page.click(gameButton, "Quit")
	page.see(gameButton, "Play again")
	page.send("/tictactoe @Green")
	page.see(gameButton, "Accept")
	for line := range 10 {
		page.send(fmt.Sprint("line ", line))
		page.see(anyMessage, fmt.Sprint("line ", line))
	}

	page.point(gameButton, "Accept")
	page.see(privateMessage, "")
	page.see(unreadMarker, page.read(visible(privateMessage+" .content", "")+".textContent"))
	page.point(unreadMarker, "")
	page.until("%s", inView(visible(privateMessage, "")))

	page.point(gameButton, "Decline")
	page.seeNo(gameButton, "Decline")
	page.playAgain()
	page.until("%s", inView(visible(gameButton, "Quit")))
}

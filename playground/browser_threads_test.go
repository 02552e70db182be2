package playground_test

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestBrowserOpensAMatchsThread(t *testing.T) {
	blue, green := openPair(t)
	blue.send("/tournament create")
	for _, page := range []*tab{blue, green} {
		page.click(gameButton, "Join")
		page.see(anyMessage, "You are in")
	}
	blue.send("/tournament start")
	green.click(".thread-card", "Round 1, table 1")
	green.see(anyMessage, "to move")
	green.do(chromedp.EmulateViewport(360, 640))
	green.until("innerWidth === 360 && channels.scrollWidth <= channels.clientWidth") // A phone has room for its name.
	green.send("/resign")
	green.see(anyMessage, "wins")
	blue.see(anyMessage, "Podium")
}

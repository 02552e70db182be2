package playground_test

import (
	"fmt"
	"strconv"
	"testing"
)

func TestBrowserSendsOnePressForADoubleClick(t *testing.T) {
	blue, green := openPair(t)
	blue.send("/rps-duel @Green")
	green.see(gameButton, "Accept")
	presses := green.read(fmt.Sprintf(`(button => {
		const send = window.fetch;
		let sent = 0;
		window.fetch = (...request) => (sent++, send(...request));
		for (const detail of [1, 2]) button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
		return sent;
	})(%s)`, visible(gameButton, "Accept")))
	if presses != "1" {
		t.Errorf("a double click sent %s presses", presses)
	}
	green.see(gameButton, "rock")
}

// clickTwice clicks Accept, and then the button that takes its place as soon as that is drawn.
const clickTwice = `{
	const article = %s.closest("article"), began = Date.now();
	const first = () => article.querySelector("button[data-custom-id]");
	new MutationObserver((_, observer) => {
		if (first().textContent === "Accept") return;
		observer.disconnect();
		first().click();
	}).observe(article, { subtree: true, childList: true });
	window.sinceAccept = () => Date.now() - began;
	first().click();
}`

func TestBrowserDoubleClickOnAcceptPicksNothing(t *testing.T) {
	blue, green := openPair(t)
	// A busy machine may stretch two clicks past a double click. Then there is another duel.
	for range 5 {
		blue.send("/rps-duel @Green")
		green.see(gameButton, "Accept")
		green.do(script(clickTwice, visible(gameButton, "Accept")))
		board := visible(anyMessage+":has(.row)", "")
		green.until("%s || %s.textContent.includes('✅')", visible(privateMessage, "not played"), board)
		took, _ := strconv.Atoi(green.read("sinceAccept()"))
		if green.read(board+".textContent.includes('✅')") == "false" {
			return
		}
		if took < doubleClickMs {
			t.Fatalf("a second click within %d ms of Accept made a pick", took)
		}
		blue.send("/resign")
		blue.seeNo(gameButton, "rock")
	}
	t.Skip("this machine is too busy to click twice in time")
}

package playground_test

import "testing"

func TestBrowserFillsALobbyFromOneTab(t *testing.T) {
	page := openPlayground(t, "Organiser")
	page.send("/tournament create")
	page.see(gameButton, "Join")
	page.click("#drawer-toggle", "")
	page.click("#crowd button", "")
	page.see("#member-total", "40")
	page.click("#everyone", "")
	page.click("#drawer-close", "")
	page.click(gameButton, "Join")
	page.see(anyMessage, "Yellow")
}

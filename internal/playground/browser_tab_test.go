package playground_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	composerField = "#composer-input"
	anyMessage    = "#messages article.message"
	// patience bounds a wait that has gone wrong. No passing test waits it out.
	patience = 20 * time.Second
)

func findBrowser(t *testing.T) string {
	t.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatal("CI needs Chromium or Chrome on PATH")
	}
	t.Skip("install Chromium or Chrome on PATH to run the browser tests")
	return ""
}

// browser is a headless Chromium with a fresh profile.
type browser struct{ ctx context.Context }

func launch(t *testing.T) browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findBrowser(t)),
		chromedp.DisableGPU,
		chromedp.WindowSize(1200, 900),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		// Chromium will not start as root with its sandbox on.
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	allocator, release := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(release)
	ctx, quit := chromedp.NewContext(allocator)
	t.Cleanup(quit)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	return browser{ctx}
}

// tab is the page as one member has it open. An error in its console fails the test.
type tab struct {
	t   *testing.T
	ctx context.Context
	// expectOutage excuses requests that find no server, or one that has forgotten the member.
	expectOutage atomic.Bool
}

func (b browser) open(t *testing.T, address, member string) *tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(b.ctx)
	page := &tab{t: t, ctx: ctx}
	console, watched := chromedp.Console(ctx), make(chan struct{})
	const lastWords = "the test is over"
	go func() {
		defer close(watched)
		for message, err := range console {
			if err != nil || message.Text == lastWords {
				return
			}
			page.judge(message)
		}
	}()
	t.Cleanup(func() {
		// The console keeps its order, so once this is read nothing was missed.
		if chromedp.Do(ctx, script("console.log(%q)", lastWords)) == nil {
			<-watched
		}
		closeTab()
		<-watched
	})
	page.do(chromedp.Navigate(address + "?member=" + member))
	page.until(`document.querySelector("#member option:checked")?.text.includes(%q)`, member)
	page.see(composerField, "")
	return page
}

// openPlayground gives a member a playground and a browser of their own.
func openPlayground(t *testing.T, member string) *tab {
	t.Helper()
	chromium := launch(t)
	address, _ := startAt(t, ":0")
	return chromium.open(t, address, member)
}

func (p *tab) judge(message chromedp.ConsoleMessage) {
	if message.Source == "network" && strings.Contains(message.URL, "/api/") && p.expectOutage.Load() {
		return
	}
	if message.Type == "error" || message.IsException() || message.Source == "security" {
		p.t.Errorf("console: %s (%s)", message, message.URL)
	}
}

func script(format string, args ...any) chromedp.Action[chromedp.Void] {
	return chromedp.Evaluate[chromedp.Void](fmt.Sprintf(format, args...))
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		p.t.Fatalf("%v\nThe page says:\n%s", err, p.read("document.body.innerText"))
	}
}

// read gives the value of a JavaScript expression as text.
func (p *tab) read(expression string) string {
	p.t.Helper()
	text, err := chromedp.Run(p.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	if err != nil {
		p.t.Fatalf("%s: %v", expression, err)
	}
	return text
}

// until waits for a JavaScript condition to hold.
func (p *tab) until(format string, args ...any) {
	p.t.Helper()
	condition := fmt.Sprintf(format, args...)
	poll := chromedp.Poll[bool]("Boolean("+condition+")", chromedp.WithPollingTimeout(patience))
	if _, err := chromedp.Run(p.ctx, poll); err != nil {
		p.t.Fatalf("waiting for %s: %v\nThe page says:\n%s", condition, err, p.read("document.body.innerText"))
	}
}

// visible is JavaScript for the last visible element that matches selector and holds text.
func visible(selector, text string) string {
	return fmt.Sprintf("[...document.querySelectorAll(%q)].findLast(e => e.checkVisibility() && e.textContent.includes(%q))", selector, text)
}

func (p *tab) see(selector, text string) {
	p.t.Helper()
	p.until("%s", visible(selector, text))
}

func (p *tab) seeNo(selector, text string) {
	p.t.Helper()
	p.until("!%s", visible(selector, text))
}

func (p *tab) click(selector, text string) {
	p.t.Helper()
	p.see(selector, text)
	p.do(script("%s.click()", visible(selector, text)))
}

func (p *tab) press(keys string) {
	p.t.Helper()
	// Only after a raw key-down does preventDefault hold back the character, as on a keyboard.
	p.do(chromedp.KeyEvent(keys, func(event *input.DispatchKeyEventParams) {
		if event.Type == input.DispatchKeyEventTypeKeyDown {
			event.Type = input.DispatchKeyEventTypeRawKeyDown
		}
	}))
}

// write types keys over whatever the composer holds.
func (p *tab) write(keys string) {
	p.t.Helper()
	p.do(script("{ const field = document.querySelector(%q); field.focus(); field.select() }", composerField))
	p.press(keys)
}

func (p *tab) send(line string) {
	p.t.Helper()
	p.write(line + kb.Enter)
}

func (p *tab) composerHolds(text string) {
	p.t.Helper()
	p.until("document.querySelector(%q).value === %q", composerField, text)
}

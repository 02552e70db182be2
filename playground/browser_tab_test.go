package playground_test

import (
	"context"
	"os"
	"os/exec"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

const (
	composerField = "#composer-input"
	anyMessage    = "#messages article.message"
	// patience bounds a wait that has gone wrong. No passing test waits it out.
	patience = 60 * time.Second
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

// chromium is the headless browser that the tests share, since starting one takes longer than most of them.
// Each has a playground on a port of its own, so their tabs share nothing.
var chromium struct {
	ctx  context.Context
	quit func()
}

func TestMain(m *testing.M) {
	m.Run()
	if chromium.quit != nil {
		chromium.quit()
	}
}

func launchOnce(t *testing.T) {
	t.Helper()
	if chromium.ctx != nil {
		return
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findBrowser(t)),
		chromedp.DisableGPU,
		chromedp.WindowSize(1200, 900),
		chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		// Chromium will not start as root with its sandbox on.
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	allocator, release := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	ctx, _ := chromedp.NewContext(allocator) // It ends with the allocator.
	if err := chromedp.Do(ctx); err != nil {
		release()
		t.Fatal(err)
	}
	chromium.ctx, chromium.quit = ctx, release
}

// tab is the page as one member has it open. An error in its console fails the test.
type tab struct {
	t      *testing.T
	ctx    context.Context
	member string
	// expectOutage excuses every failed request: the browser loads icons and pictures when it likes.
	expectOutage atomic.Bool
}

func openTab(t *testing.T, address, member string) *tab {
	t.Helper()
	launchOnce(t)
	ctx, closeTab := chromedp.NewContext(chromium.ctx)
	page := &tab{t: t, ctx: ctx, member: member}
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
		bounded, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		if chromedp.Do(bounded, script("console.log(%q)", lastWords)) == nil {
			<-watched
		}
		closeTab()
		<-watched
	})
	page.do(chromedp.Navigate(address + "?member=" + member))
	page.until(`document.querySelector("#member option:checked")?.text.includes(%q)`, member)
	// What happens before the first snapshot is in it, and so is not news.
	page.until(`!document.querySelector("#messages").ariaBusy`)
	return page
}

// startForBrowser is start, unless the test is about to be skipped.
func startForBrowser(t *testing.T) (address string) {
	t.Helper()
	findBrowser(t)
	return start(t)
}

// openPlayground gives a member a playground of their own.
func openPlayground(t *testing.T, member string) *tab {
	t.Helper()
	return openTab(t, startForBrowser(t), member)
}

// openPair opens one playground in two tabs.
func openPair(t *testing.T) (blue, green *tab) {
	t.Helper()
	address := startForBrowser(t)
	return openTab(t, address, "Blue"), openTab(t, address, "Green")
}

func (p *tab) judge(message chromedp.ConsoleMessage) {
	if message.Source == "network" && p.expectOutage.Load() {
		return
	}
	if message.Type == "error" || message.IsException() || message.Source == "security" {
		p.t.Errorf("console: %s (%s)", message, message.URL)
	}
}

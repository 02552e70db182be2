package playground_test

import (
	"context"
	"fmt"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// pageText is what the page says, with each board on one line.
const pageText = `document.body.innerText.replace(/\n(?=\p{Emoji})/gu, "")`

func script(format string, args ...any) chromedp.Action[chromedp.Void] {
	return chromedp.Evaluate[chromedp.Void](fmt.Sprintf(format, args...))
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		p.t.Fatalf("%v\nThe page says:\n%s", err, p.read(pageText))
	}
}

// read gives the value of a JavaScript expression as text.
func (p *tab) read(expression string) string {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	text, err := chromedp.Run(ctx, chromedp.Evaluate[string]("String("+expression+")"))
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
		p.t.Fatalf("waiting for %s: %v\nThe page says:\n%s", condition, err, p.read(pageText))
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

// aim gives the centre of an element, and holds back the next click unless it lands there.
const aim = `(element => {
	window.hit = false;
	addEventListener("click", event => {
		window.hit = element.contains(event.target);
		if (!window.hit) event.stopPropagation();
	}, { capture: true, once: true });
	element.scrollIntoView({ block: "nearest" });
	const { x, y, width, height } = element.getBoundingClientRect();
	return [x + width / 2, y + height / 2].join(" ");
})(%s)`

// point clicks as a mouse does, which leaves the pointer and the focus on the element.
// If the page moves at that moment, it aims again.
func (p *tab) point(selector, text string) {
	p.t.Helper()
	for range 5 {
		p.see(selector, text)
		var x, y float64
		if _, err := fmt.Sscan(p.read(fmt.Sprintf(aim, visible(selector, text))), &x, &y); err != nil {
			p.t.Fatal(err)
		}
		p.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y), chromedp.MouseClickXY(x, y))
		if p.read("window.hit") == "true" {
			return
		}
	}
	p.t.Fatalf("a mouse cannot reach %q in %s\nThe page says:\n%s", text, selector, p.read(pageText))
}

// choose picks from a menu as a mouse does, and leaves the focus on it.
func (p *tab) choose(selector, value string) {
	p.t.Helper()
	p.see(selector, "")
	p.do(script(`(menu => {
		menu.focus();
		menu.value = %q;
		menu.dispatchEvent(new Event("change", { bubbles: true }));
	})(%s)`, value, visible(selector, "")))
}

// inView is JavaScript for whether all of an element is within the timeline's window.
func inView(element string) string {
	return fmt.Sprintf(`((box, view) => box && box.top >= view.top - 1 && box.bottom <= view.bottom + 1 && box.left >= view.left && box.right <= view.right)(
		%s?.getBoundingClientRect(), document.querySelector("#scroller").getBoundingClientRect())`, element)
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

// doubleClickMs is how long after a press that changes the buttons the bot takes another for a double click.
const doubleClickMs = 400

// outwaitDoubleClick makes the next press one of its own. Call it once the last has been answered.
func (p *tab) outwaitDoubleClick() {
	p.t.Helper()
	p.until("Date.now() > %s + %d", p.read("Date.now()"), doubleClickMs)
}

// Decides what stays in view as messages come, change and go, and points to those that do not.

import { byId } from "./dom.js";
import { wordsOf } from "./message.js";
import { state } from "./state.js";

const list = byId("messages");
const scroller = byId("scroller");
const timeline = byId("timeline");
const marker = byId("unread");
const slackPx = 8;

// following is whether the view moves on with the newest message.
let following = true;
// last is where the view was when it last came to rest.
let last = { top: 0, height: 0 };

const position = () => ({ top: scroller.scrollTop, height: scroller.scrollHeight });
const isAtBottom = () => scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < slackPx;
const unreadArticles = () => [...list.children].filter((article) => state.unread.has(article.dataset.id));

export function mountScrolling() {
  scroller.addEventListener("scroll", () => {
    const now = position();
    // A change of layout also scrolls, so only a move upwards over the same content lets go.
    if (isAtBottom()) following = true;
    else if (now.top < last.top && now.height === last.height) following = false;
    last = now;
    markUnread();
  });
  const resizes = new ResizeObserver(() => {
    if (following) scrollToBottom();
    last = position();
  });
  resizes.observe(scroller);
  resizes.observe(timeline);
  let width = innerWidth;
  addEventListener("resize", () => {
    forgetPlace();
    // Turning a phone lays everything out anew. Its keyboard changes only the height.
    if (innerWidth !== width) list.querySelectorAll(".own-run").forEach(reveal);
    width = innerWidth;
  });
  marker.addEventListener("click", scrollToBottom);
}

// keepingPlace makes a change to the list without moving the buttons that the member is using.
export function keepingPlace(change) {
  const inUse = buttonsInUse();
  if (inUse) {
    holdStill(inUse, change);
  } else {
    forgetPlace();
    change();
    if (following) scrollToBottom();
  }
  settle();
}

// holdStill scrolls by as much as a change moves an element. At either end of
// the timeline there is no room to scroll, so it leaves a gap there instead.
function holdStill(element, change) {
  const before = element.getBoundingClientRect().bottom;
  timeline.style.minHeight = `${timeline.offsetHeight}px`;
  change();
  if (!element.isConnected) return;
  const moved = element.getBoundingClientRect().bottom - before;
  const top = scroller.getBoundingClientRect().top - timeline.getBoundingClientRect().top + moved;
  timeline.style.marginTop = `${Math.max(0, -top)}px`;
  scroller.scrollTop = top;
}

// forgetPlace closes the gaps that holdStill left.
export function forgetPlace() {
  timeline.style.minHeight = timeline.style.marginTop = "";
}

// buttonsInUse are those under the pointer, or else the pad of the member's run if it is in view.
function buttonsInUse() {
  const pad = list.querySelector(".own-run .rows");
  const isInView = pad && pad.getBoundingClientRect().bottom > scroller.getBoundingClientRect().top;
  return list.querySelector(".rows:hover") ?? (isInView ? pad : null);
}

export function scrollToBottom() {
  scroller.scrollTop = scroller.scrollHeight;
  settle();
}

// reveal scrolls no further than it must to show a message, or its buttons if it is too tall.
export function reveal(article) {
  article.scrollIntoView({ block: "nearest" });
  if (article.querySelector(".row")) article.querySelector(".rows").scrollIntoView({ block: "nearest" });
  settle();
}

function settle() {
  following = isAtBottom();
  last = position();
  markUnread();
}

// markUnread shows the start of the newest message that is still below the view.
function markUnread() {
  const view = scroller.getBoundingClientRect();
  for (const article of unreadArticles()) {
    const { top, bottom } = article.getBoundingClientRect();
    if (bottom < view.bottom + slackPx || top < view.top + view.height / 2) state.unread.delete(article.dataset.id);
  }
  const unread = unreadArticles();
  marker.hidden = unread.length === 0;
  marker.textContent = marker.hidden ? "" : `↓ ${unread.length} new: ${wordsOf(unread.at(-1))}`;
}

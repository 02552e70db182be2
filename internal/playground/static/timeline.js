// Keeps the list of the current channel's messages, its scrolling and the game in focus.

import { byId, el } from "./dom.js";
import { drawMessage, spoken } from "./message.js";
import { announce } from "./notices.js";
import { state } from "./state.js";

const list = byId("messages");
const scroller = byId("scroller");
const nearBottomPx = 40;

let following = true;
let focusedId = "";
// awaitedId is a reply to scroll to: its event may come after the answer that names it.
let awaitedId = "";

const articleOf = (id) => list.querySelector(`article[data-id="${id}"]`);
export const focusedArticle = () => articleOf(focusedId);

export function mountTimeline() {
  let lastTop = 0;
  scroller.addEventListener("scroll", () => {
    const { scrollTop, scrollHeight, clientHeight } = scroller;
    // Growing content also leaves a gap below, so only a move upwards lets go.
    if (scrollHeight - scrollTop - clientHeight < nearBottomPx) following = true;
    else if (scrollTop < lastTop) following = false;
    lastTop = scrollTop;
  });
  const resizes = new ResizeObserver(() => following && scrollToBottom());
  resizes.observe(scroller);
  resizes.observe(byId("timeline"));
}

function scrollToBottom() {
  following = true;
  scroller.scrollTop = scroller.scrollHeight;
}

export function showChannel() {
  const messages = [...state.messages.values()].filter((message) => message.channelId === state.channel.id);
  list.replaceChildren();
  messages.forEach(place);
  if (!focusedArticle()) {
    focusGame(messages.findLast((message) => message.invokedBy === state.member.id && message.rows?.length)?.id ?? "");
  }
  scrollToBottom();
}

// A running game is edited about once a second, so showMessage announces an edit
// only if it changes what can be pressed in the game in focus, as a move or an ending does.
export function showMessage(message, before) {
  const article = place(message);
  const isNew = !before || before.loading;
  if (isNew || (message.id === focusedId && choices(message) !== choices(before))) announce(spoken(article));
  if (message.id === awaitedId) reveal(message.id);
}

const choices = (message) => (message.rows ?? []).flat().filter((control) => !control.disabled).map((control) => control.label).join();

function place(message) {
  let article = articleOf(message.id);
  if (!article) {
    article = el("article", { class: "message", "data-id": message.id, tabindex: "-1" });
    article.classList.toggle("focused", message.id === focusedId);
    const earlier = [...list.children].findLast((other) => BigInt(other.dataset.id) < BigInt(message.id));
    list.insertBefore(article, earlier ? earlier.nextSibling : list.firstChild);
  }
  drawMessage(article, message);
  return article;
}

export function removeMessage(id) {
  articleOf(id)?.remove();
}

export function focusGame(id) {
  focusedArticle()?.classList.remove("focused");
  focusedId = id;
  focusedArticle()?.classList.add("focused");
}

// reveal scrolls to a message, now or when it arrives, and returns its article if it has.
export function reveal(id) {
  const article = articleOf(id);
  awaitedId = article ? "" : id;
  if (article === list.lastElementChild) scrollToBottom();
  else article?.scrollIntoView({ block: "nearest" });
  return article;
}

// Keeps the list of the current channel's messages.

import { byId, el } from "./dom.js";
import { isRunOf } from "./keys.js";
import { drawMessage } from "./message.js";
import { announceMessage } from "./notices.js";
import { forgetPlace, keepingPlace, reveal, scrollToBottom } from "./scrolling.js";
import { messagesIn, state } from "./state.js";

const list = byId("messages");

export const articleOf = (id) => list.querySelector(`article[data-id="${id}"]`);

export function showChannel() {
  list.replaceChildren();
  forgetPlace();
  messagesIn(state.channel).forEach(place);
  const run = markOwnRun();
  scrollToBottom();
  if (run) reveal(run);
}

export function showMessage(message, before) {
  keepingPlace(() => place(message));
  markOwnRun();
  const article = articleOf(message.id);
  announceMessage(article, message, before);
  if ((!before || before.loading) && wasAskedFor(message)) reveal(article);
}

export function removeMessage(id) {
  keepingPlace(() => articleOf(id)?.remove());
  markOwnRun();
}

// wasAskedFor is true of the member's own words, the reply to their command and the game
// that they began. A mere note on a press is not worth moving the board for.
function wasAskedFor({ authorId, invokedBy, command, rows }) {
  return authorId === state.member.id || (invokedBy === state.member.id && (command || rows?.length));
}

function place(message) {
  let article = articleOf(message.id);
  if (!article) {
    article = el("article", { class: "message", "data-id": message.id, tabindex: "-1" });
    const earlier = [...list.children].findLast((other) => BigInt(other.dataset.id) < BigInt(message.id));
    list.insertBefore(article, earlier ? earlier.nextSibling : list.firstChild);
  }
  drawMessage(article, message);
}

// markOwnRun finds the run that the keys steer and the scrolling holds still. It goes
// by the messages alone, so that nothing the member does meanwhile can lose it.
function markOwnRun() {
  const run = articleOf(messagesIn(state.channel).findLast((message) => isRunOf(state.member, message))?.id);
  for (const article of list.children) article.classList.toggle("own-run", article === run);
  return run;
}

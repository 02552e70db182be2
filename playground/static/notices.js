// Tells this member alone about something, on the screen or by screen reader.

import { byId, el } from "./dom.js";
import { wordsOf } from "./message.js";
import { state } from "./state.js";

const announcer = byId("announcer");
const announcementsKept = 5;

// Each announcement is a node of its own, so that the next does not cut it short.
function announce(text) {
  announcer.append(el("p", {}, text));
  if (announcer.children.length > announcementsKept) announcer.firstChild.remove();
}

// announceMessage reads out a new message, or an edit that is news to this member.
export function announceMessage(article, message, before) {
  if (!before || before.loading) {
    announce(`${article.ariaLabel}${message.private ? ", to you only" : ""}: ${wordsOf(article)}`);
    return;
  }
  const isMine = message.invokedBy === state.member.id || message.content.includes(`<@${state.member.id}>`);
  // A drawn board may change every second, so there only its last line, the status, is news.
  const isDrawn = article.querySelector(".board, pre");
  const news = ({ content }) => (isDrawn ? content.split("\n").at(-1) : content);
  if (isMine && news(message) !== news(before)) announce(wordsOf(article));
}

export function clearNotices() {
  showError("");
  announcer.replaceChildren();
}

// showError with no text takes the last error away.
export function showError(text) {
  byId("notice").hidden = !text;
  byId("notice-text").textContent = text;
  if (text) announce(text);
}

// Draws one message.

import { drawFile } from "./attachments.js";
import { drawRow } from "./components.js";
import { el, patchChildren } from "./dom.js";
import { threadLink } from "./links.js";
import { markdown } from "./markdown.js";
import { findMember, state } from "./state.js";
import { timestamp } from "./timestamps.js";

// drawMessage fills a new article, or brings an old one up to date. Every part
// is there even if empty, so that an edit never moves the buttons to another node.
export function drawMessage(article, message) {
  const author = findMember(message.authorId);
  const name = author?.name ?? "Unknown member";
  const isBot = author === state.setup.bot;
  const hadFocus = article.contains(document.activeElement);

  article.classList.toggle("private", message.private);
  article.classList.toggle("mentions-you", message.mentionsYou);
  article.classList.toggle("starts-thread", Boolean(message.thread));
  article.setAttribute("aria-label", `Message from ${name}`);
  patchChildren(article, [
    isBot
      ? el("img", { class: "avatar", src: "favicon.svg", alt: "" })
      : el("span", { class: "avatar", "data-name": name, "aria-hidden": "true" }, name.slice(0, 2)),
    el("header", {},
      el("strong", {}, name),
      isBot && el("span", { class: "badge" }, "bot"),
      timestamp(new Date(message.sentAt), "t"),
      message.command && el("span", {}, `${findMember(message.invokedBy)?.name ?? "Someone"} used `, el("b", {}, commandLabel(message.command))),
      message.edited && el("span", {}, "(edited)")),
    el("button", { type: "button", class: "more", "aria-haspopup": "menu", "aria-label": "Commands for this message" }, "⋯"),
    el("div", { class: "content" }, message.loading ? el("span", { class: "thinking" }, `${name} is thinking…`) : markdown(message.content)),
    el("div", { class: "extras" }, (message.attachments ?? []).map(drawFile), message.thread ? threadLink(message.id, `${message.thread} ›`, "thread-card") : false),
    el("div", { class: "rows" }, (message.rows ?? []).map(drawRow)),
    el("footer", {},
      message.private && "Only you can see this",
      message.private && !message.loading && [" · ", el("button", { type: "button", class: "dismiss" }, "Dismiss message")]),
  ]);

  // The edit may have removed or disabled the very button that was pressed.
  if (hadFocus && (!article.contains(document.activeElement) || document.activeElement.disabled)) {
    article.focus({ preventScroll: true });
  }
}

const messageCommandType = 3;

export const messageCommands = () => state.setup.commands.filter((command) => command.type === messageCommandType);

const commandLabel = (name) => (messageCommands().some((command) => command.name === name) ? name : `/${name}`);

// wordsOf is what a message says, without its board.
export function wordsOf(article) {
  return [...article.querySelectorAll(".content > :not(.board)")].map((part) => part.textContent).join(" ");
}

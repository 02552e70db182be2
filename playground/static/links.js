// Decides what an address in a message may do.

import { el } from "./dom.js";

const messageAddress = /^https:\/\/discord\.com\/channels\/[^/]+\/\d+\/(\d+)/;

// threadLink opens a thread.
export const threadLink = (id, label, className) => el("a", { class: className, href: `#${id}`, "data-thread": id }, label);

// link keeps a link to a message inside the page, opens a web address in a new
// tab, and leaves anything else as text.
export function link(address, label, className) {
  const messageId = messageAddress.exec(address)?.[1];
  if (messageId) {
    return el("a", { class: className, href: `#${messageId}`, "data-jump": messageId }, label ?? "Go to the message");
  }
  if (/^https?:\/\//i.test(address)) {
    return el("a", { class: className, href: address, title: address, target: "_blank", rel: "noopener noreferrer" }, label ?? address);
  }
  return el("span", {}, label ?? address);
}

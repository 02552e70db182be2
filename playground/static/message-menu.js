// Offers the bot's context-menu commands on every message.

import { byId, el, onEvent } from "./dom.js";
import { messageCommands } from "./message.js";
import { state } from "./state.js";

const menu = byId("message-menu");
const marginPx = 8;

export function mountMessageMenu(act) {
  let messageId = "";
  const open = (article, x, y) => {
    messageId = article.dataset.id;
    // A closing popover hands the focus back to where it was.
    article.querySelector(".more").focus({ preventScroll: true });
    show(x, y);
  };

  onEvent(byId("messages"), "click", ".more", (button) => {
    const { right, bottom } = button.getBoundingClientRect();
    open(button.closest("article"), right, bottom);
  });
  onEvent(byId("messages"), "contextmenu", "article", (article, event) => {
    // The browser's own menu is the way to copy text or save a picture.
    if (event.target.closest("a, img") || !getSelection().isCollapsed) return;
    event.preventDefault();
    const openHere = () => open(article, event.clientX, event.clientY);
    // Where this event comes with the button still down, its release would dismiss the menu.
    if (event.buttons) addEventListener("pointerup", () => setTimeout(openHere), { once: true });
    else openHere();
  });
  onEvent(menu, "click", "button", (item) => {
    menu.hidePopover();
    act({ kind: "menu", command: item.textContent, messageId });
  });
  onEvent(menu, "keydown", "button", (item, event) => {
    if (event.key === "ArrowDown") (item.nextSibling ?? menu.firstChild).focus();
    if (event.key === "ArrowUp") (item.previousSibling ?? menu.lastChild).focus();
    if (event.key === "Tab") menu.hidePopover();
  });
}

function show(x, y) {
  const allowed = messageCommands().filter((command) => state.member.manager || !command.default_member_permissions);
  menu.replaceChildren(...allowed.map((command) => el("button", { type: "button", role: "menuitem" }, command.name)));
  menu.showPopover();
  menu.style.left = `${Math.min(x, innerWidth - menu.offsetWidth - marginPx)}px`;
  menu.style.top = `${Math.min(y, innerHeight - menu.offsetHeight - marginPx)}px`;
  menu.firstChild?.focus();
}

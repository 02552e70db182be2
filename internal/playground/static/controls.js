// Turns clicks and keys on messages into presses and selections.

import { byId, onEvent } from "./dom.js";
import { focusedArticle, focusGame } from "./timeline.js";

const keyEmoji = { ArrowLeft: "⬅️", ArrowUp: "⬆️", ArrowDown: "⬇️", ArrowRight: "➡️", " ": "⏹️" };

const origin = (control) => ({ messageId: control.closest("article").dataset.id, customId: control.dataset.customId });

export function mountControls(act) {
  const list = byId("messages");
  onEvent(list, "click", "button[data-custom-id]", (button) => {
    focusGame(origin(button).messageId);
    act({ kind: "press", ...origin(button) });
  });
  onEvent(list, "change", "select[data-custom-id]", async (menu) => {
    await act({ kind: "select", ...origin(menu), values: [menu.value] });
    // What a menu shows is the bot's to say, and a refused choice can be made again.
    menu.selectedIndex = [...menu.options].findIndex((option) => option.defaultSelected);
  });
  onEvent(list, "focusin", "article:has(.row)", (article) => focusGame(article.dataset.id));
  onEvent(list, "keydown", "select", openBeforeChoosing);
  document.addEventListener("keydown", steer);
}

// On a closed menu an arrow key would choose the next option at once, and so make a move.
function openBeforeChoosing(menu, event) {
  if (event.key.startsWith("Arrow") && event.target === menu && menu.showPicker) {
    event.preventDefault();
    menu.showPicker();
  }
}

function steer(event) {
  const emoji = keyEmoji[event.key];
  if (!emoji || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (needsKey(event.target, event.key)) return;
  const buttons = focusedArticle()?.querySelectorAll("button[data-custom-id]:enabled") ?? [];
  const button = [...buttons].find((candidate) => candidate.textContent.startsWith(emoji));
  if (!button) return;
  event.preventDefault();
  // A held key would queue presses far faster than a game takes them.
  if (event.repeat) return;
  button.click();
  button.animate({ filter: ["brightness(1.8)", "none"] }, 200);
}

function needsKey(target, key) {
  if (target.id === "composer-input") return target.value !== "";
  if (target.closest("input, select, #drawer, #message-menu")) return true;
  const isArrowButton = Object.values(keyEmoji).includes(target.textContent);
  return key === " " && target.matches("button") && !isArrowButton;
}

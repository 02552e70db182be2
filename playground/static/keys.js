// Lets the arrow keys and Space press the pad of this member's run.

import { reveal } from "./scrolling.js";

// A key presses the first of its buttons that the pad has.
const keyEmoji = { ArrowLeft: ["⬅️"], ArrowUp: ["⬆️"], ArrowDown: ["⬇️"], ArrowRight: ["➡️"], " ": ["⏹️", "⏳"] };

// tabbedTo is the control that the member went to by keyboard and has not yet used.
let tabbedTo = null;

export function mountKeys() {
  document.addEventListener("keydown", steer, { capture: true });
  document.addEventListener("keyup", (event) => {
    if (event.key === "Tab") tabbedTo = event.target;
  });
  document.addEventListener("click", () => { tabbedTo = null; });
}

// isRunOf reports whether a message answers the member and has an arrow that can be pressed.
export function isRunOf(member, message) {
  const isArrow = (control) => !control.disabled && keyEmoji.ArrowUp.includes(control.emoji?.name);
  return message.invokedBy === member.id && (message.rows ?? []).flat().some(isArrow);
}

function steer(event) {
  const run = document.querySelector(".own-run");
  if (!run || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || needsKey(event.target, event.key)) return;
  const pad = [...run.querySelectorAll("button[data-custom-id]:enabled")];
  const [button] = (keyEmoji[event.key] ?? []).flatMap((emoji) => pad.filter((key) => key.textContent.startsWith(emoji)));
  if (!button) return;
  event.preventDefault();
  event.stopPropagation();
  // A held key would queue presses far faster than a game takes them.
  if (event.repeat) return;
  reveal(run);
  button.click();
  button.animate({ filter: ["brightness(1.8)", "none"] }, 200);
}

// A control that merely kept the focus after a click has no claim on the keys.
function needsKey(target, key) {
  if (target.id === "composer-input") return target.value.trim() !== "";
  if (target.closest("#message-menu")) return true;
  return target === tabbedTo && (key === " " || !target.matches("button, a"));
}

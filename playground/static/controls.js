// Turns clicks on messages into presses and selections.

import { byId, onEvent, resetMenu } from "./dom.js";

const origin = (control) => ({ messageId: control.closest("article").dataset.id, customId: control.dataset.customId });

export function mountControls(act) {
  const list = byId("messages");
  const unanswered = new Set();
  onEvent(list, "click", "button[data-custom-id]", async (button, event) => {
    const pressed = origin(button);
    // A double click on a button that is still waiting for its answer is one press.
    if (event.detail > 1 && unanswered.has(pressed.customId)) return;
    unanswered.add(pressed.customId);
    await act({ kind: "press", ...pressed });
    unanswered.delete(pressed.customId);
  });
  onEvent(list, "change", "select[data-custom-id]", async (menu) => {
    await act({ kind: "select", ...origin(menu), values: [menu.value] });
    // What a menu shows is the bot's to say, and a refused choice can be made again.
    resetMenu(menu);
  });
  onEvent(list, "click", ".dismiss", (button) => act({ kind: "dismiss", ...origin(button) }));
  onEvent(list, "keydown", "select", openBeforeChoosing);
}

// On a closed menu an arrow key would choose the next option at once, and so make a move.
function openBeforeChoosing(menu, event) {
  if (event.key.startsWith("Arrow") && event.target === menu && menu.showPicker) {
    event.preventDefault();
    menu.showPicker();
  }
}

// Adds members, and has them all act at once, to rehearse a club night.

import { byId } from "./dom.js";

export function mountCrowd(act, onAdded) {
  byId("crowd").addEventListener("submit", async (event) => {
    event.preventDefault();
    const { error } = await act({ kind: "members", members: byId("member-count").valueAsNumber });
    if (!error) onAdded();
  });
}

// withCrowd makes an action everyone's, if that was asked for. It holds for one action only.
export function withCrowd(action) {
  const box = byId("everyone");
  if (!box.checked || !["press", "select", "command"].includes(action.kind)) return action;
  box.checked = false;
  return { ...action, everyone: true };
}

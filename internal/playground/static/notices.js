// Tells this member alone about something, on the screen or by screen reader.

import { byId } from "./dom.js";

const longestAnnouncement = 400;

export function announce(text) {
  byId("announcer").textContent = text.slice(0, longestAnnouncement);
}

// showError with no text takes the last error away.
export function showError(text) {
  byId("notice").hidden = !text;
  byId("notice-text").textContent = text;
  if (text) announce(text);
}

// Draws Discord's <t:seconds:style> timestamps in the reader's time zone and the member's language.

import { el } from "./dom.js";
import { state } from "./state.js";

const formats = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};
const secondsPer = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60 };

export function timestamp(date, style = "f") {
  const { locale } = state.member;
  const text = style === "R" ? relative(date) : date.toLocaleString(locale, formats[style]);
  return el("time", { datetime: date.toISOString(), "data-style": style, title: date.toLocaleString(locale, formats.F) }, text);
}

function relative(date) {
  const seconds = Math.round((date - Date.now()) / 1000);
  const [unit, size] = Object.entries(secondsPer).find(([, length]) => Math.abs(seconds) >= length) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(state.member.locale).format(Math.round(seconds / size), unit);
}

export function refreshRelativeTimes() {
  for (const time of document.querySelectorAll('time[data-style="R"]')) {
    const text = relative(new Date(time.dateTime));
    if (time.textContent !== text) time.textContent = text;
  }
}

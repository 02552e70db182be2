// The drawer for authors of games: what the bot was asked, and what it did.

import { byId, el, patchChildren } from "./dom.js";
import { fetchJSON } from "./server.js";
import { state } from "./state.js";
import { timestamp } from "./timestamps.js";

const drawer = byId("drawer");
const toggle = byId("drawer-toggle");
const slider = byId("latency");

export function mountDrawer(act) {
  toggle.addEventListener("click", () => setOpen(drawer.hidden));
  byId("drawer-close").addEventListener("click", () => setOpen(false));
  drawer.addEventListener("keydown", (event) => event.key === "Escape" && setOpen(false));
  slider.addEventListener("input", () => showLatency(slider.value));
  slider.addEventListener("change", () => act({ kind: "latency", latencyMs: slider.valueAsNumber }));
}

function setOpen(open) {
  drawer.hidden = !open;
  toggle.setAttribute("aria-expanded", open);
  (open ? byId("drawer-close") : toggle).focus();
  refreshDrawer();
}

export function showLatency(milliseconds) {
  slider.value = milliseconds;
  byId("latency-shown").value = `${milliseconds} ms`;
}

export function clearDrawer() {
  byId("trace").replaceChildren();
  refreshDrawer();
}

export async function refreshDrawer() {
  if (drawer.hidden || !state.member) return;
  const { id } = state.member;
  // A lost connection has its own message, and the last trace is worth keeping.
  const trace = await fetchJSON(`/api/trace?member=${id}`).catch(() => null);
  if (!trace || id !== state.member.id) return;
  if (document.activeElement !== slider) showLatency(trace.latencyMs);
  patchChildren(byId("trace"), [
    section("Refused by the stand-in", trace.refusals?.map(drawRefusal), "Nothing. The bot has kept within the limits."),
    section(`Last request from ${state.member.name}`, trace.request && [json(trace.request)], "None yet. Run a command or press a button."),
    section("The bot’s replies", trace.replies?.map(drawReply), "None yet."),
  ]);
}

const section = (title, items, empty) => el("section", {}, el("h3", {}, title), items?.length ? items : el("p", {}, empty));
const json = (value) => el("pre", { tabindex: "0" }, JSON.stringify(value, null, 2));

function drawRefusal({ kind, detail, at }) {
  return el("p", { class: "refusal" }, timestamp(new Date(at), "T"), " ", el("strong", {}, kind), `: ${detail}`);
}

function drawReply({ method, route, status, body }) {
  return [el("p", {}, el("code", {}, `${method} ${route} → ${status || "waiting"}`)), body && json(body)];
}

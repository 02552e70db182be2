// Talks to the playground's server.

import { byId } from "./dom.js";
import { adoptSetup, state } from "./state.js";

const retryMs = 1000;

export async function fetchJSON(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

// post does something as the current member. A failure comes back as the answer's error.
export async function post(action) {
  const body = JSON.stringify({ member: state.member.id, channel: state.channel.id, ...action });
  try {
    return await fetchJSON("/api/act", { method: "POST", headers: { "Content-Type": "application/json" }, body });
  } catch (failure) {
    const unreachable = failure instanceof TypeError;
    const error = unreachable ? "The playground did not answer. Check that it is running, then try again." : failure.message;
    return { error, choices: [] };
  }
}

let current = new AbortController();

// connect follows the current member's events, in place of any earlier
// connection. Each try asks for the setup again, in case the server restarted.
export async function connect(handlers) {
  current.abort();
  current = new AbortController();
  const { signal } = current;
  const retry = () => {
    if (signal.aborted) return;
    showConnection("The connection to the playground is lost. Reconnecting… If you stopped it, start it again.");
    setTimeout(() => signal.aborted || connect(handlers), retryMs);
  };

  try {
    adoptSetup(await fetchJSON("/api/setup", { signal }));
  } catch {
    retry();
    return;
  }
  handlers.setup();

  const events = new WebSocket(`${location.origin.replace("http", "ws")}/api/events?member=${state.member.id}`);
  signal.addEventListener("abort", () => events.close());
  events.addEventListener("open", () => showConnection(""));
  events.addEventListener("close", retry);
  events.addEventListener("message", (event) => {
    const { name, data } = JSON.parse(event.data);
    handlers[name](data);
  });
}

function showConnection(text) {
  // Setting the same text would make a screen reader repeat it at every try.
  if (byId("connection").textContent !== text) byId("connection").textContent = text;
}

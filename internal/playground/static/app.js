// Starts the page, and joins its parts to the server.

import { mountComposer } from "./composer.js";
import { mountControls } from "./controls.js";
import { byId, el, onEvent, patchChildren } from "./dom.js";
import { mountDrawer, refreshDrawer, showLatency } from "./drawer.js";
import { mountMessageMenu } from "./message-menu.js";
import { showError } from "./notices.js";
import { connect, post } from "./server.js";
import { choose, findChannel, state } from "./state.js";
import { focusGame, mountTimeline, removeMessage, reveal, showChannel, showMessage } from "./timeline.js";
import { refreshRelativeTimes } from "./timestamps.js";

let composer;

const handlers = {
  setup() {
    composer ??= mount();
    const { members, hints } = state.setup;
    patchChildren(byId("member"), members.map(({ name }) => el("option", {}, name)));
    patchChildren(byId("hints"), hints.map((hint) => el("button", { type: "button" }, hint)));
    byId("member").value = state.member.name;
    drawSurroundings();
  },
  snapshot({ messages, latencyMs }) {
    state.messages = new Map(messages.map((message) => [message.id, message]));
    showLatency(latencyMs);
    showChannel();
  },
  message(message) {
    const before = state.messages.get(message.id);
    state.messages.set(message.id, message);
    if (message.channelId === state.channel.id) {
      showMessage(message, before);
    } else if (!before) {
      state.unread.add(message.channelId);
      drawSurroundings();
    }
  },
  deleted({ id }) {
    state.messages.delete(id);
    removeMessage(id);
  },
};

async function act(action) {
  const answer = await post(action);
  if (action.kind === "autocomplete") return answer;
  // The composer shows the errors of what was typed in it.
  showError(["command", "say"].includes(action.kind) ? "" : answer.error);
  if (answer.messageId && ["command", "menu", "say"].includes(action.kind)) reveal(answer.messageId);
  if (answer.messageId && action.kind === "command") focusGame(answer.messageId);
  refreshDrawer();
  return answer;
}

function drawSurroundings() {
  const { setup, member, channel, unread } = state;
  document.title = `${member.name} in #${channel.name} · clubcade playground`;
  byId("channel-name").textContent = `#${channel.name}`;
  byId("role").textContent = member.manager ? "Manages the server" : "An ordinary member";
  patchChildren(byId("channels"), setup.channels.map(({ id, name }) =>
    el("button", { type: "button", value: id, "aria-current": id === channel.id && "true" },
      `#${name}`, unread.has(id) && el("span", { class: "unread", role: "img", "aria-label": "unread" }))));
}

function openChannel(id) {
  if (id === state.channel.id) return;
  choose("channel", findChannel(id).name);
  state.unread.delete(id);
  drawSurroundings();
  showChannel();
}

function switchMember(name) {
  choose("member", name);
  showError("");
  connect(handlers);
}

function jumpTo(id) {
  const message = state.messages.get(id);
  if (!message) {
    showError("That message is no longer here.");
    return;
  }
  openChannel(message.channelId);
  const article = reveal(id);
  article.focus({ preventScroll: true });
  article.animate({ backgroundColor: ["#ffc15e44", "transparent"] }, 1500);
}

// mount runs once the first setup has come, and returns the composer.
function mount() {
  const mounted = mountComposer(byId("composer"), { setup: () => ({ ...state.setup, member: state.member }), act });
  mountTimeline();
  mountControls(act);
  mountMessageMenu(act);
  mountDrawer(act);

  onEvent(byId("channels"), "click", "button", (button) => openChannel(button.value));
  onEvent(byId("hints"), "click", "button", (button) => {
    mounted.fill(button.textContent);
    mounted.focus();
  });
  onEvent(byId("messages"), "click", "a[data-jump]", (anchor, event) => {
    event.preventDefault();
    jumpTo(anchor.dataset.jump);
  });
  byId("member").addEventListener("change", (event) => switchMember(event.target.value));
  byId("notice-dismiss").addEventListener("click", () => {
    showError("");
    mounted.focus();
  });
  setInterval(refreshRelativeTimes, 1000);
  setInterval(refreshDrawer, 1000);

  mounted.focus();
  return mounted;
}

connect(handlers);

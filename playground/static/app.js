// Starts the page, and joins its parts to the server.

import { mountComposer } from "./composer.js";
import { mountControls } from "./controls.js";
import { mountCrowd, withCrowd } from "./crowd.js";
import { byId, el, onEvent, patchChildren } from "./dom.js";
import { clearDrawer, mountDrawer, refreshDrawer, showLatency } from "./drawer.js";
import { mountKeys } from "./keys.js";
import { mountMessageMenu } from "./message-menu.js";
import { clearNotices, showError } from "./notices.js";
import { mountScrolling, reveal } from "./scrolling.js";
import { connect, post } from "./server.js";
import { adoptSetup, choose, findChannel, messagesIn, state, threads, unreadIn } from "./state.js";
import { articleOf, removeMessage, showChannel, showMessage } from "./timeline.js";
import { mountLanguage, showLanguage, translated } from "./language.js";
import { refreshRelativeTimes } from "./timestamps.js";

let composer;

const handlers = {
  setup() {
    composer ??= mount();
    const { members, hints } = state.setup;
    patchChildren(byId("member"), members.map(({ name }) => el("option", {}, name)));
    patchChildren(byId("hints"), hints.map((hint) => el("button", { type: "button" }, hint)));
    byId("member-total").textContent = members.length;
    byId("member").value = state.member.name;
    drawSurroundings();
  },
  members(members) {
    adoptSetup({ ...state.setup, members });
    handlers.setup();
  },
  snapshot({ messages, latencyMs }) {
    state.messages = new Map(messages.map((message) => [message.id, message]));
    adoptSetup(state.setup); // The address may name a thread, which is known only now.
    drawSurroundings();
    showLatency(latencyMs);
    showChannel();
    byId("messages").ariaBusy = null;
  },
  message(message) {
    const before = state.messages.get(message.id);
    state.messages.set(message.id, message);
    if (!before) state.unread.add(message.id);
    if (message.channelId === state.channel.id) showMessage(message, before);
    else drawSurroundings();
  },
  deleted({ id }) {
    state.messages.delete(id);
    state.unread.delete(id);
    removeMessage(id);
    drawSurroundings();
  },
};

async function act(action) {
  const { name } = state.member;
  const answer = await post(withCrowd(action));
  // What comes back for the member before a switch is not this one's to see.
  if (name !== state.member.name) return {};
  if (action.kind === "autocomplete") return answer;
  // The composer shows the errors of what was typed in it.
  showError(["command", "say"].includes(action.kind) ? "" : answer.error);
  refreshDrawer();
  return answer;
}

function drawSurroundings() {
  const { setup, member, channel } = state;
  document.title = `${member.name} in #${channel.name} · clubcade playground`;
  byId("channel-name").textContent = `#${channel.name}`;
  byId("role").textContent = member.manager ? "Manages the server" : "An ordinary member";
  showLanguage();
  patchChildren(byId("channels"), setup.channels.flatMap((parent) => [parent, ...listedThreads(parent)]).map(drawChannel));
}

// Of a channel's threads, the list has the open one and the last that mentions the member.
function listedThreads(parent) {
  const all = threads().filter((thread) => thread.parentId === parent.id);
  const mine = all.findLast((thread) => messagesIn(thread).some((message) => message.mentionsYou));
  return all.filter((thread) => thread === mine || thread.id === state.channel.id);
}

function drawChannel(channel) {
  const isOpen = channel.id === state.channel.id;
  const unread = isOpen ? [] : unreadIn(channel);
  const mentions = unread.filter((message) => message.mentionsYou).length;
  const badge = mentions > 0
    ? el("span", { class: "mentions", role: "img", "aria-label": `mentions of you: ${mentions}` }, String(mentions))
    : el("span", { class: "unread", role: "img", "aria-label": "unread" });
  return el("button", { type: "button", value: channel.id, class: channel.parentId ? "thread" : false, "aria-current": isOpen && "true" }, `#${channel.name}`, unread.length > 0 && badge);
}

function openChannel(id) {
  if (id === state.channel.id) return;
  const { name, parentId } = findChannel(id);
  choose("channel", parentId ? findChannel(parentId).name : name);
  if (parentId) choose("thread", id);
  drawSurroundings();
  showChannel();
}

function switchMember(name) {
  choose("member", name);
  state.messages.clear();
  state.unread.clear();
  showChannel();
  composer.clear();
  clearNotices();
  clearDrawer();
  connect(handlers);
}

function jumpTo(id) {
  const message = state.messages.get(id);
  if (!message) {
    showError("That message is no longer here.");
    return;
  }
  openChannel(message.channelId);
  const article = articleOf(id);
  reveal(article);
  article.focus({ preventScroll: true });
  article.animate({ backgroundColor: ["#ffc15e44", "transparent"] }, 1500);
}

// mount runs once the first setup has come, and returns the composer.
function mount() {
  const setup = () => ({ ...state.setup, commands: state.setup.commands?.map(translated), member: state.member });
  const mounted = mountComposer(byId("composer"), { setup, act });
  mountLanguage(showError);
  mountScrolling();
  mountKeys();
  mountControls(act);
  mountMessageMenu(act);
  mountDrawer(act);
  mountCrowd(act, () => connect(handlers));

  onEvent(byId("channels"), "click", "button", (button) => openChannel(button.value));
  onEvent(byId("hints"), "click", "button", (button) => {
    mounted.fill(button.textContent);
    mounted.focus();
  });
  onEvent(byId("messages"), "click", "a[data-jump]", (anchor, event) => {
    event.preventDefault();
    jumpTo(anchor.dataset.jump);
  });
  onEvent(byId("messages"), "click", "a[data-thread]", (anchor, event) => {
    event.preventDefault();
    openChannel(anchor.dataset.thread);
  });
  byId("member").addEventListener("change", (event) => switchMember(event.target.value));
  byId("theme").addEventListener("change", (event) => { document.documentElement.style.colorScheme = event.target.value; });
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

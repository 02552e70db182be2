// What this tab knows, and who and where it is.

export const state = {
  // setup is the bot, members, channels, commands and hints, from the server.
  setup: null,
  member: null,
  channel: null,
  // messages holds all that the member may see, in every channel, by id.
  messages: new Map(),
  // unread holds the ids of messages that came out of sight, here or in another channel.
  unread: new Set(),
};

export const findMember = (id) => [state.setup.bot, ...state.setup.members].find((member) => member.id === id);
// A thread is known by the message that it was started from, whose id it shares.
export const threads = () => [...state.messages.values()].filter((message) => message.thread)
  .map(({ id, thread, channelId }) => ({ id, name: thread, parentId: channelId }));
export const findChannel = (id) => [...state.setup.channels, ...threads()].find((channel) => channel.id === id);
export const findRole = (id) => state.setup.roles.find((role) => role.id === id);
export const messagesIn = (channel) => [...state.messages.values()].filter((message) => message.channelId === channel.id);
export const unreadIn = (channel) => messagesIn(channel).filter((message) => state.unread.has(message.id));

// The choice of member and channel lives in the address, so it is per tab and
// survives a reload. It goes by name, because a restart changes the ids.
export function choose(kind, name) {
  const address = new URL(location);
  address.searchParams.set(kind, name);
  if (kind === "channel") address.searchParams.delete("thread");
  history.replaceState(null, "", address);
  adoptSetup(state.setup);
}

export function adoptSetup(setup) {
  state.setup = setup;
  state.member = chosen("member", setup.members);
  state.channel = findChannel(new URLSearchParams(location.search).get("thread")) ?? chosen("channel", setup.channels);
}

function chosen(kind, list) {
  const name = new URLSearchParams(location.search).get(kind)?.trim().toLowerCase();
  return list.find((item) => item.name.toLowerCase() === name) ?? list[0];
}

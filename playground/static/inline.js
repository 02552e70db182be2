// Turns the Markdown within a line into DOM nodes. marked finds the tokens.

import { el } from "./dom.js";
import { customEmoji, emojiImage } from "./emoji.js";
import { link, threadLink } from "./links.js";
import { findChannel, findMember, findRole } from "./state.js";
import { timestamp } from "./timestamps.js";
import { Lexer, Marked } from "./vendor/marked.esm.js";

const mention = (text) => el("span", { class: "mention" }, text);

function channelMention(id) {
  const channel = findChannel(id);
  const label = `#${channel?.name ?? "unknown channel"}`;
  return channel?.parentId ? threadLink(id, label, "mention") : mention(label);
}

// Discord's additions to Markdown. Each draws what its pattern captured.
const additions = [
  [/^<@!?(\d+)>/, (id) => mention(`@${findMember(id)?.name ?? "unknown member"}`)],
  [/^<@&(\d+)>/, (id) => mention(`@${findRole(id)?.name ?? "unknown role"}`)],
  [/^<#(\d+)>/, channelMention],
  [/^<(\/[^:<>\n]+):\d+>/, mention],
  [new RegExp(`^${customEmoji.source}`), emojiImage],
  [/^<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/, (seconds, style) => timestamp(new Date(seconds * 1000), style)],
  [/^\|\|(.+?)\|\|/s, (text) => el("span", { class: "spoiler", tabindex: "0" }, inline(text))],
];

const { defaults: options } = new Marked({
  // Discord has no HTML, so a tag is text like any other.
  tokenizer: { tag: () => undefined },
  extensions: [{
    name: "addition",
    level: "inline",
    start: (source) => source.match(/<|\|\|/)?.index,
    tokenizer(source) {
      for (const [pattern, draw] of additions) {
        const [raw, ...captured] = pattern.exec(source) ?? [];
        if (raw) return { type: "addition", raw, draw: () => draw(...captured) };
      }
    },
  }],
});

export const inline = (source) => Lexer.lexInline(source, options).map(drawToken);

function drawToken(token) {
  const children = () => token.tokens.map(drawToken);
  switch (token.type) {
    case "addition": return token.draw();
    case "escape": return token.text;
    case "codespan": return el("code", {}, token.text);
    case "em": return el("em", {}, children());
    case "strong": return el(token.raw.startsWith("__") ? "u" : "strong", {}, children());
    case "del": return token.raw.startsWith("~~") ? el("s", {}, children()) : ["~", children(), "~"];
    case "link":
      if (!/^https?:/i.test(token.href)) return token.raw;
      return link(token.href, token.raw.startsWith("[") ? children() : token.raw.startsWith("www.") ? token.raw : undefined);
    default: return token.raw;
  }
}

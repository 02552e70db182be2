// Splits a message into blocks. In Discord's Markdown a block other than code
// is decided line by line, and every line break counts.

import { el } from "./dom.js";
import { customEmoji, emojiImage } from "./emoji.js";
import { inline } from "./inline.js";

const codeBlock = /(?<!\\)```(?:[\w+-]*\n)?(.+?)\n?```\n?/s;
// No two alternatives match the same text, or a long row could take for ever to rule out.
const emojiPart = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\p{Emoji_Modifier}|\u200d|\ufe0f|[#*\d]\ufe0f?\u20e3/u;
const emojiRows = new RegExp(`^((?:(?:${emojiPart.source}|<:\\w+:\\d+>){3,}(?:\\n|$)){2,})`, "u");
const graphemes = new Intl.Segmenter();

// Each kind of block draws what its pattern captured.
const blocks = [
  [/^>>> (.*)/s, (text) => el("blockquote", {}, markdown(text, true))],
  [/^((?:> .*(?:\n|$))+)/, (text) => el("blockquote", {}, markdown(text.replace(/^> /gm, ""), true))],
  [/^-# (.+\n?)/, (text) => el("div", { class: "subtext" }, inline(text))],
  [/^(#{1,3}) (.+\n?)/, (marks, text) => el(`h${marks.length + 2}`, {}, inline(text))],
  [/^((?: *[-*] .+\n?)+)/, list],
  [emojiRows, board],
];
const quoteKinds = 2;

export function markdown(source, quoted = false) {
  // Quotes do not nest.
  const kinds = quoted ? blocks.slice(quoteKinds) : blocks;
  // Splitting on a pattern puts what it captured at the odd positions.
  return source.split(codeBlock).flatMap((part, i) => (i % 2 ? el("pre", {}, el("code", {}, part)) : prose(part, kinds)));
}

function prose(source, kinds) {
  const nodes = [];
  let plain = "";
  const endPlain = () => {
    if (plain) nodes.push(el("div", {}, inline(plain)));
    plain = "";
  };
  while (source) {
    const [pattern, draw] = kinds.find(([start]) => start.test(source)) ?? [/^[^\n]*\n?/];
    const [taken, ...captured] = pattern.exec(source);
    if (draw) {
      endPlain();
      nodes.push(draw(...captured));
    } else {
      plain += taken;
    }
    source = source.slice(taken.length);
  }
  endPlain();
  return nodes;
}

function list(text) {
  return el("ul", {}, text.trimEnd().split("\n").map((line) => el("li", {}, inline(line.replace(/^ *[-*] /, "")))));
}

function cells(line) {
  const [before, name, id] = line.split(customEmoji, 3);
  const unicode = Array.from(graphemes.segment(before), ({ segment }) => segment);
  return id ? [...unicode, emojiImage(name, id), ...cells(line.slice(line.indexOf(">") + 1))] : unicode;
}

// board gives each emoji a cell of one size, since fonts do not.
function board(text) {
  const rows = text.trimEnd().split("\n").map(cells);
  const grid = el("div", { class: "board" }, rows.map((row) => el("div", {}, row.map((cell) => el("span", {}, cell)), "\n")));
  grid.style.setProperty("--columns", Math.max(...rows.map((row) => row.length)));
  grid.style.setProperty("--rows", rows.length);
  return grid;
}

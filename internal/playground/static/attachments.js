// Draws the embeds, pictures and files of a message.

import { el } from "./dom.js";
import { inline } from "./inline.js";
import { link } from "./links.js";
import { markdown } from "./markdown.js";
import { timestamp } from "./timestamps.js";

export function drawExtras(message) {
  const embeds = message.embeds ?? [];
  const files = message.attachments ?? [];
  const loose = files.filter((file) => !embeds.some((embed) => shows(embed, file)));
  return [embeds.map((embed) => drawEmbed(embed, files.filter((file) => shows(embed, file)))), loose.map(drawFile)];
}

// An embed shows only its message's own files: the page loads nothing from elsewhere.
function shows(embed, file) {
  return [embed.image, embed.thumbnail].some((picture) => picture?.url === `attachment://${file.filename}`);
}

function drawEmbed(embed, pictures) {
  const card = el("div", { class: "embed" },
    embed.author?.name && el("div", { class: "subtext" }, embed.author.name),
    embed.title && el("h3", {}, embed.url ? link(embed.url, inline(embed.title)) : inline(embed.title)),
    embed.description && el("div", {}, markdown(embed.description)),
    embed.fields?.length && el("dl", {}, embed.fields.map((field) =>
      el("div", { class: field.inline && "inline" }, el("dt", {}, inline(field.name)), el("dd", {}, markdown(field.value))))),
    pictures.map(drawFile),
    embed.footer?.text && el("div", { class: "subtext" }, embed.footer.text),
    embed.timestamp && el("div", { class: "subtext" }, timestamp(new Date(embed.timestamp))));
  if (embed.color) card.style.borderLeftColor = `#${embed.color.toString(16).padStart(6, "0")}`;
  return card;
}

function drawFile(file) {
  if (file.contentType.startsWith("image/")) return el("img", { src: file.url, alt: file.description || file.filename });
  const size = file.size < 1000 ? `${file.size} bytes` : `${(file.size / 1000).toFixed(1)} kB`;
  return el("a", { class: "file", href: file.url, download: file.filename }, file.filename, " ", el("small", {}, `Download, ${size}`));
}

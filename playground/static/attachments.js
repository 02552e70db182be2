// Draws a picture or a file under a message.

import { el } from "./dom.js";

export function drawFile(file) {
  if (file.contentType.startsWith("image/")) return el("img", { src: file.url, alt: file.description || file.filename });
  const size = file.size < 1000 ? `${file.size} bytes` : `${(file.size / 1000).toFixed(1)} kB`;
  return el("a", { class: "file", href: file.url, download: file.filename }, file.filename, " ", el("small", {}, `Download, ${size}`));
}

// Draws the application's own emoji.

import { el } from "./dom.js";

export const customEmoji = /<:(\w{2,32}):(\d+)>/;

export const emojiImage = (name, id) => el("img", { class: "emoji", src: `/emojis/${id}`, alt: `:${name}:`, draggable: "false" });

// Draws the buttons and select menus under a message.

import { el } from "./dom.js";
import { emojiImage } from "./emoji.js";
import { link } from "./links.js";

const buttonType = 2;
const buttonStyles = { 1: "primary", 2: "secondary", 3: "success", 4: "danger" };

export function drawRow(components) {
  return el("div", { class: "row" }, components.map((c) => (c.type === buttonType ? button(c) : menu(c))));
}

const caption = ({ emoji, label }) => [emoji?.name, label].filter(Boolean).join(" ");

const face = ({ emoji, label }) => (emoji?.id ? [emojiImage(emoji.name, emoji.id), label && ` ${label}`] : caption({ emoji, label }));

function button(component) {
  if (component.url) return link(component.url, caption(component), "button");
  return el("button", {
    type: "button",
    class: buttonStyles[component.style],
    "data-custom-id": component.custom_id,
    disabled: component.disabled,
  }, face(component));
}

function menu(component) {
  const placeholder = component.placeholder || "Make a selection";
  const options = component.options ?? [];
  return el("select", { "data-custom-id": component.custom_id, "aria-label": placeholder, disabled: component.disabled },
    el("option", { disabled: true, selected: !options.some((option) => option.default) }, placeholder),
    options.map((option) => el("option", { value: option.value, selected: option.default }, caption(option))));
}

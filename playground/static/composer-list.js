// The list of suggestions. Focus stays in the text field, which points at the active one.

import { el } from "./dom.js";

export function createList(input, accept) {
  const node = el("ul", { id: "composer-list", role: "listbox", "aria-label": "Suggestions", tabindex: "-1" });
  let suggestions = [];
  let active = -1;

  function activate(index) {
    active = index;
    [...node.children].forEach((item, i) => { item.ariaSelected = String(i === index); });
    const item = node.children[index];
    item?.scrollIntoView({ block: "nearest" });
    if (item) input.setAttribute("aria-activedescendant", item.id);
    else input.removeAttribute("aria-activedescendant");
  }

  function draw(suggestion, index) {
    const item = el("li", { id: `composer-suggestion-${index}`, role: "option" },
      el("span", { class: "composer-label" }, suggestion.label),
      el("span", { class: "composer-detail" }, suggestion.detail));
    item.addEventListener("click", () => accept(suggestion));
    return item;
  }

  function show(next, index = -1) {
    suggestions = next;
    node.replaceChildren(...next.map(draw));
    node.hidden = next.length === 0;
    input.ariaExpanded = String(!node.hidden);
    activate(index);
  }

  function move(step) {
    const from = active < 0 && step < 0 ? 0 : active;
    activate((from + step + suggestions.length) % suggestions.length);
  }

  // A tap on the list must not take focus from the field, which would close it.
  node.addEventListener("mousedown", (event) => event.preventDefault());
  input.setAttribute("aria-controls", node.id);
  show([]);
  return { node, show, move, active: () => suggestions[active], first: () => suggestions[0] };
}

// Builds and updates DOM nodes. A string always becomes text, never HTML.

export const byId = (id) => document.getElementById(id);

// el makes an element. It leaves out attributes and children that are false or missing.
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

// patchChildren gives parent these children, but keeps the nodes it can, so
// that an edit costs nobody their keyboard focus, open menu or playing GIF.
export function patchChildren(parent, children) {
  const present = [...parent.childNodes];
  children.forEach((child, i) => (present[i] ? patch(present[i], child) : parent.append(child)));
  present.slice(children.length).forEach((extra) => extra.remove());
}

function patch(node, wanted) {
  if (node.isEqualNode(wanted)) return;
  if (node.nodeName !== wanted.nodeName || !(node instanceof Element)) {
    node.replaceWith(wanted);
    return;
  }
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) === value) continue;
    // The content security policy forbids setting style as an attribute.
    if (name === "style") node.style.cssText = value;
    else node.setAttribute(name, value);
  }
  patchChildren(node, [...wanted.childNodes]);
  if (node instanceof HTMLSelectElement) resetMenu(node);
}

// resetMenu shows the option that was drawn as selected. Once someone has
// picked from a menu, the browser no longer does that by itself.
export function resetMenu(menu) {
  menu.selectedIndex = [...menu.options].findIndex((option) => option.defaultSelected);
}

// onEvent listens for descendants that match, including those drawn later.
export function onEvent(parent, type, selector, handle) {
  parent.addEventListener(type, (event) => {
    const target = event.target.closest(selector);
    if (target) handle(target, event);
  });
}

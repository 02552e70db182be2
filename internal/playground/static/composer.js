// The field where a member types chat and commands.

import { createList } from "./composer-list.js";
import { parse } from "./composer-parse.js";
import { suggest } from "./composer-suggest.js";
import { el } from "./dom.js";

export function mountComposer(form, { setup, act }) {
  const input = el("input", {
    id: "composer-input", type: "text", role: "combobox", "aria-autocomplete": "list",
    "aria-label": "Message or command", "aria-describedby": "composer-error composer-hint", placeholder: "Type / for commands",
    autocomplete: "off", autocapitalize: "none", spellcheck: "false", enterkeyhint: "send",
  });
  const problem = el("p", { id: "composer-error", role: "alert" });
  const hint = el("p", { id: "composer-hint" });
  const list = createList(input, ({ line }) => fill(line));
  form.append(list.node, problem, input, el("button", { type: "submit" }, "Send"), hint);

  // The suggestions last asked for. The bot's answer to any other question is stale.
  let latest;

  function close() {
    latest = undefined;
    list.show([]);
  }

  function complain(text) {
    problem.textContent = text;
    input.ariaInvalid = String(text !== "");
  }

  async function refresh() {
    const found = latest = suggest(input.value, setup());
    // Enter sends a line that is whole, and completes a word only in one that is not.
    const unfinished = found.midWord && parse(input.value, setup()).error;
    complain("");
    hint.textContent = found.hint ?? "";
    list.show(found.suggestions, unfinished ? 0 : -1);
    if (!found.question) return;
    const { choices } = await act(found.question);
    if (latest === found) list.show([...found.offer(choices ?? []), ...found.suggestions]);
  }

  function fill(text) {
    input.value = text;
    input.focus();
    input.setSelectionRange(text.length, text.length);
    input.scrollLeft = input.scrollWidth;
    refresh();
  }

  async function send() {
    const line = input.value;
    if (line.trim() === "") return;
    close();
    const action = parse(line, setup());
    if (action.error) return complain(action.error);
    fill("");
    const { error } = await act(action);
    if (!error) return;
    // The member may have begun another line while this one was on its way.
    const retyped = input.value !== "";
    if (!retyped) input.value = line;
    complain(retyped ? `${error} You sent: ${line}` : error);
  }

  // useKey reports whether the key was meant for the open list.
  function useKey({ key, shiftKey }) {
    const chosen = key === "Tab" ? list.active() ?? list.first() : list.active();
    if (key === "ArrowDown" || key === "ArrowUp") list.move(key === "ArrowDown" ? 1 : -1);
    else if (key === "Escape") close();
    else if ((key === "Tab" || key === "Enter") && !shiftKey && chosen) fill(chosen.line);
    else return false;
    return true;
  }

  input.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (list.node.hidden) {
      if (event.key === "Escape") close();
      if (event.key === "ArrowDown" && input.value !== "") refresh();
    } else if (useKey(event)) {
      event.preventDefault();
      event.stopPropagation();
    }
  });
  input.addEventListener("input", refresh);
  input.addEventListener("blur", close);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send();
  });
  return { fill, focus: () => input.focus() };
}

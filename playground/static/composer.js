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
  // answered settles once the list holds the bot's answer to that question.
  let answered;

  function close() {
    latest = answered = undefined;
    list.show([]);
  }

  function complain(text) {
    problem.textContent = text;
    input.ariaInvalid = String(text !== "");
  }

  function refresh() {
    const found = latest = suggest(input.value, setup());
    // Enter sends a line that is whole, and completes a word only in one that is not.
    const unfinished = found.midWord && parse(input.value, setup()).error;
    complain("");
    hint.textContent = found.hint ?? "";
    list.show(found.suggestions, unfinished ? 0 : -1);
    answered = found.question && ask(found);
  }

  async function ask(found) {
    const { choices } = await act(found.question);
    if (latest !== found) return;
    const { suggestions, active } = found.withAnswer(choices ?? []);
    list.show(suggestions, active);
  }

  function clear() {
    input.value = "";
    refresh();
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

  // Enter waits for the bot's suggestions, so that it does the same however fast one types.
  async function enter() {
    const asked = latest;
    if (answered) await answered;
    if (latest !== asked) return;
    if (list.active()) fill(list.active().line);
    else send();
  }

  // useKey reports whether the key was meant for the composer.
  function useKey({ key, shiftKey }) {
    const isOpen = !list.node.hidden;
    if (key === "Enter") enter();
    else if (key === "Escape") close();
    else if (isOpen && (key === "ArrowDown" || key === "ArrowUp")) list.move(key === "ArrowDown" ? 1 : -1);
    else if (isOpen && key === "Tab" && !shiftKey) fill((list.active() ?? list.first()).line);
    else if (key === "ArrowDown" && input.value !== "") refresh();
    else return false;
    return true;
  }

  input.addEventListener("keydown", (event) => {
    if (!event.isComposing && useKey(event)) event.preventDefault();
  });
  input.addEventListener("input", refresh);
  input.addEventListener("blur", close);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send();
  });
  return { fill, clear, focus: () => input.focus() };
}

// Works out how a line could go on. No DOM here.
//
// A suggestion is {label, detail, line}, where line is the text once it is accepted.

import { assign } from "./composer-options.js";
import { commandsOf, findCommand, isCommand, usage } from "./composer-parse.js";
import { bare, choicesOf, fold, isFreeText, readValue, unquote } from "./composer-values.js";

// suggest returns {suggestions, hint, midWord}. Where only the bot knows the values, it adds question,
// the action that asks it, and withAnswer, which gives {suggestions, active} for the bot's choices.
export function suggest(line, setup) {
  if (!isCommand(line)) return { suggestions: [] };
  const { command, end } = findCommand(line, setup);
  if (!command || end === line.length) return { suggestions: commandsLike(line, setup), midWord: true };

  const parts = assign(line, end, command.options, setup);
  const unused = command.options.filter((option) => !parts.some((part) => part.option === option));
  const current = partBeingTyped(line, parts, unused);
  const { option, text, named } = current;
  const midWord = text !== "" && current.end === line.length;
  const before = line.slice(0, text === "" ? line.length : current.start);
  const isAlone = command.options.length === 1;

  const offer = (label, value) => ({ label, detail: "", line: `${before}${isAlone || (named && isFreeText(option)) ? value : quoted(value)} ` });
  const values = option ? choicesOf(option, setup).filter(({ name }) => bare(name).startsWith(bare(text))) : [];
  const nameable = isAlone ? [] : [...new Set(named ? unused : [option, ...unused])];
  const suggestions = [...values.map(({ name }) => offer(name, name)), ...namesLike(line, nameable, current)];

  const withAnswer = (choices) => {
    const forms = ({ name, value }) => [bare(name), bare(String(value))];
    const isWhole = choices.some((choice) => forms(choice).includes(bare(text)));
    const isPart = choices.some((choice) => forms(choice).some((form) => form.includes(bare(text))));
    const offered = isWhole && !midWord ? [] : choices;
    return {
      suggestions: [...offered.map(({ name, value }) => offer(name, String(value))), ...suggestions],
      active: midWord && isPart && !isWhole ? 0 : -1,
    };
  };
  return {
    suggestions,
    hint: option ? `${option.name}: ${option.description}` : usage(command),
    midWord,
    question: option?.autocomplete ? questionFor(command, parts, current, setup) : undefined,
    withAnswer,
  };
}

const quoted = (text) => (/\s/.test(text) ? `"${text}"` : text);

// namesLike offers the options whose name the last word begins, unless that word follows a name itself.
function namesLike(line, options, current) {
  const at = line.search(/\S*$/);
  if (current.named && (current.text === "" || at <= current.start)) return [];
  return options
    .filter((option) => option?.name.startsWith(fold(line.slice(at))))
    .map(({ name, description }) => ({ label: `${name}:`, detail: description, line: `${line.slice(0, at)}${name}:` }));
}

function commandsLike(line, setup) {
  const typed = fold(line).trim().slice(1).trim().replace(/\s+/g, " ");
  const rank = ({ path }) => (path === typed ? 0 : path.startsWith(typed) ? 1 : 2);
  return commandsOf(setup)
    .filter(({ path }) => path.includes(typed))
    .sort((a, b) => rank(a) - rank(b))
    .map(({ path, description }) => ({ label: `/${path}`, detail: description, line: `/${path} ` }));
}

// partBeingTyped is the last part, or after a space an empty one for the next option.
function partBeingTyped(line, parts, unused) {
  const last = parts.at(-1);
  const takesTheRest = last?.option && isFreeText(last.option) && (last.named || unused.length === 0);
  if (last && (last.end === line.length || last.text === "" || takesTheRest)) return last;
  return { option: unused[0], text: "", named: false };
}

function questionFor(command, parts, current, setup) {
  const settled = parts
    .filter(({ option }) => option && option !== current.option)
    .map(({ option, text }) => ({ name: option.name, value: readValue(option, text, setup).value }))
    .filter(({ value }) => value !== undefined);
  const focused = { name: current.option.name, value: unquote(current.text), focused: true };
  return { kind: "autocomplete", command: command.path, options: [...settled, focused] };
}

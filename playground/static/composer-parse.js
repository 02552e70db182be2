// Reads a typed line against the commands that the bot registered. No DOM here.

import { LABEL, assign } from "./composer-options.js";
import { fold, oneOf, readValue } from "./composer-values.js";

const SLASH_COMMAND = 1, SUBCOMMAND = 1, SUBCOMMAND_GROUP = 2;

export const isCommand = (line) => line.trimStart().startsWith("/");

// commandsOf lists what the member may run, each subcommand under its whole path.
export function commandsOf({ commands, member }) {
  const leaves = (node, path) => {
    const options = node.options ?? [];
    const below = options.filter(({ type }) => type === SUBCOMMAND || type === SUBCOMMAND_GROUP);
    if (below.length === 0) return [{ path, description: node.description, options }];
    return below.flatMap((child) => leaves(child, `${path} ${child.name}`));
  };
  return (commands ?? [])
    .filter((command) => command.type === SLASH_COMMAND)
    .filter((command) => member.manager || command.default_member_permissions == null)
    .flatMap((command) => leaves(command, command.name));
}

// findCommand returns the command that line starts with and the index after its name, or {}.
export function findCommand(line, setup) {
  const commands = commandsOf(setup);
  const from = line.indexOf("/") + 1;
  const names = [];
  for (const word of line.slice(from).match(/^(\s*\S+){0,3}/)[0].matchAll(/\S+/g)) {
    names.push(fold(word[0]));
    const command = commands.find(({ path }) => path === names.join(" "));
    if (command) return { command, end: from + word.index + word[0].length };
  }
  return {};
}

export function usage({ path, options }) {
  return [`/${path}`, ...options.map(({ name, required }) => (required ? name : `[${name}]`))].join(" ");
}

// parse returns the action for a line, as /api/act takes it, or {error}.
export function parse(line, setup) {
  if (!isCommand(line)) return { kind: "say", text: line.trim() };
  const { command, end } = findCommand(line, setup);
  if (!command) return { error: whyUnknown(line, setup) };

  const options = [];
  const given = (option) => options.some(({ name }) => name === option.name);
  for (const { option, text, named } of assign(line, end, command.options, setup)) {
    const { value, error } = option
      ? readValue(option, text, setup)
      : { error: `“${text.slice(0, 40)}” is more than the command takes: ${usage(command)}` };
    const label = error && !named && LABEL.exec(text);
    if (label) return { error: `There is no option “${label[1]}” in ${usage(command)}` };
    if (error) return { error };
    if (given(option)) return { error: `“${option.name}” is given twice.` };
    options.push({ name: option.name, value });
  }
  const missing = command.options.find((option) => option.required && !given(option));
  if (missing) return { error: `/${command.path} needs “${missing.name}”: ${missing.description}` };
  return { kind: "command", command: command.path, options };
}

function whyUnknown(line, setup) {
  const [name] = fold(line).trim().slice(1).trim().split(/\s/);
  const asManager = { ...setup, member: { manager: true } };
  if (findCommand(line, asManager).command) return `/${name} is for members who manage the server.`;
  const below = commandsOf(asManager).filter(({ path }) => path.startsWith(`${name} `));
  if (below.length > 0) return `/${name} is followed by ${oneOf(below.map(({ path }) => path.slice(name.length + 1)))}.`;
  return `There is no command /${name.slice(0, 40)}. Type / to see them all.`;
}

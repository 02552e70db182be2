// Turns what a member typed for one option into the value that the bot is sent.

const STRING = 3, INTEGER = 4, BOOLEAN = 5, USER = 6, CHANNEL = 7, NUMBER = 10;
const NUMERAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

export const fold = (text) => text.normalize("NFKC").toLowerCase();

export const isNumeric = (option) => option.type === INTEGER || option.type === NUMBER;

export const isFreeText = (option) => option.type === STRING && !option.choices?.length;

// oneOf lists a few names in a sentence.
export function oneOf(names) {
  const shown = names.length > 8 ? [...names.slice(0, 7), `${names.length - 7} more`] : names;
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(shown);
}

// choicesOf lists every value that an option takes, or none if it is open-ended.
export function choicesOf(option, setup) {
  const marked = (sign, things) => (things ?? []).map(({ id, name }) => ({ name: sign + name, value: id }));
  switch (option.type) {
    case USER:
      return marked("@", [...setup.members, setup.bot]);
    case CHANNEL:
      return marked("#", setup.channels);
    case BOOLEAN:
      return [{ name: "yes", value: "true" }, { name: "no", value: "false" }];
    default:
      return (option.choices ?? []).map(({ name, value }) => ({ name, value: String(value) }));
  }
}

export const unquote = (text) => text.replace(/^["“]([^"“”]*)["”]$/, "$1");

// bare drops what does not tell two names apart: case, quotes, @, # and a comma after.
export const bare = (text) => fold(text).replace(/^["“'‘@#\s]+|["”'’,\s]+$/g, "");

export const isNumeral = (text) => NUMERAL.test(numeral(text));

const numeral = (text) => bare(text).replace("−", "-");

// readValue returns {value}, always a string, or {error}.
export function readValue(option, typed, setup) {
  const refuse = (wanted) => ({ error: `“${option.name}” takes ${wanted}, not “${typed.slice(0, 40)}”.` });
  if (typed === "") return { error: `“${option.name}” needs a value.` };

  const choices = choicesOf(option, setup);
  if (choices.length > 0) {
    const choice = choices.find(({ name }) => bare(name) === bare(typed))
      ?? choices.find(({ value }) => bare(value) === bare(typed));
    return choice ? { value: choice.value } : refuse(oneOf(choices.map(({ name }) => name)));
  }
  if (isNumeric(option)) {
    const number = isNumeral(typed) ? Number(numeral(typed)) : NaN;
    if (Math.abs(number) > Number.MAX_SAFE_INTEGER) return refuse("a number of at most 15 digits");
    if (option.type === INTEGER && !Number.isInteger(number)) return refuse("a whole number");
    if (Number.isNaN(number)) return refuse("a number");
    if (number < (option.min_value ?? -Infinity)) return refuse(`at least ${option.min_value}`);
    if (number > (option.max_value ?? Infinity)) return refuse(`at most ${option.max_value}`);
    return { value: String(number) };
  }
  const length = [...typed].length;
  if (option.max_length && length > option.max_length) {
    return { error: `“${option.name}” takes at most ${option.max_length} characters, and this has ${length}.` };
  }
  return { value: typed };
}

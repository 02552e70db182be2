// Decides which option each part of a line belongs to.
//
// A part is {option, text, start, end, named}. A word that no option takes has no option.

import { fold, isFreeText, isNumeral, isNumeric, readValue, unquote } from "./composer-values.js";

// Spaces inside quotes or brackets do not end a word: (3, 4) is one.
const WORD = /["“][^"“”]*["”](?!\S)|(?:\([^()]*\)|\[[^[\]]*\]|\S)+/g;
const NUMBER_LIST = /^\(?[-+\d.\s]+(,[-+\d.\s]+)+\)?$/;

export const LABEL = /^([\p{L}][\p{L}\p{N}_-]*)\s*[:=]/u;

// assign shares out line, from the index start on, among options.
export function assign(line, start, options, setup) {
  const runs = splitAtLabels(line, start, options);
  const open = options.filter((option) => !runs.some((run) => run.option === option));
  const parts = [];
  for (const { option: labelled, words, at } of runs) {
    if (labelled && words.length === 0) parts.push({ option: labelled, text: "", start: at, end: at, named: true });
    for (let next = 0; next < words.length;) {
      const named = next === 0 && labelled !== undefined;
      const option = named ? labelled : takeOption(open, words[next].text, setup);
      // As in Discord, a text that follows its name runs on to the next name.
      const count = option && isFreeText(option) ? wordsOfText(words.slice(next), named ? [] : open, setup) : 1;
      const { start } = words[next], { end } = words[next + count - 1];
      const typed = line.slice(start, end);
      // Quotes are part of a text, unless they are there to tell it from its neighbours.
      const text = named || options.length === 1 ? typed : unquote(typed);
      parts.push({ option, text, start, end, named });
      next += count;
    }
  }
  return parts;
}

// splitAtLabels returns the words before the first "name:", then those after each.
function splitAtLabels(line, start, options) {
  const runs = [{ words: [], at: start }];
  const onlyText = options.length === 1 && isFreeText(options[0]);
  const onlyNumbers = options.length > 1 && options.every(isNumeric);
  const scanner = new RegExp(WORD);
  scanner.lastIndex = start;
  for (let word; (word = scanner.exec(line));) {
    const insideText = onlyText && (runs.length > 1 || runs[0].words.length > 0);
    const label = insideText ? null : LABEL.exec(line.slice(word.index));
    const option = label && options.find(({ name }) => name === fold(label[1]));
    if (option) {
      scanner.lastIndex = word.index + label[0].length;
      runs.push({ option, words: [], at: scanner.lastIndex });
      continue;
    }
    const pieces = word[0].matchAll(onlyNumbers && NUMBER_LIST.test(word[0]) ? /[^\s(),]+/g : /.+/gs);
    for (const { 0: text, index } of pieces) {
      runs.at(-1).words.push({ text, start: word.index + index, end: word.index + index + text.length });
    }
  }
  return runs;
}

// suits asks whether a word is of an option's sort. A number out of range still
// is, so that it is refused rather than given to some later option.
function suits(option, text, setup) {
  return isNumeric(option) ? isNumeral(text) : !readValue(option, text, setup).error;
}

// takeOption removes from open the option that an unlabelled word is for,
// passing over optional ones of another sort.
function takeOption(open, text, setup) {
  const index = open.findIndex((option) => option.required || suits(option, text, setup));
  return open.splice(Math.max(index, 0), 1)[0];
}

// wordsOfText counts the words of a text: the fewest that leave the rest to suit the open options.
function wordsOfText(words, open, setup) {
  if (open.length === 0) return words.length;
  const needed = open.filter((option) => option.required).length;
  for (let count = Math.max(1, words.length - open.length); count <= words.length - needed; count++) {
    const left = [...open];
    if (words.slice(count).every(({ text }) => suits(takeOption(left, text, setup), text, setup))) return count;
  }
  return isFreeText(open.at(-1)) || words.length <= open.length + 1 ? 1 : words.length - open.length;
}

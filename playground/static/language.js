// The language of the current member's Discord, which the bot is told with each interaction.

import { byId, el, patchChildren } from "./dom.js";
import { post } from "./server.js";
import { state } from "./state.js";

const names = new Intl.DisplayNames("en", { type: "language", languageDisplay: "standard" });
const current = () => state.member.locale ?? "en-US";

export function mountLanguage(showError) {
  byId("language").addEventListener("change", async ({ target: { value: locale } }) => {
    const { member } = state;
    const { error } = await post({ kind: "language", locale });
    if (error) showError(error);
    else member.locale = locale;
    showLanguage();
  });
}

export function showLanguage() {
  const options = state.setup.locales.map((locale) => el("option", { value: locale }, names.of(locale)));
  patchChildren(byId("language"), options.sort((a, b) => a.textContent.localeCompare(b.textContent)));
  byId("language").value = current();
}

// translated is a command or an option as the member's client would list it.
export function translated(node) {
  return {
    ...node,
    description: node.description_localizations?.[current()] ?? node.description,
    options: node.options?.map(translated),
    choices: node.choices?.map((choice) => ({ ...choice, name: choice.name_localizations?.[current()] ?? choice.name })),
  };
}

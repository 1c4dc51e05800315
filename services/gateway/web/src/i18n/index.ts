import { effect, signal } from "@preact/signals";
import { recall, remember } from "../storage";
import { en, type Messages } from "./en";
import { nl } from "./nl";

export const languages = { en, nl } satisfies Record<string, Messages>;
export type Language = keyof typeof languages;

export function isLanguage(code: string | undefined): code is Language {
  return code !== undefined && Object.hasOwn(languages, code);
}

const preferred = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];

export const language = signal<Language>(preferred.find(isLanguage) ?? "en");

export function chooseLanguage(code: Language): void {
  language.value = code;
  remember("language", code);
}

/** The texts of the present language. A component that calls it is redrawn when the language changes. */
export function t(): Messages {
  return languages[language.value];
}

effect(() => {
  document.documentElement.lang = language.value;
});
